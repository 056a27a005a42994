"""The page on which a mission is played, with the engine inside it."""
