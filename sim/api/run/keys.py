"""The studies that an experiment can name, and their keys, read off the studies' records.

Nothing is listed by hand, so a new command or option is part of the format at once.
"""

from collections.abc import Mapping, Sequence

from sim.commands.options import Option
from sim.commands.record import Study
from sim.studies import every_study

STUDY, RULES, SET = "study", "rules", "set"
WORKERS = {"jobs", "scheduler"}
WORDS: dict[object, str] = {
    str: "text in quotes",
    bool: "true or false, without quotes",
    int: "a whole number, without quotes",
    float: "a number, without quotes",
    Sequence: "a list of those in square brackets",
    Mapping: "a table",
}
"""What TOML can hold."""


def studies() -> dict[str, Study]:
    """Those that are about a game and can save their result."""
    by_name = {study.name: study for study in sorted(every_study(), key=lambda each: each.name)}
    return {name: each for name, each in by_name.items() if {"game", "out"} <= keys(each).keys()}


def keys(study: Study) -> dict[str, Option]:
    """`replay` has a `study` of its own, which a file has no way to give."""
    return {option.name: option for option in study.options or () if option.name != STUDY}


def spellings(study: Study) -> dict[str, Option]:
    """Singular or plural, but only where a list may follow: `play` is not `plays`."""
    lists = (key for key in keys(study).values() if Sequence in key.types)
    others = {k.name.removesuffix("s") if k.name.endswith("s") else f"{k.name}s": k for k in lists}
    return others | keys(study)


def wanted(key: Option) -> str:
    return ", or ".join(words for kind, words in WORDS.items() if kind in _types(key))


def accepts(key: Option, value: object) -> bool:
    if not wanted(key):
        return True  # the study must judge
    if isinstance(value, list):
        flat = not any(isinstance(each, list | dict) for each in value)
        return Sequence in key.types and flat and all(accepts(key, each) for each in value)
    if type(value) is int or (type(value) is float and value.is_integer()):
        return bool(key.types & {int, float})
    return (Mapping if isinstance(value, dict) else type(value)) in _types(key)


def _types(key: Option) -> set[object]:
    """A file may hold the rules itself."""
    return key.types | {Mapping} if key.name == RULES else key.types
