"""Ordering missions, and putting them into files and books."""
