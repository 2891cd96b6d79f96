"""The three settings: their floors, walls and skies, painted once and kept."""
