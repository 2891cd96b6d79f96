"""The computer players: the squad's controller, and bots that play the player's side."""
