"""From what a Python caller gives for changes, sweeps, targets and bounds, to text as typed."""

from collections.abc import Callable, Iterable, Mapping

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
