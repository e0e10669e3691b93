"""Searching the full fleets: for the strongest, for what beats it, and for prices that tame it."""
