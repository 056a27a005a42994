"""Pages and pictures. Nothing here rolls a die or applies a rule."""
