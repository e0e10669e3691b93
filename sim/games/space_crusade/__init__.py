"""Space Crusade with no alien player: solo rules, open battles and one-against-one skirmishes."""
