"""Frame times and load times."""
