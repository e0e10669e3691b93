"""The optimizer: a search for the patch that best meets some targets.

A `Space` says what may change, and a `Gauge` for each sort of target says what to play. The search
fits a `Surface` to those games, solves it for promising patches, plays them, and fits again. It
only chooses: every figure that a study quotes is measured afterwards, on fresh deals.
"""
