"""Settings as users give them: a rules file and KEY=VALUE changes, as flat dotted keys."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from pathlib import Path

from sim.inputs.errors import InputError, SettingError
from sim.inputs.files import read_text, read_toml
from sim.inputs.text import fold

HEADINGS = ("deck", "blip", "ship", "card", "ability", "rule", "token")
"""These may stand with nothing under them. Any other empty table is judged as a key."""
STEPS = re.compile(r"(ability|blip|rule)\.[^.]*\.(do|otherwise)")
"""The keys whose tables are steps in order. They are held as text, which keeps that order."""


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
        if not any(part in changes for part in accumulate(key.split("."), "{}.{}".format))
    }
    return {**kept, **changes}


def flatten(settings: Mapping[str, object], where: str = "") -> dict[str, object]:
    flat: dict[str, object] = {}
    for key, value in _leaves(settings, ""):
        if key in flat:
            raise InputError(f"The option '{key}' is set twice{where}. Keep one.")
        flat[key] = value
    return flat


@lru_cache(maxsize=4096)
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
        if STEPS.fullmatch(dotted) and isinstance(value, Mapping | list | tuple):
            yield (
                dotted,
                ", ".join(map(_in_words, [value] if isinstance(value, Mapping) else value)),
            )
        elif isinstance(value, Mapping) and (value or dotted.partition(".")[0] in HEADINGS):
            yield from _leaves(value, f"{dotted}.")
        else:
            yield dotted, value


def _in_words(step: object) -> str:
    if not isinstance(step, Mapping):
        return str(step)
    return " ".join(str(key) if value is True else f"{key} {value}" for key, value in step.items())


def placed(error: InputError, file: Path | None, name: object) -> InputError:
    """The error with the file that is to blame, and the line if that can be told."""
    key = error.key if isinstance(error, SettingError) else ""
    line = _line_of(key, read_text(file), str(error)) if key and file else None
    return InputError(f"{name}{f', line {line}' if line else ''}: {error}")


def _line_of(key: str, text: str, problem: str) -> int | None:
    """The line of a TOML file that sets this key, or else the nearest table that holds it.

    Of a value that runs over several lines, it is the first with a word that the problem quotes.
    """
    lines, starts = text.splitlines(), {}
    heading = ""
    for number, line in enumerate(lines):
        if found := re.match(r"\s*\[+([^\]={]+)\]+\s*(#.*)?$", line):
            starts[number] = heading = _bare_key(found[1])
        elif found := re.match(r"([^=#{\[]+)=", line):
            starts[number] = f"{heading}.{_bare_key(found[1])}".removeprefix(".")
    # An experiment file has its settings under a heading of its own.
    own = {n: re.sub(r"^(rules|set)\.", "", name) for n, name in starts.items()}
    holders = [n for n, name in own.items() if f"{key}.".startswith(f"{name}.")]
    if not holders:
        return None
    start = max(holders, key=lambda number: len(own[number]))
    end = next((number for number in starts if number > start), len(lines))
    quoted = re.search(r"'([^' ]+)", problem)
    # The slip may be in the heading above.
    heading_line = [n for n in starts if n < start and lines[n].lstrip().startswith("[")][-1:]
    word = quoted[1].partition(".")[0] if quoted else "\n"
    within = (n for n in (*range(start, end), *heading_line) if word in fold(lines[n]))
    return 1 + next(within, start)


def _bare_key(typed: str) -> str:
    return normal_key(re.sub("[\"']", "", fold(typed)))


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
