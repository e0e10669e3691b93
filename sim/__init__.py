"""blipsim: a Monte Carlo balance simulator for tabletop games."""
