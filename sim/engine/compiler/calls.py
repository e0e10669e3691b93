"""Short LLVM code for one kernel's call of another. None catches an error: each passes it up."""

from types import SimpleNamespace
from typing import Any

from numba.core import cgutils
from numba.core.callconv import RETCODE_NONE, RETCODE_OK, CPUCallConv


class KernelCalls(CPUCallConv):  # type: ignore[misc]
    def call_function(
        self, builder: Any, callee: Any, result: Any, kinds: Any, values: Any, attrs: Any = None
    ) -> tuple[object, Any]:
        returned = cgutils.alloca_once(builder, self.get_return_type(result).pointee)
        # The callee describes its error straight to our own caller.
        error = self._get_excinfo_argument(builder.function)
        arguments = self._get_arg_packer(kinds).as_arguments(builder, values)
        code = builder.call(callee, [returned, error, *arguments], attrs=tuple(attrs or ()))
        is_none = builder.icmp_signed("==", code, RETCODE_NONE)
        has_no_value = builder.icmp_signed("!=", code, RETCODE_OK)
        is_error = builder.xor(has_no_value, is_none)
        status = SimpleNamespace(code=code, is_none=is_none, is_error=is_error)
        return status, self.context.get_returned_value(builder, result, builder.load(returned))

    def return_status_propagate(self, builder: Any, status: Any) -> None:
        builder.ret(status.code)
