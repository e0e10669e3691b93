"""The heap: what a run has freed goes back to the system, since a workbench stays open for hours.

Left to itself, glibc gives each new thread a heap of its own, and keeps the most that each has
ever held. Every edit starts new threads, so the workbench would grow with nothing in use.
"""

import ctypes
import gc
import platform

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Call it before any thread starts. The engine allocates nothing, so threads seldom wait."""
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


def give_back_what_is_free() -> None:
    gc.collect()  # the command line collects seldom, and an idle workbench never would
    if _GLIBC:
        _GLIBC.malloc_trim(0)
