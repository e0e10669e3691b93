"""The kit: what a game is written with, and the contract by which the studies know it."""
