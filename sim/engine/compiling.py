"""One source, two ways to run it: as plain Python, or compiled by Numba.

Numba is imported only when something is compiled, so checking input, exact odds and single
replays never wait for it.
"""

import threading
import types
import warnings
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from sim.engine.cache_files import CacheFiles
from sim.engine.hashes import imports_hash
from sim.engine.kernels import numba_options, register_kernels

_lock = threading.RLock()


class Entry:
    """A function that Python calls to run kernels at full speed, cached on disk.

    Numba's cache notices edits to the entry's own file only. The compiled function's name holds a
    hash of all that it could call, which makes an edit to any of it a miss. Closures of one
    function each need a `name`, or each would take the others' files for stale. `made_from`
    stands for any code that it calls and that is in no file.
    """

    def __init__(
        self,
        function: Callable[..., None],
        example: Callable[[], Sequence[object]],
        name: str = "",
        made_from: str = "",
    ) -> None:
        self._function, self._name = function, name or function.__name__
        self._example = example
        self._loaded = False
        # Hashed on import, so that the name is that of the code in memory even if a file is
        # edited before the first call.
        self.version = imports_hash(function) + made_from

    def __call__(self, *arguments: object) -> None:
        self.load()
        self._dispatcher(*arguments)

    def load(self, on_compile: Callable[[], None] = lambda: None) -> None:
        """Read the machine code from the cache, or call `on_compile` and compile it."""
        with _lock:
            if self._loaded:
                return
            import numba

            if not numba.config.DISABLE_JIT:
                register_kernels(self._function)
                self._compile(tuple(map(numba.typeof, self._example())), on_compile)
            self._loaded = True

    def _compile(self, signature: tuple[object, ...], on_compile: Callable[[], None]) -> None:
        from numba.core import event

        waiting = [on_compile]

        class FirstCompile(event.Listener):  # type: ignore[misc]
            def on_start(self, _: object) -> None:
                if waiting:
                    waiting.pop()()

            def on_end(self, _: object) -> None:
                pass

        if self._cache:
            self._cache.drop_damaged()
        try:
            with event.install_listener("numba:compile", FirstCompile()):
                self._dispatcher.compile(signature)
            if self._cache and not waiting:
                self._cache.mark_whole()
                self._cache.drop_stale()
        except OSError as error:
            if not self._cache or not self._dispatcher.signatures:
                raise
            # It is compiled, and only could not be kept.
            _warn_uncached(f"Cannot write to '{self._cache.folder}' ({error.strerror})")
        self._dispatcher.disable_compile()

    @cached_property
    def _dispatcher(self) -> Any:
        import numba

        source = self._function
        renamed = types.FunctionType(
            source.__code__, source.__globals__, closure=source.__closure__
        )
        renamed.__qualname__ = f"{self._name}_{self.version}"
        options = numba_options("EntryCompiler") | {"nogil": True, "boundscheck": True}
        try:
            return numba.njit(cache=True, **options)(renamed)
        except RuntimeError:
            _warn_uncached("No folder can be written")
            return numba.njit(**options)(renamed)

    @cached_property
    def _cache(self) -> CacheFiles | None:
        if (folder := self._dispatcher.stats.cache_path) is None:
            return None
        module = Path(self._function.__code__.co_filename).stem
        return CacheFiles(Path(folder), f"{module}.{self._name}", self.version)


def _warn_uncached(cause: str) -> None:
    warnings.warn(
        f"{cause} to keep the compiled engine, so every run compiles it again. Set "
        "NUMBA_CACHE_DIR to a writable folder.",
        stacklevel=1,
    )
