"""Game opponents that depend on no game: a rank-playing learner, a Nash squad and a Nash solver."""
