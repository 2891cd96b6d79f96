"""The window, the loop, input devices, sound and widgets. Knows no mode."""
