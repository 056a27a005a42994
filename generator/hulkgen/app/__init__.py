"""Every job that a player can do, once. It takes values and returns values."""
