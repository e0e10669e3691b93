"""Do the real games that a group logged look like the simulated ones?"""
