"""What Assault looks like, and its screens."""
