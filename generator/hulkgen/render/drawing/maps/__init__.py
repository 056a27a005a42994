"""A board as a map: its plan, marks, labels and legend."""
