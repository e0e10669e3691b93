"""The translator: from a designer's ordinary Python to kernels that Numba can compile.

All of a game's data is laid out in one list of whole numbers, its *cells*. The kernels work on
addresses in that list, and check every index. Wherever they could not do just what Python does, the
code is refused with advice, or a kernel gives up and that one game is played as Python.
"""
