"""Training the ghosts' prior, and the stand-ins for people on which ghosts are measured."""
