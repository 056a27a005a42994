"""The command line: one module a command, and no game rules."""
