"""Army lists and wargear, as the definitions state them."""
