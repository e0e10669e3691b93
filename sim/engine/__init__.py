"""The engine: compiling, records, random streams, rolls and geometry, for any game."""
