"""Even Odds."""
