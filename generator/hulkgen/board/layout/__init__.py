"""Laying a new board from geotiles."""
