"""Cutting a floor into the card sections that build it."""
