"""Bidding for, rolling, building and checking a force."""
