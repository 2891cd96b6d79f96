"""A mission on the screen: the HUD, sounds, input, and the scenes that run it."""
