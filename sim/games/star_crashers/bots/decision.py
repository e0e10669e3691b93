"""A decision of `expert`'s or `search`'s: its options, and what is worked out for them."""

from dataclasses import dataclass

from sim.engine.records import part, slots
from sim.kit.bots.network import MOST_OPTIONS, Cues

from ..rules.pieces import NOBODY
from ..rules.state import MAX_SHIPS
from .chart import ROWS


@dataclass(slots=True)
class Option:
    """An action, and the plan that the ship goes on with after it."""

    verb: int = 0
    ship: int = NOBODY
    target: int = NOBODY
    extra: int = NOBODY
    x: float = 0.0
    y: float = 0.0
    heading: int = NOBODY
    en_route: int = NOBODY
    blip: int = NOBODY
    """The one that it is about: its heading, or that which it marks or escapes to."""
    worth: float = 0.0
    """What `tactician` makes of a venture, or of an effect."""
    score: float = 0.0
    """What the network makes of it."""
    is_strange: bool = False
    """Whether it is of a kind that the network has never met."""
    total: float = 0.0
    is_in_doubt: bool = False
    """For `search`: its score and its rollouts' gains together, and whether it may yet be best."""


@dataclass(slots=True)
class Presence:
    """How near some ships are to each blip of the chart."""

    in_one: list[float] = slots(float, ROWS)
    in_two: list[float] = slots(float, ROWS)
    """How many of them it is one move from, and at most two."""
    attention: list[float] = slots(float, ROWS)
    """Each ship shares out 1 among the blips, the nearer getting more."""
    guns: list[float] = slots(float, ROWS)
    tools: list[float] = slots(float, ROWS)
    """The dice to shoot and the chances to repair of those that are one move away."""
    ships: int = 0


@dataclass(slots=True)
class Outlook:
    """Who could get to each blip."""

    rivals: Presence = part(Presence)
    waiting: Presence = part(Presence)
    finished: Presence = part(Presence)
    """The acting ship's friends, by whether they have acted this turn."""
    hidden: list[int] = slots(int, ROWS)
    open: list[int] = slots(int, ROWS)
    """1 for each blip that is face down, and for each that is open."""
    live: list[float] = slots(float, ROWS)
    """Their sum."""
    free: list[int] = slots(int, ROWS)
    """From `ALL_FREE` for such a blip that has nobody's attention, down to 0."""
    enemies: int = 0
    enemy_rows: list[int] = slots(int, ROWS)
    pull: list[float] = slots(float, ROWS)
    """Room for one ship's attention."""
    surveyed: int = 0
    """The mind's `surveys` when the rivals were plotted."""
    plotted: list[int] = slots(int, MAX_SHIPS)
    """By ship, the same for when it was plotted among the finished."""
    ship: int = NOBODY
    """The one whose friends are plotted."""


@dataclass(slots=True)
class Decision:
    count: int = 0
    options: list[Option] = slots(Option, MOST_OPTIONS)
    """The first is `tactician`'s."""
    is_order: bool = False
    """Whether it is of which ship acts next. Its options then name only their ships."""
    situation: Cues = part(Cues)
    cues: Cues = part(Cues)
    outlook: Outlook = part(Outlook)
