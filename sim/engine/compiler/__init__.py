"""Numba's compiler, fitted to kernels so that they compile sooner and run faster.

This reaches into Numba, so `kernels.py` imports it only under the release it was tested with.
"""
