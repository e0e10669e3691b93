"""The rules, as a state machine. They know no bot."""
