"""Making missions even: the outlook, the fair bid by default, and searches by real games."""
