"""The ledger file: reading it, checking it and changing it safely."""
