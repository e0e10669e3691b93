"""The contract between a game and the studies: a `Game`, and its `Setup` under some rules."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from sim.engine.hashes import source_hash
from sim.engine.records import copy_into, to_records
from sim.inputs.errors import InputError, unknown
from sim.inputs.settings import flatten, overlay
from sim.kit.bots.bot import Bot
from sim.kit.bots.host import Host
from sim.kit.bots.network_files import rearranged
from sim.kit.bots.policies import Policy
from sim.kit.bots.views import View
from sim.kit.bots.weight_files import TUNED
from sim.kit.driver import Chooser, Driver, Match
from sim.kit.journal import Details, Watcher
from sim.kit.luck_weights import LuckWeights
from sim.kit.parameters import BaseOptions, Change, Parameter
from sim.kit.parts import Ability, Side, Unit, Words
from sim.kit.playing import CompiledPlay, Records, interpret, play_compiled
from sim.kit.plays import Outcomes, Schedule
from sim.kit.tuning import Tuning

if TYPE_CHECKING:
    from sim.inputs.unit_tables import Loaded, Tabled
    from sim.kit.bot_catalogue import BotCatalogue

BLIP_COUNT = "blip_count"
"""The option that says how many of a `mix` are dealt."""


class Setup(ABC):
    """A game under one checked set of rules. It never changes, and threads may share it.

    A game's subclass gives the attributes that have no value here, and the abstract methods.
    """

    words: Words
    driver: Driver
    bots: "BotCatalogue"
    ability_bits: Mapping[int, Ability]
    """Each by its bit in a style's `forbidden`."""
    view_type: type[View]
    python_seconds: float
    """Roughly what a game takes with Python bots that decide at once: listing their actions."""

    options: BaseOptions
    units: Sequence[Unit]
    unit_table: Sequence[Mapping[str, str]]
    """The units' figures, as the rows of a file that `--ships` reads."""
    sides: Sequence[Side]
    """One for each seat. Either all buy their rosters, or none does."""
    opponent: Side | None = None
    """A side that nobody plays: the rules set it against every seat, as with "the aliens".

    Its share of a win is what the seats' `win_share` leaves.
    """
    custom_rosters: Callable[[Sequence[str]], list[tuple[int, ...]]] | None = None
    """What reads the rosters that a user names in place of the fixed ones, if they may.

    It raises an `InputError` if the rules refuse one, or refuse to let them meet.
    """
    first_seat: int | None = 0
    """Who makes the first move, from 0. None if that varies, or if all choose at once."""
    shared_fleets = False
    """Whether partners split one fleet. A schedule then gives each of them the whole of it."""
    fleet_limit = 0
    """The most units that one bought fleet may hold."""
    currency = Fraction(1)
    """How many of the designer's points stand for one of the rulebook's."""
    effort = 1
    """From 1 up. The usual numbers of plays are divided by it, since long games take time."""
    action_seconds = 1e-6
    """Roughly what a compiled game of `tactician` takes for each action that its seats count.

    It is for one core of the machine in docs/benchmarks.md, and turns a budget into games.
    """
    tuning = Tuning()
    default_bot = TUNED
    luck_weights: LuckWeights | None = None
    """In a game whose state has a `luck`."""
    compiled_play = CompiledPlay

    def __init__(self, settings: Mapping[str, object]) -> None:
        self._typed = typed_settings(settings)

    @abstractmethod
    def _remade(self, settings: Mapping[str, object]) -> "Setup":
        """The same game and table of units, with these settings in place of its own."""

    @abstractmethod
    def _engine_rules(self) -> Any:
        """The rules as the record that the engine reads."""

    @abstractmethod
    def _journal(self) -> Watcher: ...

    @abstractmethod
    def outcomes_of(self, results: NDArray[np.void]) -> Outcomes:
        """From an array of the driver's `result` records."""

    @classmethod
    def blank_match(cls, *board: Any) -> Match:
        """A match with no rules yet, but with any large tables that many rules have in common."""
        return cls.driver.match()

    @property
    def board(self) -> tuple[Hashable, ...]:
        """The arguments of `blank_match`."""
        return ()

    @property
    def seats(self) -> int:
        return len(self.sides)

    @property
    def side_names(self) -> dict[int, str]:
        """By seat, from 1: those that say more than which seat it is."""
        named = enumerate((side.name for side in self.sides), 1)
        return {seat: name for seat, name in named if name != f"seat {seat}"}

    @property
    def teams(self) -> Sequence[Sequence[int]]:
        """The seats of each team, from 0. Without partners, each seat is a team of its own.

        Partners split their team's `win_share` evenly; `score` is the seat's own.
        """
        return [[seat] for seat in range(self.seats)]

    @property
    def budgets(self) -> Sequence[Fraction]:
        """Those of the sides that buy: in the order that fleets are named, or in teams by seat."""
        return [side.budget for side in self.sides if side.budget is not None]

    @property
    def abilities(self) -> Sequence[Ability]:
        return list(self.ability_bits.values())

    @property
    def rules(self) -> Sequence[Parameter]:
        """Every option and count, with the value in force."""
        return list(self.options.listed())

    @property
    def parameters(self) -> Sequence[Parameter]:
        """All that can be set: the `rules`, and then each figure of each unit."""
        return self.rules

    @property
    def settings(self) -> Mapping[str, object]:
        """What was set, by dotted key. A rules file that holds these gives these rules."""
        values = {rule.key: rule.value for rule in self.rules}
        return {key: values.get(key, typed) for key, typed in self._typed.items()}

    @property
    def described(self) -> Mapping[str, str]:
        """By key, a sentence that says more plainly what it and the keys beside it set."""
        return {}

    @property
    def alternatives(self) -> Sequence[Change]:
        """Each variant, house rule and reading that is worth trying and is not in force."""
        return list(self.options.alternatives())

    @property
    def mix(self) -> Mapping[str, int]:
        """The copies of each kind of blip that a deck may hold. `blip_count` of them are dealt."""
        return {}

    @property
    def cues(self) -> tuple[str, ...]:
        """The names of the rows that a network has under these rules."""
        return tuple(self.bots.files.cues)

    def network_of(self, bot: Bot) -> bytes:
        """With its rows where these rules put them, since a bot may play under other rules."""
        return rearranged(bot.network, bot.cues, self.cues) if bot.network else self.shipped_network

    @property
    def shipped_network(self) -> bytes:
        """That of `expert` under these rules, in a game whose bots can learn."""
        return b""

    @property
    def is_trained_for(self) -> bool:
        """Whether these are the very rules on which that network was trained."""
        return False

    def changed(self, settings: Mapping[str, object]) -> "Setup":
        """The same game with these settings on top. None unsets one.

        `ship.NAME.COLUMN` is a cell of the `unit_table`.
        """
        return self._remade(overlay(self._typed, flatten(settings)))

    @property
    def keeps_luck(self) -> bool:
        return self.luck_weights is not None

    @property
    def twin(self) -> "tuple[Setup, str] | None":
        """Other rules that give the very same results, except where that field of a result is true.

        It need not hold for a bot that imagines games, and so foresees the difference.
        """
        return None

    def without_luck(self) -> "Setup":
        """The same games, a little sooner, for whoever wants only what happened in them."""
        raw = copy(self)
        raw.luck_weights = None
        return raw

    def remixed(self, mix: Mapping[str, int]) -> "Setup":
        """The same game with this deck."""
        return self

    def head_to_head(self) -> "Setup":
        """The same game for two sides."""
        return self

    def bot(self, name: str | Callable[..., object]) -> Bot:
        """The bot of that name, in that file or made of that function; or an `InputError`."""
        return self.bots.find_bot(name, self.python_seconds)

    @property
    def why_interpreted(self) -> str:
        """What keeps the game itself from being compiled, if anything does."""
        return ""

    def leaks(self, schedule: Schedule) -> tuple[int, list[str]]:
        """If its secrets are declared: the decisions tried with other ones, and what differed."""
        return 0, []

    def can_compile(self, bots: Iterable[Bot]) -> bool:
        return not self.why_interpreted and all(bot.function is None for bot in bots)

    def load_engine(self, bots: Sequence[Bot], on_compile: Callable[[], None]) -> None:
        """Get the compiled code ready, if these bots need it."""
        if self.can_compile(bots) or any(bot.rollouts for bot in bots):
            self.driver.compiled.load(on_compile)

    def play(self, schedule: Schedule, *, compiled: bool = True) -> Outcomes:
        """Play the batch. Compiled, it releases the GIL; interpreted, it gives the same result.

        A schedule that holds a user's function is always interpreted.
        """
        if compiled and self.can_compile(schedule.bots):
            results, lessons = play_compiled(self, schedule)
            return replace(self.outcomes_of(results), lessons=lessons)
        return self.outcomes_of(self.interpret(schedule))

    def interpret(self, schedule: Schedule) -> Records:
        return interpret(self, schedule)

    def play_interpreted(self, play: Callable[[], None], game: Schedule) -> None:
        """Call `play`, which plays that one game."""
        play()

    def watch(self, schedule: Schedule) -> tuple[Outcomes, list[Details]]:
        """Play a schedule of one game without compiling, and return its journal's events too."""
        journal = self._journal()
        try:
            return self.outcomes_of(interpret(self, schedule, journal.record)), journal.events
        except InputError as error:
            error.events = journal.events  # type: ignore[attr-defined]
            raise

    @cached_property
    def engine_rules(self) -> Any:
        return self._engine_rules()

    @cached_property
    def rules_record(self) -> NDArray[np.void]:
        """The same, for compiled code."""
        return to_records(type(self.engine_rules), [self.engine_rules])

    def new_match(self) -> Any:
        """A match under these rules, as dataclasses, waiting for the driver's `begin`."""
        match = self.blank_match(*self.board)
        copy_into(match.game.table.rules, self.engine_rules)
        if self.keeps_luck:
            match.game.luck.is_kept = True
        return match

    def engine_rosters(self, fleets: NDArray[np.int64]) -> NDArray[np.int64]:
        """A schedule's `fleets`, fixed or bought, checked and laid out as the engine needs."""
        return fleets

    def forbidden_bits(self, names: Iterable[str]) -> int:
        bits = {ability.name: int(bit) for bit, ability in self.ability_bits.items()}
        for name in set(names) - bits.keys():
            raise unknown("ability", name, bits)
        return sum(bits[name] for name in set(names))

    def style(self, bot: Bot) -> Any:
        """The bot as the engine's record. One that chooses in Python has the tuned policy."""
        policy = Policy.__members__.get(bot.policy.upper(), Policy.TACTICIAN)
        forbidden = self.forbidden_bits(bot.forbidden)
        return self.driver.style(policy=policy, forbidden=forbidden, weights=self._weights(bot))

    def chooser(self, bot: Bot) -> Chooser:
        """For one interpreted game, so that a user's bot starts each with an empty memory."""
        if bot.function is not None:
            return Host(bot.name, bot.function, self)
        return self.driver.choose

    def _weights(self, bot: Bot) -> Any:
        return self.bots.files.weights(*bot.weights)


def typed_settings(settings: Mapping[str, object]) -> dict[str, object]:
    """By dotted key, without those that are unset."""
    return {key: value for key, value in flatten(settings).items() if value is not None}


@dataclass(frozen=True)
class Game:
    """A game before any rules are chosen."""

    name: str
    title: str
    credit: str
    """A sentence that names the game's author."""
    words: Words
    version: str
    """See `game_version`."""
    make_setup: Callable[[Mapping[str, object], Sequence[Any], int], Setup]
    """From the settings, the units, and the number of fleets that the user named."""
    load_units: Callable[[Mapping[str, object], Path | None], "Loaded[Tabled]"]
    """Its units under those settings, with a user's table laid over them; or an `InputError`."""
    takes_table: bool = True
    """Whether its units have figures that `--ships` can change."""
    notice: str = ""
    """What every result must tell its reader, such as that the board is our invention."""
    ladder: Sequence[str] = (TUNED, "greedy", "random")
    """The bots that are set against each other when none is named, the strongest first."""
    beginner: str = "greedy"
    styles: Sequence[str] = (TUNED, "greedy")
    """The fast bots that play to win, each in its own way."""
    description: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """Of a designer's own: what its results record, to be compared without its code."""
    package: str = ""
    """Where its `studies` and `replay` are, if not in a folder of its own."""

    @property
    def skilled(self) -> Sequence[str]:
        """The ladder, as far down as the beginner."""
        return self.ladder[: list(self.ladder).index(self.beginner) + 1]

    def configure(
        self, settings: Mapping[str, object], ships: Path | None = None, fleets_named: int = 0
    ) -> Setup:
        """Check the settings (dotted keys; text or typed values). Never compiles."""
        units = self.load_units(settings, ships).units if self.takes_table or ships else ()
        return self.make_setup(settings, units, fleets_named)

    def load_engine(
        self, setups: Sequence[Setup], bots: Sequence[Bot], on_compile: Callable[[], None]
    ) -> None:
        """`on_compile` is called first for each part that is not in the cache."""
        for setup in setups:
            setup.load_engine(bots, on_compile)


def game_version(file: str) -> str:
    """A hash of all that can change how a game goes, in the kit and in that file's folder."""
    folders = [Path(__file__).parent, Path(file).parent]
    return source_hash(folders, without=("studies", "replay", "sheet"))
