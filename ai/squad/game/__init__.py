"""One turn as a game: its terms, payoffs and solvers. It keeps nothing between turns."""
