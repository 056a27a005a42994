"""The rules of play. Only these modules roll dice or change the position."""
