"""What the bots of any game share."""
