"""One source, two ways to run it: as plain Python, or compiled by Numba.

Numba is imported only when something is compiled, so checking input, exact odds and single
replays never wait for it.
"""

import threading
import types
import warnings
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from sim.engine.cache_files import CacheFiles
from sim.engine.hashes import imports_hash

F = TypeVar("F", bound=Callable[..., Any])

# Kernels allocate nothing, so they need no reference counts. No fastmath: compiled and
# interpreted games must agree to the last bit.
_OPTIONS = {"boundscheck": False, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
LINKING_TESTED_WITH = (0, 68)

_unregistered: list[Callable[[], object]] = []
_lock = threading.RLock()


def when_compiling(register: Callable[[], object]) -> None:
    """Put off a piece of Numba registration until something is compiled."""
    _unregistered.append(register)


def kernel(function: F) -> F:
    """Let compiled code call this function. It stays a plain Python function."""
    return _jitable(function, _OPTIONS)


def inlined_kernel(function: F) -> F:
    """A kernel that is copied into each caller, where a profile showed that the call costs most."""
    return _jitable(function, _OPTIONS | {"forceinline": True})


def checked_kernel(function: F) -> F:
    """A kernel with bounds checks, for code that takes a new slot and so raises a count.

    All other code indexes below those counts, and checks there would only slow it.
    """
    return _jitable(function, _OPTIONS | {"boundscheck": True})


def _jitable(function: F, options: Mapping[str, object]) -> F:
    def register() -> None:
        from numba.extending import register_jitable

        register_jitable(**options, **_pipeline("KernelCompiler"))(function)

    when_compiling(register)
    return function


def _pipeline(name: str) -> dict[str, object]:
    """Under other releases of Numba, compiling takes longer and gives the same results."""
    import numba

    if numba.version_info.short != LINKING_TESTED_WITH:
        return {}
    from sim.engine import linking

    return {"pipeline_class": getattr(linking, name)}


def interpreted_only(function: F) -> F:
    """Make calls to this function vanish from compiled code. Pass its arguments by position."""

    def register() -> None:
        from numba.extending import overload

        options = _OPTIONS | _pipeline("KernelCompiler")
        overload(function, jit_options=options)(lambda *arguments: lambda *arguments: None)

    when_compiling(register)
    return function


def bit_length(number: int) -> int:
    """Of a number from 0 up. Compiled, it is one instruction."""
    return int(number).bit_length()


def _compile_bit_length() -> None:
    from numba import boolean, int64
    from numba.extending import lower_builtin, type_callable

    def count(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        (number,) = arguments
        return builder.sub(number.type(64), builder.ctlz(number, context.get_constant(boolean, 0)))

    type_callable(bit_length)(lambda context: lambda number: int64)
    lower_builtin(bit_length, int64)(count)


when_compiling(_compile_bit_length)


class Entry:
    """A function that Python calls to run kernels at full speed, cached on disk.

    Numba's cache notices edits to the entry's own file only. The compiled function's name holds a
    hash of all that it could call, which makes an edit to any of it a miss. Closures of one
    function each need a `name`, or each would take the others' files for stale.
    """

    def __init__(
        self,
        function: Callable[..., None],
        example: Callable[[], Sequence[object]],
        name: str = "",
    ) -> None:
        self._function, self._name = function, name or function.__name__
        self._example = example
        self._loaded = False
        # Hashed on import, so that the name is that of the code in memory even if a file is
        # edited before the first call.
        self.version = imports_hash(function)

    def __call__(self, *arguments: object) -> None:
        self.load()
        self._dispatcher(*arguments)

    def load(self, on_compile: Callable[[], None] = lambda: None) -> None:
        """Read the machine code from the cache, or call `on_compile` and compile it."""
        with _lock:
            if self._loaded:
                return
            import numba

            while _unregistered:
                _unregistered.pop()()
            if not numba.config.DISABLE_JIT:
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
        options = _OPTIONS | {"nogil": True, "boundscheck": True} | _pipeline("EntryCompiler")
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
