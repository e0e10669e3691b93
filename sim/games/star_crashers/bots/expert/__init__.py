"""`expert`: lists a few options at each decision, and takes the one that its network likes best."""
