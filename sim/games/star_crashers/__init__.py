"""Star Crashers, by Sean Patten."""
