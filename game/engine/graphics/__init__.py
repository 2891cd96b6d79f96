"""Shapes, text, colours and screen effects that every screen uses."""
