"""Starting a campaign, and playing it."""
