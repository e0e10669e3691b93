"""The marines' bots. The aliens have none: the rules play them."""
