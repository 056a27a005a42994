"""Boards that a player has drawn in letters."""
