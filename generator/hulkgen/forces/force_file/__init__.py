"""A force as the file that a player types."""
