"""One against one on an open table, in units, with no blips."""
