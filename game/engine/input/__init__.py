"""Keyboard, mouse and pads, as named controls."""
