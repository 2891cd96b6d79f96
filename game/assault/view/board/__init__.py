"""The board and everything on it: scenery, light, figures, marks and effects."""
