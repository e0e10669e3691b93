"""The log: real games, read from a group's table or from an app's export."""
