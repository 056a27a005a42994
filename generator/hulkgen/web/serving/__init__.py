"""The server: starting it, the addresses that it answers on, and who gets in."""
