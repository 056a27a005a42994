"""A player's own folder, settings and collection."""
