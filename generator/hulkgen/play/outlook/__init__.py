"""A mission's outlook without playing it: its measures, and a small model fitted to games."""
