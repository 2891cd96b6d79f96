"""Assault: one player against a squad that plays a Nash equilibrium."""
