"""Ghosts of players: learning them from replays, and keeping them in the saves folder."""
