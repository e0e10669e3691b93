"""The bots. Each sees the table, its own scans and its own mind, and returns an action."""
