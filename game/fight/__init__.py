"""Fight: one on one against a learning opponent."""
