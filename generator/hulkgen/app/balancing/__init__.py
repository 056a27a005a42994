"""Making missions even, by playing them: the search, the fair bid and the outlook."""
