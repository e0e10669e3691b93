"""The rules of a boarding, as a state machine."""
