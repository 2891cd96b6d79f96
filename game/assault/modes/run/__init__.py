"""The run: generated stages and bosses on one life, with weapons, upgrades and a choice of route."""
