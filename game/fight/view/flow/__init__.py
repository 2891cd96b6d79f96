"""How each mode leads from screen to screen."""
