"""The bots. Each sees the table and its own secrets, and returns an action."""
