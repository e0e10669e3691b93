"""What only Space! is asked."""
