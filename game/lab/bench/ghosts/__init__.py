"""How like their players ghosts are, and how true the coach's marked mistakes are."""
