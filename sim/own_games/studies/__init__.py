"""What a designer's own game adds to the studies that every game has."""
