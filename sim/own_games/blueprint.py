"""The blueprint: what a designer's class declares, checked and sorted."""

import inspect
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from sim import kit
from sim.inputs.errors import InputError, unknown
from sim.kit.declarations import ROLE, Option, State

MOST_PLAYERS, MOST_UNITS = 8, 32
PLAYERS, BUDGET = "players", "points"
FREE_BOTS = ("random", "greedy", "tactician", "search", "expert")
_ABOUT_THE_GAME = ("title", "credit", "score_name", "sides", "units")
_TO_WRITE = ("moves", "set_up", "start_round", "start_turn", "reveal", "end_round")
_TO_SET = (*_ABOUT_THE_GAME, PLAYERS, "move_cap", "seconds_per_move", "first_seat", "at_once")
_COLUMNS = ("play", "deal", "player", "team", "bot", "win_share", "rounds", "actions", "ending")
_METRICS = ("minutes", "margin", "ties", "first_seat_edge", "capped")


@dataclass(frozen=True)
class Blueprint:
    cls: type[kit.Game]

    def check(self) -> None:
        if fault := next(self._faults(), None):
            raise InputError(f"In the class {self.cls.__name__}, {fault}")

    @cached_property
    def declared(self) -> dict[str, Any]:
        """The options and the state, the kit's own first. A name in capitals is a constant."""
        found = {n: v for base in self.cls.__mro__[-2::-1] for n, v in vars(base).items()}
        return {
            name: value
            for name, value in found.items()
            if not (name.startswith("__") or name.isupper() or hasattr(value, "__get__"))
            if not inspect.isclass(value) and name not in (*_ABOUT_THE_GAME, "_watcher")
        }

    @cached_property
    def options(self) -> dict[str, Option]:
        players = self.declared[PLAYERS]
        fixed = Option(players, "How many play", players, players)
        found = {n: each for n, each in self.declared.items() if isinstance(each, Option)}
        own = {name: each for name, each in found.items() if name not in vars(kit.Game)}
        return {PLAYERS: found.get(PLAYERS, fixed)} | own | found | self._set_plainly()

    def _set_plainly(self) -> dict[str, Option]:
        """The kit's options to which the class gives another value, and nothing else."""
        ours = ((n, each) for n, each in vars(kit.Game).items() if isinstance(each, Option))
        return {
            name: Option(self.declared[name], usual.meaning, usual.low, usual.high)
            for name, usual in ours
            if not isinstance(self.declared[name], Option)
        }

    @cached_property
    def state(self) -> dict[str, State]:
        return {
            name: each if isinstance(each, State) else State(each)
            for name, each in self.declared.items()
            if name not in self.options
        }

    @property
    def own_state(self) -> dict[str, State]:
        return {name: each for name, each in self.state.items() if name not in vars(kit.Game)}

    @property
    def tallies(self) -> dict[str, State]:
        return {name: each for name, each in self.state.items() if each.meaning}

    @cached_property
    def bots(self) -> dict[str, Callable[..., Any]]:
        """The designer's strategies and ratings, in the order that they are written."""
        found = {n: v for base in self.cls.__mro__[::-1] for n, v in vars(base).items()}
        return {name: each for name, each in found.items() if hasattr(each, ROLE)}

    @property
    def most_players(self) -> int:
        return int(self.options[PLAYERS].high or 0)

    @property
    def title(self) -> str:
        return self.cls.title or _spaced(self.cls.__name__)

    @property
    def unit_name(self) -> str:
        return _spaced(type(self.cls.units[0]).__name__).lower() if self.cls.units else "unit"

    def _faults(self) -> Iterator[str]:
        yield from self._name_faults()
        if self.cls.moves is kit.Game.moves:
            yield "there is no method moves. Add one that yields each legal move."
        for name, option in self.options.items():
            yield from _option_faults(name, option)
        if not 2 <= (self.options[PLAYERS].low or 0) <= self.most_players <= MOST_PLAYERS:
            yield f"players must be from 2 to {MOST_PLAYERS}."
        if self.cls.sides and len(set(self.cls.sides)) != self.most_players:
            yield f"sides must give each of the {self.most_players} seats a name of its own."
        for name, state in self.state.items():
            yield from _secrecy_faults(name, state, self.state)
        yield from self._unit_faults(self.cls.units)

    def _name_faults(self) -> Iterator[str]:
        own = (n for base in self.cls.__mro__ if base not in kit.Game.__mro__ for n in vars(base))
        for name in own:
            is_ours = name in vars(kit.Game) and not name.startswith("__")
            if is_ours and name not in (*_TO_WRITE, *_TO_SET):
                yield f"'{name}' is the kit's own. Give yours another name."
        for name in (name for name in self.bots if name in FREE_BOTS):
            yield f"'{name}' is one of the kit's bots. Give yours another name."
        for name in self.tallies.keys() & {*_COLUMNS, *_METRICS, f"{self.cls.score_name}s"}:
            yield f"every game has a figure called '{name}'. Give your tally another name."
        for name in (*self.options, *self.bots):
            if name != name.lower():
                yield f"write '{name}' in small letters, as it will be typed in commands."

    def _unit_faults(self, units: Sequence[Any]) -> Iterator[str]:
        if not units:
            return
        if len({type(unit) for unit in units}) > 1 or not isinstance(units[0], kit.Unit):
            yield "the units must all be of one class, which is a subclass of kit.Unit."
        if len({unit.name.casefold() for unit in units}) < len(units) or len(units) > MOST_UNITS:
            yield f"there may be up to {MOST_UNITS} units, each with a name of its own."
        if BUDGET not in self.options:
            yield f'units need a budget. Add {BUDGET} = kit.option(10, "To spend", 1, 30).'
        for name, figure in units[0]._figures.items():
            yield from _option_faults(name, figure)
            if figure.choices or not isinstance(figure.default, int):
                yield f"the units' figure '{name}' must be a whole number or a switch."


def _option_faults(name: str, option: Option) -> Iterator[str]:
    default, low, high = option.default, option.low, option.high
    if option.choices:
        if default not in option.choices or len({type(each) for each in option.choices}) > 1:
            yield f"the choices of '{name}' must be all words or all numbers, and hold {default!r}."
        if any(not re.fullmatch(r"[^\W_A-Z]+(-[^\W_A-Z]+)*", str(each)) for each in option.choices):
            yield f"write the choices of '{name}' in small letters and hyphens, as in 'last-seat'."
    elif not isinstance(default, int | float):
        yield f"the option '{name}' must be a number or a switch, or have choices=[...]."
    elif not isinstance(default, bool) and (low is None or high is None):
        yield f"the option '{name}' needs its least and its most, after its meaning."
    elif low is not None and high is not None and not low <= default <= high:
        yield f"the option '{name}' is {default}, which is not from {low} to {high}."


def _secrecy_faults(name: str, state: State, every: Mapping[str, State]) -> Iterator[str]:
    if state.seen_by == "all":
        return
    if not (state.among or isinstance(state.start, list)):
        yield f"say what '{name}' could be, so that bots can guess it: among=range(6), say."
    if state.among and state.drawn_from:
        yield f"'{name}' has both among and drawn_from. Keep one."
    decks = [n for n, each in every.items() if each.seen_by != "all" and not each.drawn_from]
    if state.drawn_from and state.drawn_from not in decks:
        yield f"'{name}' is drawn from no hidden list. {unknown('list', state.drawn_from, decks)}"


def _spaced(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
