"""Checking what a user sets against the domain of its parameter."""

import re
from collections.abc import Callable, Mapping
from decimal import Decimal
from enum import IntEnum
from functools import cache
from typing import Annotated, Any, TypeVar

from sim.inputs.errors import InputError, unknown
from sim.inputs.text import fold
from sim.kit.domains import Domain
from sim.kit.parameters import BaseOptions, word_for

Options = TypeVar("Options", bound=BaseOptions)


def checked_options(options: type[Options], settings: Mapping[str, object]) -> Options:
    """The options for these settings, or an error about the first bad one."""
    declared, defaults, values = options.declared(), options(), {}
    for key, typed in settings.items():
        if key not in declared:
            raise unknown("option", key, declared)
        values[key] = checked_value(key, typed, declared[key].domain)
        if isinstance(usual := getattr(defaults, key), IntEnum):
            values[key] = next(each for each in type(usual) if word_for(each) == values[key])
    return options(**values)


def checked_value(key: str, typed: object, domain: Domain) -> Any:
    """The value that was meant, or an error that names the key and says what is allowed."""
    try:
        return _value(typed, domain)
    except ValueError:
        raise InputError(f"{key} cannot be '{typed}'. Use {domain.allowed}.") from None


def _value(typed: object, domain: Domain) -> Any:
    if isinstance(typed, bool) and domain.kind != "switch":
        raise ValueError("true and false are for switches")
    value: Any
    if domain.item:
        entries = tuple(_value(each, domain.item) for each in _entries(typed))
        value = entries if domain.is_within(len(entries)) else None
    elif domain.step:
        amount = _converter(domain.kind, domain.decimals)(_digits(typed, domain))
        value = amount if domain.is_within(float(amount) if domain.decimals else amount) else None
    elif domain.kind == "choice":
        word = "-".join(fold(str(typed)).replace("_", " ").split()).removesuffix(".0")
        value = next((each for each in domain.choices if str(each) == word), None)
    elif domain.read:
        value = domain.read(fold(str(typed)))
    else:
        value = _converter(domain.kind, None)(typed)
    if value is None:
        raise ValueError(typed)
    return value


@cache
def _converter(kind: str, decimals: int | None) -> Callable[[object], Any]:
    from pydantic import Field, FiniteFloat, TypeAdapter  # slow to import, and no worker needs it

    types = {"switch": bool, "whole number": int, "number": FiniteFloat, "text": str}
    exact = Annotated[Decimal, Field(decimal_places=decimals)]
    return TypeAdapter(exact if decimals else types[kind]).validate_python


def _digits(typed: object, domain: Domain) -> object:
    if not isinstance(typed, str):
        return typed
    if domain.kind == "whole number":
        return fold(typed).removesuffix(".")
    # Three digits after a comma may be thousands, so they are left to be refused.
    return re.sub(r",(?=\d\d?$)", ".", fold(typed))


def _entries(typed: object) -> list[object]:
    if isinstance(typed, list | tuple):
        return list(typed)
    words = fold(str(typed)).strip("[]() ").removesuffix(",")
    return [] if words in ("", "none") else list(re.split(r" ?[,;] ?| ", words))
