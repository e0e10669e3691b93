"""What an effect is, as the engine holds it, and what effects leave behind in a game."""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from sim.engine.records import part, slots

from .pieces import NOBODY, UNLIMITED

MAX_EFFECTS = 24
MAX_STEPS = 96
"""Of all the effects together."""
MAX_BROUGHT = 32
"""The blips and ships that effects can add in one game."""
MAX_BOOSTS = MAX_TALLIES = 512
MAX_PENDING = 256
LONGEST_CHAIN = 3
"""An effect can set off a second, and that one a third, which sets off no more."""
ANYWHERE = 1e6
"""A reach, in inches."""


class When(IntEnum):
    ACTION = 0
    ALWAYS = 1

    # Once for each player.
    GAME_START = 2
    TURN_START = 3
    TURN_END = 4
    GAME_END = 5

    ENEMY_TURN = 6

    # What a ship does or suffers. That ship is the *doer*.
    FLIPPED = 7
    RESOLVED = 8
    MOVED = 9
    SHOT = 10
    RAMMED = 11
    MISSED = 12
    DEFENDED = 13
    HIT_DONE = 14
    HIT_TAKEN = 15
    CRIPPLED = 16
    KILL = 17
    REPAIRED = 18


class Who(IntEnum):
    TARGET = 0
    """For a step: whoever the effect's target is."""
    SELF = 1
    THAT_SHIP = 2
    OTHER_SHIP = 3

    # Sorts of piece, within reach.
    OWN_SHIP = 4
    RIVAL_SHIP = 5
    SHIP = 6
    ENEMY = 7
    SHIP_OR_ENEMY = 8
    BLIP = 9

    # Players.
    YOU = 10
    RIVAL = 11
    PLAYER = 12
    LEADER = 13
    TRAILER = 14


class Pick(IntEnum):
    ALL = 0
    NEAREST = 1
    CHOSEN = 2


class Trait(IntEnum):
    """What a filter can ask of a ship. Each is a bit."""

    DAMAGED = 1
    CRIPPLED = 2
    TRAPPED = 4
    DOCKED = 8
    IN_COVER = 16
    ALONE = 32
    SMALL = 64
    CARRYING = 128
    MOVED = 256
    ATTACKED = 512
    LEADING = 1024
    TRAILING = 2048
    SELF = 4096


class Deed(IntEnum):
    CREDITS = 0
    STEAL = 1
    ATTACK = 2
    DAMAGE = 3
    REPAIR = 4
    SHIELD = 5
    ACTIONS = 6
    PUSH = 7
    PULL = 8
    MOVE = 9
    DRIFT = 10
    TELEPORT = 11
    SCAN = 12
    FREE = 13
    LAY = 14
    LAUNCH = 15
    GAIN = 16
    LOSE = 17
    DISCARD = 18

    # Boosts: each changes a figure for a while.
    DICE = 19
    SHOOT = 20
    DEFEND = 21
    RAM = 22
    REPAIR_DICE = 23
    ESCAPE = 24
    SPEED = 25
    RANGE = 26
    HULL = 27
    HIDE = 28
    LURE = 29


class Destination(IntEnum):
    RANDOM = 0
    STARBASE = 1
    BLIP = 2
    TWIN = 3
    SELF = 4
    TARGET = 5
    SWAP = 6


class Times(IntEnum):
    ONCE = 0
    SUCCESS = 1
    TARGET = 2


class Lasts(IntEnum):
    ROUND = 0
    TURN = 1
    GAME = 2


class Until(IntEnum):
    """When a boost ends. A seat's number stands for the start of its next turn."""

    ENEMY_TURN = 4
    TURN_END = 5
    OUT_OF_REACH = 6


class Skill(IntEnum):
    """The dice of its own that a ship can roll for an effect."""

    NONE = 0
    OWN = 1
    SHOOT = 2
    DEFEND = 3
    RAM = 4
    REPAIR = 5
    ESCAPE = 6


class Counted(IntEnum):
    """For whom an effect's uses are counted."""

    BEARER = 0
    PLAYER = 1
    SHIP = 2


@dataclass(slots=True)
class Filter:
    needs: int = 0
    forbids: int = 0
    """Both have a bit for each `Trait`."""
    models: int = 0
    blip_types: int = 0
    """A bit for each that is named. With none, any will do."""
    all_but: bool = False


@dataclass(slots=True)
class Step:
    deed: int = Deed.CREDITS
    amount: int = 0
    """A distance is in hundredths of a stick."""
    which: int = 0
    """The type of blip, the model, the effect or the `Destination` that the deed names."""
    on: int = Who.TARGET
    times: int = Times.ONCE
    lasts: int = Lasts.ROUND
    on_failure: bool = False
    low: int = 0
    high: int = 0
    """If above 0, the step goes by the best die, whether or not the roll succeeds."""
    worth: float = 0.0
    """For bots: its usual worth in credits, to whoever it is done to."""


@dataclass(slots=True)
class Effect:
    when: int = When.ACTION
    is_rule: bool = False
    by: int = Who.SELF
    doer: Filter = part(Filter)
    about: Filter = part(Filter)
    first_round: int = 1
    every: int = 1

    takes: int = 1
    price: int = 0
    uses: int = UNLIMITED
    each_round: bool = False
    counted: int = Counted.BEARER

    target: int = Who.THAT_SHIP
    pick: int = Pick.ALL
    reach: float = ANYWHERE
    only: Filter = part(Filter)
    reaches_all: bool = False
    """Whether its targets include trapped and carried ships."""

    dice: int = 0
    skill: int = Skill.NONE
    needs: int = 0
    against: int = 0
    against_target: bool = False

    first_step: int = 0
    end_step: int = 0
    discards: bool = False
    """Whether it can use up its bearer."""
    to_visitor: float = 0.0
    """For bots: its usual worth in credits to a ship that comes within its reach."""


class Occasion(NamedTuple):
    """One going-off of an effect. All but the first and `seat` are ships, or `NOBODY`."""

    effect: int
    bearer: int
    doer: int
    other: int
    seat: int
    """The player whom the effect calls "you"."""
    chosen: int


@dataclass(slots=True)
class Boosts:
    """The changes to figures that are still to be undone. Columns are quicker to build."""

    ship: list[int] = slots(int, MAX_BOOSTS)
    deed: list[int] = slots(int, MAX_BOOSTS)
    amount: list[int] = slots(int, MAX_BOOSTS)
    until: list[int] = slots(int, MAX_BOOSTS)
    effect: list[int] = slots(int, MAX_BOOSTS)


@dataclass(slots=True)
class Tallies:
    """How often each limited effect has been used, by whom, and in which round it last was."""

    key: list[int] = slots(int, MAX_TALLIES)
    uses: list[int] = slots(int, MAX_TALLIES)
    round_number: list[int] = slots(int, MAX_TALLIES)


@dataclass(slots=True)
class Pending:
    """What has happened and may yet set effects off. It is empty whenever a player decides."""

    count: int = 0
    chain: int = 0
    """How many effects led to what is happening now."""
    when: list[int] = slots(int, MAX_PENDING)
    doer: list[int] = slots(int, MAX_PENDING)
    other: list[int] = slots(lambda: NOBODY, MAX_PENDING)
    blip_type: list[int] = slots(lambda: NOBODY, MAX_PENDING)
    chains: list[int] = slots(int, MAX_PENDING)
