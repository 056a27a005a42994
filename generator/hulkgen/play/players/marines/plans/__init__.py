"""What each kind of victory asks of the Marines: where to go, and what to do there."""
