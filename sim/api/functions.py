"""The public functions, each made from its study's record."""

from collections.abc import Callable
from functools import cache
from inspect import Parameter, Signature
from typing import Any

from sim.api import commands
from sim.commands.asking import ask
from sim.commands.options import Option
from sim.commands.record import Study

_KINDS = {
    "": Parameter.KEYWORD_ONLY,
    "one": Parameter.POSITIONAL_OR_KEYWORD,
    "several": Parameter.VAR_POSITIONAL,
}


@cache
def functions() -> dict[str, Callable[..., Any]]:
    """By their names in `sim`."""
    return {function.__name__: function for function in map(_function, commands().values())}


def _described(option: Option) -> str:
    return f"{'*' if option.position == 'several' else ''}{option.name}: {option.help}"


def _function(study: Study) -> Callable[..., Any]:
    options = study.options or ()
    signature = Signature(
        [
            Parameter(
                each.name,
                _KINDS[each.position],
                default=Parameter.empty if each.position == "several" else each.default,
                annotation=each.kind,
            )
            for each in options
        ]
    )

    def function(*arguments: object, **keywords: object) -> Any:
        try:
            given = signature.bind(*arguments, **keywords).arguments
        except TypeError as error:
            raise TypeError(f"{function.__name__}(): {error}") from None
        return ask(study, given)

    function.__name__ = function.__qualname__ = study.function or study.name
    function.__module__, function.__dict__["__signature__"] = "sim", signature
    function.__doc__ = "\n".join([study.question, "", *map(_described, options)])
    return function
