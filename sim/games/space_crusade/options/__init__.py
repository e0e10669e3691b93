"""The options, a module for each part of the rules."""
