"""Fighters as they are drawn: skeletons, poses, costumes and sprites."""
