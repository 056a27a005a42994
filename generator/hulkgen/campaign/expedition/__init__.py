"""A campaign that is generated: a map of sectors, Marines who grow, and an enemy who remembers."""
