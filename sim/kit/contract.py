"""What a game must offer for the runner and the studies to use it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

import numpy as np
from numpy.typing import NDArray

from sim.engine.streams import Key
from sim.inputs.user_files import FileFunction
from sim.kit.parameters import Change, Parameter

if TYPE_CHECKING:
    from sim.inputs.unit_tables import Loaded, Tabled

CAPPED = "capped"
"""The ending of a game that the round cap cut off."""


@dataclass(frozen=True)
class Unit:
    """One kind of thing that fleets are made of."""

    name: str
    cost: Fraction | None
    """As printed or as the user typed it, in whole hundredths. None for one not yet priced."""
    rulebook_cost: Fraction | None
    """None for a user's own. These alone set the scale of measured values."""
    size: int
    """A rough cost that no typed price moves, for drawing fleets when measuring values."""
    banned: str = ""
    """Why no fleet may start with it under these rules, if none may."""


@dataclass(frozen=True)
class Bot:
    """A player: one of the game's policies, with the weights that steer it."""

    name: str
    policy: str
    weights: tuple[float, ...] = ()
    forbidden: tuple[str, ...] = ()
    """The names of abilities that the rules deny to its seat."""
    seconds: float = 0.0
    """Roughly what a game with it takes on one core, if it cannot play in a compiled batch."""
    origin: Mapping[str, object] = field(default_factory=dict, hash=False)
    """What the manifest records of it. A user's own has its `file`, as typed."""
    function: Callable[..., object] | FileFunction | None = field(default=None, hash=False)
    """A user's own code, which makes its choices."""


@dataclass(frozen=True)
class Ability:
    """Something that the rules allow, and that a side can be made to do without."""

    name: str
    meaning: str
    seats: tuple[int, ...] = ()
    """In a game of unlike sides, those that have it, if not all."""


@dataclass(frozen=True)
class Side:
    """One party to a game, with its roster: the units that it starts with, fixed or bought."""

    name: str
    """As it stands in a sentence: "the Star Force"."""
    units: tuple[int, ...] = ()
    """A fixed roster: how many of each unit the rules hand out. A study may leave some out."""
    budget: Fraction | None = None
    """A bought roster: what its player may spend."""


@dataclass(frozen=True)
class Words:
    """What a game calls things, each in the singular. Shared code has no words of its own."""

    unit: str
    """What rosters are made of: ship, card."""
    score: str
    """What a score counts: credit, point."""

    def fields(self) -> dict[str, str]:
        """For a template: {unit}, {units}, {score} and {scores}, and each with a capital."""
        words = {"unit": self.unit, "score": self.score}
        words |= {f"{name}s": f"{word}s" for name, word in words.items()}
        return words | {name.capitalize(): word.capitalize() for name, word in words.items()}

    def say(self, template: str) -> str:
        """The template must hold no text of the user's, which may have braces of its own."""
        return template.format_map(self.fields())


@dataclass(frozen=True)
class Schedule:
    """Who sits where, on which deal, in each game of a batch."""

    key: Key
    deals: NDArray[np.int64]
    """(plays,). Games with the same key and deal get the same table, deck and dice."""
    fleets: NDArray[np.int64]
    """(plays, seats, units): how many of each unit the seat starts with."""
    bots: Sequence[Bot]
    seated_bots: NDArray[np.int64]
    """(plays, seats): indices into `bots`."""


@dataclass(frozen=True)
class Outcomes:
    """What came of each game of a batch."""

    games: Mapping[str, NDArray[Any]]
    """Columns of shape (plays,): `rounds`, `minutes`, `ending`, then the game's own counts."""
    seats: Mapping[str, NDArray[Any]]
    """Columns of shape (plays, seats): `score`, `win_share`, `actions`, then the game's own."""
    endings: Sequence[str]
    """The words that the codes in `ending` stand for. One of them is `CAPPED`."""
    details: Mapping[str, NDArray[Any]] = field(default_factory=dict)
    """Arrays with a row for each play, for the game's own analyses. `plays` leaves them out."""


class Setup(Protocol):
    """A game under one checked set of rules. It never changes, and threads may share it."""

    @property
    def seats(self) -> int: ...

    @property
    def teams(self) -> Sequence[Sequence[int]]:
        """The seats of each team, from 0. Without partners, each seat is a team of its own.

        Partners split their team's `win_share` evenly; `score` is the seat's own.
        """

    @property
    def shared_fleets(self) -> bool:
        """Whether partners split one fleet. A schedule then gives each of them the whole of it."""

    @property
    def units(self) -> Sequence[Unit]: ...

    @property
    def sides(self) -> Sequence[Side]:
        """One for each seat. Either all buy their rosters, or none does."""

    @property
    def opponent(self) -> Side | None:
        """A side that nobody plays: the rules set it against every seat, as with "the aliens".

        Its share of a win is what the seats' `win_share` leaves.
        """

    @property
    def custom_rosters(self) -> Callable[[Sequence[str]], list[tuple[int, ...]]] | None:
        """What reads the rosters that a user names in place of the fixed ones, if they may.

        It raises an `InputError` if the rules refuse one, or refuse to let them meet.
        """

    @property
    def words(self) -> Words: ...

    @property
    def effort(self) -> int:
        """From 1 up. The usual numbers of plays are divided by it, since long games take time."""

    @property
    def budgets(self) -> Sequence[Fraction]:
        """Those of the sides that buy: in the order that fleets are named, or in teams by seat."""

    @property
    def currency(self) -> Fraction:
        """How many of the designer's points stand for one of the rulebook's."""

    @property
    def fleet_limit(self) -> int:
        """The most units that one fleet may hold."""

    @property
    def rules(self) -> Sequence[Parameter]:
        """Every option and count, with the value in force."""

    @property
    def parameters(self) -> Sequence[Parameter]:
        """All that can be set: the `rules`, and then each figure of each unit."""

    @property
    def unit_table(self) -> Sequence[Mapping[str, str]]:
        """The units' figures, as the rows of a file that `--ships` reads."""

    @property
    def abilities(self) -> Sequence[Ability]: ...

    @property
    def settings(self) -> Mapping[str, object]:
        """What was set, by dotted key. A rules file that holds these gives these rules."""

    @property
    def alternatives(self) -> Sequence[Change]:
        """Each variant, house rule and reading that is worth trying and is not in force."""

    @property
    def mix(self) -> Mapping[str, int]:
        """The copies of each kind of blip that a deck may hold. `blip_count` of them are dealt."""

    def changed(self, settings: Mapping[str, object]) -> "Setup":
        """The same game with these settings on top. None unsets one.

        `ship.NAME.COLUMN` is a cell of the `unit_table`.
        """

    def remixed(self, mix: Mapping[str, int]) -> "Setup":
        """The same game with this deck."""

    def head_to_head(self) -> "Setup":
        """The same game for two sides."""

    def bot(self, name: str | Callable[..., object]) -> Bot:
        """The bot of that name, in that file or made of that function; or an `InputError`."""

    def play(self, schedule: Schedule, *, compiled: bool = True) -> Outcomes:
        """Play the batch. Compiled, it releases the GIL; interpreted, it gives the same result.

        A schedule that holds a bot with `seconds` is always interpreted.
        """

    def watch(self, schedule: Schedule) -> tuple[Outcomes, list[dict[str, Any]]]:
        """Play a schedule of one game without compiling, and return its events too.

        Each is plain data with `round`, `actor` and `event`, and details that are the game's own.
        """


class Game(Protocol):
    """A game before any rules are chosen."""

    @property
    def name(self) -> str: ...

    @property
    def title(self) -> str: ...

    @property
    def credit(self) -> str:
        """A sentence that names the game's author."""

    @property
    def notice(self) -> str:
        """What every result must tell its reader, such as that the board is our invention."""

    @property
    def words(self) -> Words: ...

    @property
    def takes_table(self) -> bool:
        """Whether its units have figures that `--ships` can change."""

    @property
    def default_bot(self) -> str: ...

    @property
    def ladder(self) -> Sequence[str]:
        """The bots that are set against each other when none is named.

        The first is the default, and the second stands in for a beginner.
        """

    @property
    def styles(self) -> Sequence[str]:
        """The fast bots that play to win, each in its own way."""

    @property
    def version(self) -> str:
        """A hash of the engine's sources."""

    def configure(
        self, settings: Mapping[str, object], ships: Path | None = None, fleets_named: int = 0
    ) -> Setup:
        """Check the settings (dotted keys; text or typed values). Never compiles."""

    def load_units(self, settings: Mapping[str, object], ships: Path | None) -> "Loaded[Tabled]":
        """Its units with that table laid over them, for a game that `takes_table`."""

    def load_engine(
        self, setups: Sequence[Setup], bots: Sequence[Bot], on_compile: Callable[[], None]
    ) -> None:
        """Get ready whatever compiled code these bots need under these rules, and no other.

        `on_compile` is called first for each part that is not in the cache.
        """
