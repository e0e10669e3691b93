"""A skirmish as a user's Python bot sees it. Squares are (column, row), each from 1."""

from dataclasses import dataclass

from sim.kit.bots.views import Facts, View

from .rules import action as engine
from .rules import grid, state
from .rules.action import TIGHT, Verb
from .rules.state import NOBODY, Step

Square = tuple[int, int]
ORDERS, SHELTERS = (None, "move_it", "fire", "charge"), ("open", "cover", "fortified")


@dataclass(frozen=True, repr=False)
class Figure(Facts):
    """It has no `square` before it is deployed, or while it is hidden from you."""

    name: str
    life: int
    square: Square | None


@dataclass(frozen=True, repr=False)
class Unit(Facts):
    """`figures` are those that live, by number."""

    seat: int
    figures: dict[int, Figure]
    ready: bool
    hidden: bool
    dug_in: bool
    watching: bool
    immobilised: bool


@dataclass(frozen=True, repr=False)
class Action(Facts):
    """`unit` is your own to deploy or activate, or the enemy's to close with, assault or shoot.
    A `formation` is tight or loose, and an `order` is move_it, fire or charge. `victim` is for
    snipers. A `reckless` unit fires even where friends would be hit."""

    verb: str
    unit: int | None = None
    square: Square | None = None
    formation: str | None = None
    order: str | None = None
    heavy_target: int | None = None
    victim: int | None = None
    reckless: bool | None = None


class SkirmishView(View):
    """Squares count from 1. Only those within one move of the unit are listed."""

    __slots__ = ()

    @property
    def step(self) -> str:
        """choose_deployment, deploy, choose_turn, activate or act."""
        return Step(self._table.step).name.lower()

    @property
    def scores(self) -> dict[int, int]:
        """By seat."""
        return {seat: army.score for seat, army in enumerate(self._table.armies, 1)}

    @property
    def units(self) -> dict[int, Unit]:
        """Those that live, by number."""
        units = enumerate(self._table.units[: self._table.unit_count])
        return {number: self._unit(unit) for number, unit in units if unit.alive}

    @property
    def acting(self) -> int | None:
        """The number of the unit that is acting."""
        return self._table.now.unit if self._table.step == Step.ACT else None

    def shelter(self, square: Square) -> str:
        """open, cover or fortified."""
        return SHELTERS[int(self._table.ground.spots[grid.square_at(*square)].shelter)]

    def _unit(self, unit: state.Unit) -> Unit:
        is_seen = unit.seat == self._seat or not unit.hidden
        figures = {
            n: Figure(self._names[each.model], each.life, _place(each.square) if is_seen else None)
            for n, each in enumerate(self._table.figures[unit.first : unit.end], unit.first)
            if each.life > 0
        }
        return Unit._of(unit, seat=unit.seat + 1, figures=figures)

    def _worded(self, action: engine.Action) -> Action:
        verb, square, manner = Verb(action.verb), _place(action.square), action.manner
        numbers = action.unit, action.heavy_target, action.victim
        unit, heavy_target, victim = (None if each == NOBODY else each for each in numbers)
        formation = None if square is None else "tight" if manner == TIGHT else "loose"
        order = ORDERS[manner] if verb == Verb.ACTIVATE else None
        reckless = bool(manner) if verb == Verb.SHOOT else None
        word = verb.name.lower()
        return Action(word, unit, square, formation, order, heavy_target, victim, reckless)


def _place(square: int) -> Square | None:
    return None if square == grid.NOWHERE else (grid.column(square), grid.row(square))
