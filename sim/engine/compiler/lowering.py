"""Short LLVM code for a record's fields and slots.

Numba treats a list of slots as any array, and spends sixty instructions on `table.ships[number]`
for LLVM to reduce to one. A list's length is known, and no kernel counts slots from the end.

Each read and write also names its field, so LLVM knows that a write leaves all others as they are.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.compiler_machinery import register_pass
from numba.core.ir import SetAttr
from numba.core.lowering import Lower
from numba.core.typed_passes import NativeLowering, PreLowerStripPhis

_DATA = 4
"""Where Numba's description of an array has the address of its first item."""
_PLAIN = (types.Number, types.Boolean)


class _RecordsLower(Lower):  # type: ignore[misc]
    def lower_expr(self, result: Any, read: Any) -> Any:
        if read.op != "getattr" or not isinstance(self.typeof(read.value.name), types.Record):
            return super().lower_expr(result, read)
        kind, address, name = self._field(read.value.name, read.attr)
        if not isinstance(kind, types.NestedArray):
            return self._load(kind, address, name, result)
        all_but_address = ir.Constant(
            self.context.get_value_type(kind),
            [None, None, kind.nitems, kind.strides[-1], None, kind.shape, kind.strides],
        )
        return self.builder.insert_value(all_but_address, address, _DATA)

    def lower_inst(self, step: Any) -> None:
        if isinstance(step, SetAttr) and isinstance(self.typeof(step.target.name), types.Record):
            self._store(*self._field(step.target.name, step.attr), step.value)
        else:
            super().lower_inst(step)

    def lower_getitem(self, result: Any, read: Any, slots: Any, index: Any, call: Any) -> Any:
        if not _takes_a_slot(call):
            return super().lower_getitem(result, read, slots, index, call)
        return self._load(*self._slot(slots.name, index), result)

    def lower_setitem(self, slots: Any, index: Any, value: Any, call: Any) -> None:
        if _takes_a_slot(call):
            self._store(*self._slot(slots.name, index), value)
        else:
            super().lower_setitem(slots, index, value, call)

    def storevar(self, value: Any, name: str, argidx: int | None = None) -> None:
        """Without freeing the old value, or describing the new one to a debugger."""
        if name in self._singly_assigned_vars:
            self._blk_local_varmap[name] = value
        else:
            self.builder.store(value, self.getvar(name))

    def alloca_lltype(self, name: str, kind: Any, datamodel: Any = None) -> Any:
        return cgutils.alloca_once(self.builder, kind, name=name)

    def _field(self, variable: str, field: str) -> tuple[Any, Any, str]:
        """Its type, its address, and a name for all memory that it could be."""
        record = self.typeof(variable)
        kind = record.typeof(field)
        item = self.context.get_data_type(
            kind.dtype if isinstance(kind, types.NestedArray) else kind
        )
        start, offset = self.loadvar(variable), record.offset(field)
        address = cgutils.get_record_member(self.builder, start, offset, item)
        return kind, address, f"{field} of {record._code}"

    def _slot(self, variable: str, index: Any) -> tuple[Any, Any, str]:
        slots, number = self.typeof(variable), self._cast_var(index, types.intp)
        if self.context.enable_boundscheck:
            cgutils.do_boundscheck(self.context, self.builder, number, number.type(slots.nitems))
        first = self.builder.extract_value(self.loadvar(variable), _DATA)
        return slots.dtype, self.builder.gep(first, [number], inbounds=True), f"in {slots._code}"

    def _load(self, kind: Any, address: Any, name: str, result: Any) -> Any:
        value = address
        if isinstance(kind, _PLAIN):
            data = self._named(self.builder.load(address), name)
            value = self.context.data_model_manager[kind].from_data(self.builder, data)
        return self.context.cast(self.builder, value, kind, result)

    def _store(self, kind: Any, address: Any, name: str, variable: Any) -> None:
        if not isinstance(kind, _PLAIN):
            raise TypeError(f"{self.loc}: only `copy_into` may assign a record or a list")
        value = self._cast_var(variable, kind)
        data = self.context.data_model_manager[kind].as_data(self.builder, value)
        self._named(self.builder.store(data, address), name)

    def _named(self, access: Any, name: str) -> Any:
        """By what LLVM calls type-based alias analysis."""
        describe, start = self.module.add_metadata, ir.IntType(64)(0)
        field = describe([name, describe(["records"]), start])
        access.set_metadata("tbaa", describe([field, field, start]))
        return access


def _takes_a_slot(call: Any) -> bool:
    slots, index = call.args[:2]
    return isinstance(slots, types.NestedArray) and isinstance(index, types.Integer)


@register_pass(mutates_CFG=True, analysis_only=False)
class KernelLowering(NativeLowering):  # type: ignore[misc]
    _name = "kernel_lowering"
    lowering_class = _RecordsLower

    def run_pass(self, state: Any) -> Any:
        # Numba's own pass for this also works out when each variable could be freed.
        state.func_ir = PreLowerStripPhis()._strip_phi_nodes(state.func_ir)
        return super().run_pass(state)
