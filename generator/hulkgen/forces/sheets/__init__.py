"""Army lists and references, as tables to print."""
