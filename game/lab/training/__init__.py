"""Training the fighter."""
