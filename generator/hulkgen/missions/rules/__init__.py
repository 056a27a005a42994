"""A mission's special rules and ways to win, as data and as words."""
