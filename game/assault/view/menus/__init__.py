"""The screens before and after a mission."""
