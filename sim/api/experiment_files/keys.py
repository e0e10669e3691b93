"""The studies that an experiment can name, and their keys, read off the public functions.

Nothing is listed by hand, so a new command or option is part of the format at once.
"""

import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin

import sim
from sim.page.result import Result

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


@dataclass(frozen=True)
class Key:
    parameter: inspect.Parameter

    @property
    def name(self) -> str:
        return self.parameter.name

    @property
    def spellings(self) -> list[str]:
        """Singular or plural, but only where a list may follow: `play` is not `plays`."""
        other = self.name.removesuffix("s") if self.name.endswith("s") else f"{self.name}s"
        return [self.name, other] if Sequence in self._types else [self.name]

    @property
    def takes_several(self) -> bool:
        return self.parameter.kind is inspect.Parameter.VAR_POSITIONAL

    @property
    def by_position(self) -> bool:
        return self.parameter.kind is not inspect.Parameter.KEYWORD_ONLY

    @property
    def is_required(self) -> bool:
        return self.parameter.default is inspect.Parameter.empty and not self.takes_several

    @property
    def is_bot(self) -> bool:
        return Callable in self._types

    @property
    def is_path(self) -> bool:
        return PathLike in self._types and not self.is_bot

    @property
    def wanted(self) -> str:
        return ", or ".join(words for kind, words in WORDS.items() if kind in self._types)

    def accepts(self, value: object) -> bool:
        if not self.wanted:
            return True  # the function must judge
        if isinstance(value, list):
            flat = not any(isinstance(each, list | dict) for each in value)
            return Sequence in self._types and flat and all(map(self.accepts, value))
        if type(value) is int or (type(value) is float and value.is_integer()):
            return bool(self._types & {int, float})
        return (Mapping if isinstance(value, dict) else type(value)) in self._types

    @property
    def _types(self) -> set[object]:
        types = set(_alternatives(self.parameter.annotation))
        if self.takes_several:
            types.add(Sequence)
        if self.name == RULES:  # a file may hold the rules itself
            types.add(Mapping)
        return types


@dataclass(frozen=True)
class Study:
    name: str
    function: Callable[..., Result]

    @property
    def keys(self) -> dict[str, Key]:
        """`replay` has a `study` of its own, which a file has no way to give."""
        parameters = inspect.signature(self.function).parameters
        return {name: Key(each) for name, each in parameters.items() if name != STUDY}

    @property
    def spellings(self) -> dict[str, Key]:
        keys = self.keys
        return {word: key for key in keys.values() for word in key.spellings} | keys

    def call(self, options: Mapping[str, Any]) -> Result:
        arguments, keywords = [], dict(options)
        for name, key in self.keys.items():
            if key.takes_several:
                value = keywords.pop(name, [])
                arguments += value if isinstance(value, list) else [value]
            elif key.by_position:
                arguments.append(keywords.pop(name, key.parameter.default))
        return self.function(*arguments, **keywords)


def studies() -> dict[str, Study]:
    """The public functions that are about a game and can save their result."""
    public = {name: getattr(sim, name) for name in sim.__all__ if name != "run"}
    found = (Study(name, each) for name, each in public.items() if inspect.isfunction(each))
    return {study.name: study for study in found if {"game", "out"} <= study.keys.keys()}


def _alternatives(annotation: object) -> Iterator[object]:
    """Each type that it allows, and that of a list's items."""
    origin = get_origin(annotation)
    if origin is Literal:
        yield from map(type, get_args(annotation))
        return
    yield origin or annotation
    if origin in (Union, UnionType, Sequence):
        for each in get_args(annotation):
            yield from _alternatives(each)
