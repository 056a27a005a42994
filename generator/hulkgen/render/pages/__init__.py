"""The printed pages, and the small kit of blocks that they are made from."""
