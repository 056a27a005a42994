"""Playing a mission many times: the games, the fair bid, and the files that show them."""
