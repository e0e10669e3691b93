"""The state of a game: the table that everyone sees, each team's secrets, and the counts."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum

from sim.engine.records import part, python_only, slots
from sim.engine.streams import Stream

from ..options import MAX_COLONY, SLOTS, Options
from .pieces import MOST_HP, NOWHERE, SHIPS, START, SWEEPER, Team

SEATS = 2
REPAIR_COST = 2


class Step(IntEnum):
    """The parts of a round, in order."""

    DRONES = 0
    MOTHERS = 1
    ATTACKS = 2
    JUMPS = 3
    FIGHTS = 4
    OVER = 5


class Ending(IntEnum):
    LANDED = 0
    CAPPED = 1


@dataclass(slots=True)
class Rules(Options):
    """The options, and all that follows from them, as data: changing a value never recompiles."""

    ports: int = 0  # type: ignore[assignment]
    asteroids: int = 0  # type: ignore[assignment]
    slot_values: list[int] = slots(int, SLOTS)
    second_lands_first: bool = False
    landings_alternate: bool = False
    leash_per_move: bool = False
    first_arrival_jumps: bool = False
    open_orders: bool = False
    points_accumulate: bool = False
    pay_this_round: bool = False
    stop_ahead: list[int] = slots(int, MAX_COLONY + 1)
    """By space: the furthest that terrain lets one move go."""
    stop_behind: list[int] = slots(int, MAX_COLONY + 1)
    trip: list[int] = slots(int, MAX_COLONY + 1)
    """By space: the rounds that an unopposed mother ship needs to land."""
    odds: list[float] = slots(float, (MOST_HP + 1) ** 2)
    """That so many hit points beat so many, with fair throws."""


@dataclass(slots=True)
class Table:
    rules: Rules = part(Rules)
    teams: list[Team] = slots(Team, SEATS)
    round_number: int = 0
    first: int = 0
    """The seat that goes first in this round."""
    step: int = Step.DRONES
    turn: int = 0
    """How many teams are done with this step."""
    seat: int = 0
    """Who is to act."""
    landed: int = 0
    engaged: int = 0
    """The asteroid spaces on which an attack has got through this round."""
    fight: int = NOWHERE
    fought: int = 0


@dataclass(slots=True)
class Secrets:
    """What only one team knows."""

    scout: int = START
    mine: int = NOWHERE
    bank: int = 0
    """Points for abilities in this round."""
    saved: int = 0
    """This round's unused points."""
    # The orders, from when they are written until they are carried out.
    goals: list[int] = slots(int, SHIPS)
    leader: int = SWEEPER
    uses: int = 0
    laying: int = NOWHERE


@dataclass(slots=True)
class SeatResult:
    score: int = 0
    actions: int = 0
    mother_score: int = 0
    mother_round: int = 0
    """In which she landed, or 0."""
    first_home: int = 0
    behind_at_halfway: int = 0
    fights_won: int = 0
    throws_won: int = 0
    retreats: int = 0
    drones_disabled: int = 0
    mines_laid: int = 0
    mines_met: int = 0
    disarms: int = 0
    aid_jumps: int = 0
    self_repairs: int = 0
    cloaks: int = 0
    defends: int = 0


@dataclass(slots=True)
class GameResult:
    seats: list[SeatResult] = slots(SeatResult, SEATS)
    rounds: int = 0
    ending: int = Ending.LANDED
    fights: int = 0
    throws: int = 0
    """Tied ones included."""
    past_halfway: bool = False


@dataclass(slots=True)
class GameState:
    table: Table = part(Table)
    secrets: list[Secrets] = slots(Secrets, SEATS)
    throws: Stream = part(Stream)
    mine_throws: list[Stream] = slots(Stream, SEATS)
    flips: list[Stream] = slots(Stream, SEATS)
    result: GameResult = part(GameResult)
    watcher: Callable[..., None] | None = python_only()
