"""Intervals, verdicts and regression: arrays in, numbers out.

Sums of products use `einsum`, never `@`: threaded BLAS adds in an order that depends on the
machine's cores, and the same seed must give the same tables. `scipy.special` is reached through
`scipy`, which loads it on first use, so that worker processes never wait for it.
"""
