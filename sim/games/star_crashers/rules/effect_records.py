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
MAX_TOKENS, TOKEN_BITS = 8, 7
"""Kinds of token, whose counts are packed into one number."""
LONGEST_CHAIN = 3
"""An effect can set off another, and that one a third, which sets off no more."""
ANYWHERE = 1e6
"""A reach, in inches."""
PLANET = 2.0
"""The least radius of scenery that is a planet. Smaller pieces are asteroids."""
MOST_COUNTED_DICE = 12


class When(IntEnum):
    ACTION = 0
    ALWAYS = 1

    # Once for each player.
    GAME_START = 2
    TURN_START = 3
    TURN_END = 4
    GAME_END = 5

    ENEMY_TURN = 6
    ROUND_END = 7

    # What a ship does or suffers. That ship is the *doer*.
    FLIPPED = 8
    RESOLVED = 9
    MOVED = 10
    SHOT = 11
    RAMMED = 12
    MISSED = 13
    DEFENDED = 14
    HIT_DONE = 15
    HIT_TAKEN = 16
    CRIPPLED = 17
    KILL = 18
    REPAIRED = 19
    FAILED = 20

    # These two go off at once, before the dice are rolled.
    ATTACKING = 21
    DEFENDING = 22


class Who(IntEnum):
    TARGET = 0
    """For a step: whoever the effect's target is."""
    SELF = 1
    THAT_SHIP = 2
    OTHER_SHIP = 3
    MARKED_SHIP = 4

    # Sorts of piece, within reach.
    OWN_SHIP = 5
    RIVAL_SHIP = 6
    SHIP = 7
    ENEMY = 8
    SHIP_OR_ENEMY = 9
    BLIP = 10

    # Players.
    YOU = 11
    RIVAL = 12
    PLAYER = 13
    LEADER = 14
    TRAILER = 15
    NEXT_PLAYER = 16


class Pick(IntEnum):
    ALL = 0
    NEAREST = 1
    CHOSEN = 2
    FURTHEST = 3
    RANDOM = 4


class Trait(IntEnum):
    """What a filter can ask of a ship. Each is a bit."""

    DAMAGED = 1
    CRIPPLED = 2
    TRAPPED = 4
    DOCKED = 8
    BY_SCENERY = 16
    ALONE = 32
    SMALL = 64
    CARRYING = 128
    MOVED = 256
    ATTACKED = 512
    LEADING = 1024
    TRAILING = 2048
    SELF = 4096
    OUT_OF_BLIPS = 8192
    IN_SIGHT = 16384
    BIGGER = 32768
    SMALLER = 65536
    BY_PLANET = 1 << 17
    BY_ASTEROID = 1 << 18
    MARKED = 1 << 19
    OWN_SHIP = 1 << 20
    RIVAL_SHIP = 1 << 21
    ENEMY = 1 << 22


class Count(IntEnum):
    """What the game counts already. An effect reads these as it does tokens, which come first."""

    DAMAGE = MAX_TOKENS
    DICE = MAX_TOKENS + 1
    PASSENGERS = MAX_TOKENS + 2
    LOOT = MAX_TOKENS + 3
    CREDITS = MAX_TOKENS + 4
    FLEET_SHIPS = MAX_TOKENS + 5
    HIDDEN_BLIPS = MAX_TOKENS + 6


MAX_COUNTS = MAX_TOKENS + len(Count)


class Deed(IntEnum):
    CREDITS = 0
    STEAL = 1
    ATTACK = 2
    FIRE = 3
    CRASH = 4
    DAMAGE = 5
    REPAIR = 6
    SHIELD = 7
    ACTIONS = 8
    FREE_MOVE = 9
    PUSH = 10
    PULL = 11
    MOVE = 12
    DRIFT = 13
    TELEPORT = 14
    SCAN = 15
    FLIP = 16
    FREE = 17
    LAY = 18
    LAUNCH = 19
    GAIN = 20
    LOSE = 21
    DISCARD = 22
    MARK = 23
    END = 24
    ADD = 25
    REMOVE = 26
    CLEAR = 27

    # Boosts: each changes a figure for a while.
    DICE = 28
    SHOOT = 29
    DEFEND = 30
    RAM = 31
    REPAIR_DICE = 32
    ESCAPE = 33
    SPEED = 34
    RANGE = 35
    HULL = 36
    HIDE = 37
    LURE = 38
    GUARD = 39
    REROLL = 40
    NO_SHOTS = 41
    NO_RAMS = 42
    EASY_REPAIR = 43
    EASY_ESCAPE = 44


class Destination(IntEnum):
    RANDOM = 0
    STARBASE = 1
    BLIP = 2
    TWIN = 3
    SELF = 4
    TARGET = 5
    SWAP = 6
    CORNER = 7
    EDGE = 8


class Times(IntEnum):
    ONCE = 0
    SUCCESS = 1
    TARGET = 2
    COUNT = 3
    """For each token or `Count` that the bearer has."""
    THEIR_COUNT = 4


class Shows(IntEnum):
    """Which dice a step asks to show its faces."""

    BEST = 0
    ANY = 1
    NO = 2
    DOUBLES = 3


class Lasts(IntEnum):
    ROUND = 0
    TURN = 1
    GAME = 2


class Until(IntEnum):
    """When a boost ends. A seat's number stands for the start of its next turn."""

    ENEMY_TURN = 4
    TURN_END = 5
    OUT_OF_REACH = 6
    ROLLED = 7


class Skill(IntEnum):
    """The dice of its own that a ship can roll for an effect."""

    NONE = 0
    OWN = 1
    SHOOT = 2
    DEFEND = 3
    RAM = 4
    REPAIR = 5
    ESCAPE = 6
    THAT_ROLL = 7
    """No new dice, but those that it rolled in what set the effect off."""
    COUNT = 8
    """One for each token or `Count` that the bearer has."""


class Each(IntEnum):
    """For what an effect's uses are counted apart. Each is a bit."""

    PLAYER = 1
    SHIP = 2
    SCENERY = 4
    KIND = 8
    TARGET = 16


@dataclass(slots=True)
class Filter:
    needs: int = 0
    forbids: int = 0
    """Both have a bit for each `Trait`."""
    models: int = 0
    blip_types: int = 0
    """A bit for each that is named. With none, any will do."""
    all_but: bool = False
    counts: bool = False
    fewest: list[int] = slots(int, MAX_COUNTS)
    below: list[int] = slots(int, MAX_COUNTS)
    """Both by token or `Count`. A 0 asks nothing."""
    near: float = 0.0
    far: float = 0.0
    """The most and the least inches from the bearer. Likewise."""


@dataclass(slots=True)
class Step:
    deed: int = Deed.CREDITS
    amount: int = 0
    """A distance is in hundredths of a stick."""
    which: int = 0
    """The type of blip, model, effect, token or `Destination` that the deed names."""
    on: int = Who.TARGET
    times: int = Times.ONCE
    counted: int = 0
    per: int = 1
    """What `times` counts, and how many of it make one time."""
    lasts: int = Lasts.ROUND
    on_failure: bool = False
    low: int = 0
    high: int = 0
    shows: int = Shows.BEST
    """With `high` above 0, the step goes by the faces, not by the roll's success."""
    worth: float = 0.0
    """For bots: its usual worth in credits, to whoever it is done to."""


@dataclass(slots=True)
class Effect:
    when: int = When.ACTION
    is_rule: bool = False
    by: int = Who.SELF
    doer: Filter = part(Filter)
    site: int = 0
    """The `Trait` of a place where the doer must be, kept apart so that a bot can go there."""
    bearer: Filter = part(Filter)
    about: Filter = part(Filter)
    first_round: int = 1
    every: int = 1

    takes: int = 1
    price: int = 0
    uses: int = UNLIMITED
    each_round: bool = False
    for_each: int = 0
    """A bit for each `Each`. With none, its uses are counted for each bearer."""
    by_target: bool = False
    """Whether each target, or kind of target, has uses of its own."""

    target: int = Who.THAT_SHIP
    pick: int = Pick.ALL
    reach: float = ANYWHERE
    only: Filter = part(Filter)
    reaches_all: bool = False
    """Whether its targets include trapped and carried ships."""

    dice: int = 0
    """With `Skill.COUNT`, what is counted."""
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
    """One going-off of an effect. `bearer`, `doer` and `other` are ships, or `NOBODY`."""

    effect: int
    bearer: int
    doer: int
    other: int
    seat: int
    """The player whom the effect calls "you"."""
    chosen: int
    kind: int
    """That of the blip or the other ship in what set it off."""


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
    """A bit for each effect that led to what is happening now."""
    when: list[int] = slots(int, MAX_PENDING)
    doer: list[int] = slots(int, MAX_PENDING)
    other: list[int] = slots(lambda: NOBODY, MAX_PENDING)
    blip_type: list[int] = slots(lambda: NOBODY, MAX_PENDING)
    chains: list[int] = slots(int, MAX_PENDING)
    pools: list[int] = slots(int, MAX_PENDING)
    """The dice that the doer rolled in it, if any."""
    pool: int = 0
    """Those of the event whose effects are going off."""
