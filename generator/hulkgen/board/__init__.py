"""Squares, sections, geotiles, assembly, legality and measures."""
