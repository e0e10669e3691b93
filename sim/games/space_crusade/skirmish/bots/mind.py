"""What a seat keeps to itself."""

from dataclasses import dataclass

from sim.engine.records import part, slots
from sim.engine.streams import Stream

from ...weights import Style
from ..rules.grid import NOWHERE
from ..rules.state import ARMOURS, MAX_UNITS, NOBODY, SEATS


@dataclass(slots=True)
class Summary:
    """A unit's firepower and worth, kept until it changes."""

    changes: int = NOBODY
    small: list[float] = slots(float, ARMOURS)
    heavy: list[float] = slots(float, ARMOURS)
    """The hits that its guns can expect against each armour."""
    victim: int = 0
    """The figure that it would give up first."""
    worth: float = 0.0
    """Of a hit on it."""
    points: float = 0.0


@dataclass(slots=True)
class Foe:
    """An enemy unit, as it concerns the unit whose move is being planned."""

    unit: int = 0
    small: float = 0.0
    heavy: float = 0.0
    """The points that firing at it should gain."""
    threats: list[float] = slots(float, 4)
    """The points that its fire should cost in each kind of shelter, and for staying put."""


@dataclass(slots=True)
class Plan:
    """What a unit is to do in one activation."""

    order: int = 0
    goal: int = NOWHERE
    formation: int = 0
    target: int = NOBODY
    moves: int = 0
    shoot_first: bool = False
    quiet: bool = False
    value: float = 0.0


@dataclass(slots=True)
class Mind:
    style: Style = part(Style)
    rng: Stream = part(Stream)
    summaries: list[Summary] = slots(Summary, SEATS * MAX_UNITS)
    foes: list[Foe] = slots(Foe, MAX_UNITS)
    foe_count: int = 0
    stakes: list[float] = slots(float, SEATS)
    """By seat: what a hit on it is worth beyond the points, since a wiped-out force loses."""
    advance_on: int = NOWHERE
    """The square that the unit would advance on."""
    advance_gain: float = 0.0
    """Its gain for each square of that advance."""
    restless: float = 0.0
    """From 0 to 1: how keen it is to find something to fire at."""
    plan: Plan = part(Plan)
