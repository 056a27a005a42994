"""A mission's title and story."""
