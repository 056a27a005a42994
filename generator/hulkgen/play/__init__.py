"""The rules of play, and players who follow them."""
