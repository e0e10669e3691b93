"""Designers' own games: from a class that is written with the kit to a game like any other."""
