"""Players. Each is handed the public table and its own secrets, and returns an action."""
