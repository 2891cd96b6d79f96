"""One scene for each of Fight's screens."""
