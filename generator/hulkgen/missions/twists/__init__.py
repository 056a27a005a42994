"""Twists: their parts, choosing them, their marks on the map, and their words."""
