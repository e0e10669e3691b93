"""Linking an entry and all its kernels as one program.

Left to itself, Numba optimizes each function together with everything below it, and makes machine
code of the lot, at every level of calls. Here a kernel only keeps its LLVM code, and the entry
links and optimizes it all once. That compiles sooner, and LLVM can then inline across files.
"""

from collections.abc import Iterator
from typing import Any

from llvmlite import binding as llvm
from numba.core.cgutils import normalize_ir_text
from numba.core.codegen import JITCodeLibrary

_INLINED_UP_TO = 900
"""The size of a usual kernel that is copied into its callers. LLVM's 250 plays 5% slower."""


class Piece(JITCodeLibrary):  # type: ignore[misc]
    """One kernel's code, as text."""

    code = ""
    function = ""
    """Its name in that code."""
    attributes: tuple[str, ...] = ()

    def add_ir_module(self, module: Any) -> None:
        self.code = normalize_ir_text(str(module))

    def finalize(self) -> None:
        self._finalized = True

    def _get_module_for_linking(self) -> Any:
        return llvm.parse_assembly(self.code)


class Program(JITCodeLibrary):  # type: ignore[misc]
    """An entry's code, with that of everything which it calls."""

    def finalize(self) -> None:
        called = list(_called_by(self, set()))
        pieces = [each for each in called if isinstance(each, Piece)]
        self._own = {each.name for each in self._final_module.functions if not each.is_declaration}
        usual = _called_by(self, {piece for piece in pieces if "cold" in piece.attributes})
        hints = {each.function: ("inlinehint",) for each in usual if isinstance(each, Piece)}
        self._attributes = hints | {p.function: p.attributes for p in pieces if p.attributes}
        if pieces:
            self._final_module.link_in(_joined(pieces))
        self._linking_libraries = [each for each in called if not isinstance(each, Piece)]
        super().finalize()

    def _optimize_final_module(self) -> None:
        for function in self._final_module.functions:
            # LLVM may change how a private function is called, and drop it once it is inlined.
            if not function.is_declaration and function.name not in self._own:
                function.linkage = llvm.Linkage.internal
            for attribute in self._attributes.get(function.name, ()):
                function.add_function_attribute(attribute)
        _optimize(self._final_module, self._codegen._tm)


def _optimize(module: Any, machine: Any) -> None:
    tuning = llvm.create_pipeline_tuning_options(speed_level=2)  # 3 plays no faster
    # A game's loops are short: widened or unrolled ones would mostly run their remainders.
    tuning.loop_vectorization = True
    tuning.loop_interleaving = tuning.loop_unrolling = False
    builder = llvm.create_pass_builder(machine, tuning)
    llvm.set_option("", f"-inlinehint-threshold={_INLINED_UP_TO}")
    builder.getModulePassManager().run(module, builder)


def _called_by(library: Any, seen: set[object]) -> Iterator[object]:
    for callee in library._linking_libraries:
        if callee not in seen:
            seen.add(callee)
            yield callee
            if isinstance(callee, Piece):
                yield from _called_by(callee, seen)


def _joined(pieces: list[Piece]) -> Any:
    """By halves, since each link reads through all that its target already holds."""
    if len(pieces) == 1:
        return pieces[0]._get_module_for_linking()
    half = len(pieces) // 2
    module = _joined(pieces[:half])
    module.link_in(_joined(pieces[half:]))
    return module
