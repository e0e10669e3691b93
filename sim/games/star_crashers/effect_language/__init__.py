"""The language of effects: its words, and reading and checking what a designer writes in it."""
