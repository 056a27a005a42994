"""Placing a scenario's areas, entries and features on a floor."""
