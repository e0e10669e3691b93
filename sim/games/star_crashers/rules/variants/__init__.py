"""The optional rules that need code of their own."""
