"""Those who play by the rules: the squad's commander and the player bots."""
