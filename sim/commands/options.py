"""Options: what a command takes, on the command line, in Python and in an experiment file."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from inspect import Parameter
from os import PathLike
from types import UnionType
from typing import Literal, Union, get_args, get_origin

File = str | PathLike[str] | None
GameGiven = str | PathLike[str] | type | None
Texts = str | Sequence[str]
Settings = Texts | Mapping[str, object]
OneBot = str | PathLike[str] | Callable[..., object]
Bots = OneBot | Sequence[OneBot] | None
REQUIRED = Parameter.empty
VERSION_SUFFIXES = (".toml", ".csv", ".tsv", ".txt", ".md", ".xlsx", ".xlsm", ".xls", ".ods")
"""With some that cannot be read, so that their reader can say what to do instead."""


@dataclass(frozen=True)
class Option:
    """One thing that a command takes. Its flag is its name, with hyphens."""

    name: str
    kind: object
    """Its type in Python, from which follows what a command line or a file may give."""
    metavar: str
    help: str
    default: object = None
    position: Literal["", "one", "several"] = ""
    """For an argument, which has no flag: how many values it takes."""
    flags: tuple[str, ...] = ()
    """If it has others than its name."""
    shared: bool = False
    """Whether the `Request` takes it. A study's `answer` is given all the others."""

    @property
    def types(self) -> set[object]:
        """Each that it allows, with those of a list's items."""
        return {*_alternatives(self.kind), *([Sequence] if self.position == "several" else [])}

    @property
    def is_bot(self) -> bool:
        return Callable in self.types

    @property
    def is_game(self) -> bool:
        return type in self.types

    @property
    def is_path(self) -> bool:
        return PathLike in self.types and not (self.is_bot or self.is_game or self.takes_versions)

    @property
    def takes_versions(self) -> bool:
        """Whether it takes settings, with whole files of them mixed in."""
        return {PathLike, Mapping} <= self.types


def is_version(text: str) -> bool:
    """Whether it names a file, not a setting. Looking for it could sign in to another machine."""
    return text.strip().casefold().endswith(VERSION_SUFFIXES)


def _alternatives(kind: object) -> Iterator[object]:
    yield get_origin(kind) or kind
    if get_origin(kind) in (Union, UnionType, Sequence):
        for each in get_args(kind):
            yield from _alternatives(each)


def _shared(name: str, kind: object, metavar: str, help: str, default: object = None) -> Option:
    return Option(name, kind, metavar, help, default, shared=True)


GAME = _shared(
    "game", GameGiven, "NAME", "Which game: one that the games command lists, or your own FILE.py."
)
SET = _shared("set", Settings | None, "KEY=VALUE", "Change a rule. The rules command lists them.")
RULES = _shared("rules", File, "FILE", "A TOML file of rules. --set wins over it.")
SHIPS = _shared("ships", File, "FILE", "A CSV or xlsx table of units to add or replace.")
BOT = _shared(
    "bot",
    Bots,
    "BOT",
    "Who plays: a name, FILE.toml or FILE.py:FUNCTION. Once for all, or once a fleet.",
)
FLEET = _shared(
    "fleet", Texts | None, "FLEET", "Play these in place of random ones. Once for each fleet."
)
PLAYS = Option(
    "plays",
    int | None,
    "N",
    "Games to play, for each condition.",
    flags=("--plays", "-n"),
    shared=True,
)
PRECISION = _shared(
    "precision", float | None, "X", "Instead of -n: play until the main figure is within ±X."
)
FIXED_SEATS = _shared(
    "fixed_seats", bool, "", "Seat the fleets as typed, not in every order.", False
)
SEED = _shared("seed", int, "N", "The same seed gives the same tables.", 0)
JOBS = _shared("jobs", int | None, "N", "Cores to use.  [default: all]")
SCHEDULER = _shared("scheduler", str | None, "ADDRESS", "Play on this Dask cluster instead.")
OUT = _shared("out", File, "DIR", "Save the page, tables and figures here.")
FLEETS = Option(
    "fleets",
    Texts,
    "FLEET",
    'Each in quotes, as in "carrier, 3 fighters, bomber".',
    position="several",
)
METRIC = Option(
    "metric", str | None, "NAME", "The main metric. By default, the first that rules lists."
)

SETTING_UP = (GAME, SET, RULES, SHIPS)
RUNNING = (SEED, JOBS, SCHEDULER, OUT)
PLAYING = (*SETTING_UP, BOT, PLAYS, PRECISION, *RUNNING)
"""Those of a command that estimates something by playing."""
