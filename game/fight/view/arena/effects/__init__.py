"""Sparks, projectiles and the flashes of supers and knock-outs."""
