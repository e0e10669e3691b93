"""What only Star Blazers is asked."""
