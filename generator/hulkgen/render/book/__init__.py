"""Missions bound as one book."""
