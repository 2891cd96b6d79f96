"""Pieces that several of Fight's screens share."""
