"""Badges and ships, which are worked out from names."""
