"""Events, the rules that fold them into a state, and the ledger file."""
