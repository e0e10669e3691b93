"""Experiments: conditions that are played on the same deals, and the estimates that come of it."""
