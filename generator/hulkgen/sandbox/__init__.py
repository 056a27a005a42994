"""Jinja, fenced in: a pack's template cannot run code, read files or run away."""
