"""The players. Each is handed the table and its own mind, and returns an action."""
