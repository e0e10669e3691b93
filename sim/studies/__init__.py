"""The questions that any game can be asked, a module each. Each returns tables."""
