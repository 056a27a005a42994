"""A board for the table: posters, pieces, counters, cards, pictures and virtual tabletops."""
