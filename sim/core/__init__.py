"""What games are made of: compiling, records, random streams, rolls and geometry."""
