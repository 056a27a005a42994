"""Spending points: what is on offer, the limits, and a rolled force."""
