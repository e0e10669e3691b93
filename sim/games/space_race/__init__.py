"""Space!, a race of two teams with secret orders."""
