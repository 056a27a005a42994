"""Whether a board is legal, judged apart from the search that laid it."""
