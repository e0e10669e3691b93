"""Settings as users give them: a rules file and KEY=VALUE changes, as flat dotted keys."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from sim.inputs.errors import InputError
from sim.inputs.files import read_toml
from sim.inputs.text import fold

HEADINGS = ("deck", "blip", "ship", "card")
"""These may stand with nothing under them. Any other empty table is judged as a key."""


def gather_settings(
    rules: Path | None, changes: Mapping[str, object] | Sequence[str] | str | None
) -> dict[str, object]:
    """The settings of the rules file, with the changes on top."""
    from_file = flatten(read_toml(Path(rules)), f" in {rules}") if rules is not None else {}
    if isinstance(changes, Mapping):
        return overlay(from_file, flatten(changes))
    typed = [changes] if isinstance(changes, str) else changes or []
    return overlay(from_file, dict(map(key_and_value, typed)))


def overlay(base: Mapping[str, object], changes: Mapping[str, object]) -> dict[str, object]:
    """`changes` on top of `base`. Setting a whole (`deck`) drops the base's parts of it.

    The changes come last, so they also win over another spelling of the same option.
    """
    kept = {
        key: value
        for key, value in base.items()
        if key not in changes and key.partition(".")[0] not in changes
    }
    return {**kept, **changes}


def flatten(settings: Mapping[str, object], where: str = "") -> dict[str, object]:
    flat: dict[str, object] = {}
    for key, value in _leaves(settings, ""):
        if key in flat:
            raise InputError(f"The option '{key}' is set twice{where}. Keep one.")
        flat[key] = value
    return flat


def normal_key(key: str) -> str:
    """A key as we spell it, whatever its letter case, hyphens and spaces."""
    parts = fold(key).replace("-", " ").split(".")
    return ".".join("_".join(part.split()) for part in parts)


def name_meant(word: str, names: Iterable[str]) -> str | None:
    """The name that a word stands for, in any letter case, singular or plural."""
    key = normal_key(word)
    by_key = {normal_key(name): name for name in names}
    plurals = (key.removesuffix("s"), key.removesuffix("es"), re.sub("ies$", "y", key))
    return next((by_key[form] for form in (key, key + "s", *plurals) if form in by_key), None)


def _leaves(settings: Mapping[str, object], prefix: str) -> Iterator[tuple[str, object]]:
    for key, value in settings.items():
        dotted = normal_key(f"{prefix}{key}")
        if isinstance(value, Mapping) and (value or dotted.partition(".")[0] in HEADINGS):
            yield from _leaves(value, f"{dotted}.")
        else:
            yield dotted, value


def key_and_value(change: str) -> tuple[str, str]:
    # A ship's name may hold "=", and its figures never do.
    split = (
        change.rpartition if normal_key(change).startswith(("ship.", "card.")) else change.partition
    )
    key, equals, value = (part.strip() for part in split("="))
    if not equals or not key:
        raise InputError(f"'{change}' is not a setting. Write KEY=VALUE, such as players=2.")
    # Windows' shell passes single quotes on.
    quoted = len(value) > 1 and fold(value[0] + value[-1]) in ('""', "''")
    return normal_key(key), value[1:-1] if quoted else value
