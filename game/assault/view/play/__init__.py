"""A mission on the screen: the HUD, the overlay, sounds, steering, and the scenes that run it."""
