"""`search`: tries its options in imagined games, and takes the one that does best."""
