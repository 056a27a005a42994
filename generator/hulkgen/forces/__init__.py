"""Army lists, rosters, timers and odds."""
