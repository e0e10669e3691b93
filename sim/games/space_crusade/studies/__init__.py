"""What only Space Crusade is asked."""
