"""The floor in each of its looks: line art, a dark plate, and true scale."""
