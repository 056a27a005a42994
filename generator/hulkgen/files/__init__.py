"""Reading what players type, and saving without loss."""
