"""Drawing, checking and exporting a board."""
