"""Short LLVM code for a record's slots.

Numba treats a list of slots as any array, and spends sixty instructions on `table.ships[number]`
for LLVM to reduce to one. A list's length is known, and no kernel counts slots from the end.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.compiler_machinery import register_pass
from numba.core.lowering import Lower
from numba.core.typed_passes import NativeLowering

_DATA = 4
"""Where Numba's description of an array has the address of its first item."""


class _SlotsLower(Lower):  # type: ignore[misc]
    def lower_expr(self, result: Any, expression: Any) -> Any:
        if expression.op == "getattr" and isinstance(result, types.NestedArray):
            return self._slots(result, expression.value.name, expression.attr)
        return super().lower_expr(result, expression)

    def lower_getitem(self, result: Any, expression: Any, slots: Any, index: Any, call: Any) -> Any:
        if not _takes_a_slot(call):
            return super().lower_getitem(result, expression, slots, index, call)
        item = self.context.unpack_value(self.builder, call.return_type, self._slot(slots, index))
        return self.context.cast(self.builder, item, call.return_type, result)

    def lower_setitem(self, slots: Any, index: Any, value: Any, call: Any) -> None:
        if not _takes_a_slot(call):
            super().lower_setitem(slots, index, value, call)
            return
        kind = call.args[0].dtype
        item = self._cast_var(value, kind)
        self.context.pack_value(self.builder, kind, item, self._slot(slots, index))

    def _slots(self, slots: Any, record: str, field: str) -> Any:
        item = self.context.get_data_type(slots.dtype)
        offset = self.typeof(record).offset(field)
        first = cgutils.get_record_member(self.builder, self.loadvar(record), offset, item)
        all_but_address = ir.Constant(
            self.context.get_value_type(slots),
            [None, None, slots.nitems, slots.strides[-1], None, slots.shape, slots.strides],
        )
        return self.builder.insert_value(all_but_address, first, _DATA)

    def _slot(self, slots: Any, index: Any) -> Any:
        number = self._cast_var(index, types.intp)
        if self.context.enable_boundscheck:
            capacity = number.type(self.typeof(slots.name).nitems)
            cgutils.do_boundscheck(self.context, self.builder, number, capacity)
        first = self.builder.extract_value(self.loadvar(slots.name), _DATA)
        return self.builder.gep(first, [number])


def _takes_a_slot(call: Any) -> bool:
    slots, index = call.args[:2]
    return isinstance(slots, types.NestedArray) and isinstance(index, types.Integer)


@register_pass(mutates_CFG=True, analysis_only=False)
class KernelLowering(NativeLowering):  # type: ignore[misc]
    _name = "kernel_lowering"
    lowering_class = _SlotsLower
