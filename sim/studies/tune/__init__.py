"""Finding the mix of blips that gives the game a designer wants."""
