"""Where a campaign stands, for a reader. These keep every secret."""
