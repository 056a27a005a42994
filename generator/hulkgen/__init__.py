"""Missions, campaigns and printable boards for Space Hulk."""
