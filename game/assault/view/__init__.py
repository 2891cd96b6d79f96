"""Assault's screens and pictures."""
