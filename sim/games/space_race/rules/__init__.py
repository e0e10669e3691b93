"""The rules as a state machine: who is to act, what is legal, and what comes of it."""
