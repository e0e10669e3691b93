"""What differs between two results, beyond noise? Nothing here plays a game."""
