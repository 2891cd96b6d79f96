"""The HUD: life bars, the announcer, the combo counter and key hints."""
