"""Numba's compiler, fitted to kernels so that it takes a third of the time.

This reaches into Numba, so `kernels.py` imports it only under the release it was tested with.
"""
