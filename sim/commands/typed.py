"""What a Python caller gives for an option: checked, and turned into text as it would be typed."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from numbers import Real
from os import PathLike
from pathlib import Path

import numpy as np

from sim.commands.options import is_version
from sim.inputs.errors import InputError
from sim.page.cells import as_typed

Entry = Callable[[str, object], list[str]]
"""Turns one item of a mapping into texts."""


def texts(given: object, entry: Entry) -> list[str]:
    """One text, a mapping, or a list of those."""
    if given is None or isinstance(given, str):
        return [] if given is None else [given]
    if isinstance(given, Mapping):
        return [text for key, value in given.items() for text in entry(key, value)]
    if not isinstance(given, Iterable):
        raise InputError(f"{given!r} is not a setting. Write it as text, such as 'players=2'.")
    return [text for each in given for text in texts(each, entry)]


def changes(given: object) -> list[str | Path]:
    """Settings as `texts` gives them, and whole files as paths."""
    if isinstance(given, PathLike):
        return [Path(given)]
    if isinstance(given, str) and is_version(given):
        return [Path(given.strip())]
    if isinstance(given, Iterable) and not isinstance(given, str | Mapping):
        return [each for some in given for each in changes(some)]
    return [*texts(given, change)]


def change(key: str, value: object) -> list[str]:
    """A list of words is one change for each. A list of numbers is one value, as `points` takes."""
    values = _several(value)
    if values and all(isinstance(each, str) for each in values):
        return [f"{key}={each}" for each in values]
    return [f"{key}={as_typed(values or value)}"]


def axis(key: str, value: object) -> list[str]:
    if not (words := [as_typed(each) for each in _several(value)]):
        return [f"{key}={as_typed(value)}"]
    return [f"{key}={';'.join(words)};" if "," in "".join(words) else f"{key}={','.join(words)}"]


def target(key: str, value: object) -> list[str]:
    if _several(value):
        raise InputError(f"A target is one figure. For a range, give '{key}>=…' and '{key}<=…'.")
    text = as_typed(value).strip()
    return [key + ("=" if not text.startswith(tuple("<>=≤≥")) else "") + text]


def bound(key: str, value: object) -> list[str]:
    ends = [value[0], value[-1]] if isinstance(value, range) and value else _several(value)
    return [f"{key}={'..'.join(map(as_typed, ends or [value]))}"]


def _several(value: object) -> list[object]:
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str) else []


def typed_fleets(fleets: Sequence[str | Sequence[str]]) -> list[str]:
    """Fleets given one by one, or as a single list."""
    typed = list(fleets[0] if len(fleets) == 1 and isinstance(fleets[0], list | tuple) else fleets)
    if wrong := [fleet for fleet in typed if not isinstance(fleet, str)]:
        raise InputError(f"A fleet is text, such as 'carrier, 4 fighters', not {wrong[0]!r}.")
    return [str(fleet) for fleet in typed]


def positive_number(option: str, value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or not 0 < float(value) < math.inf:
        raise InputError(f"{option} must be a number above 0, not {value!r}.")
    return float(value)


def whole_number(option: str, value: object, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int | float | np.integer) or value % 1:
        raise InputError(f"{option} must be a whole number, not {value!r}.")
    whole = int(value)
    if not least <= whole <= most:
        bound = f"at least {least:,}" if whole < least else f"at most {most:,}"
        raise InputError(f"{option} must be {bound}, not {whole:,}.")
    return whole
