"""Players who choose legal actions from what they may see. None reads a scenario's id."""
