"""The one-against-one rules: two forces on an open table."""
