"""A bot's mind: its policy, its weights, its own chance and room to work."""

from dataclasses import dataclass

from sim.engine.kernels import inlined_kernel
from sim.engine.records import part, slots
from sim.engine.streams import MASK, Stream, next_word
from sim.kit.bots.policies import MOST_WEIGHT, Policy
from sim.kit.tuning import Tuning

from ..options import MAX_POOL, SLOTS
from ..rules.pieces import SHIPS
from ..rules.state import SEATS

ROW = MAX_POOL + 2
"""A drone's prices run from nothing to the whole pool and a mine."""


@dataclass(slots=True)
class Weights:
    """What steers `tactician`, in an arbitrary unit. The defaults are the guess before tuning."""

    # The race
    mother_round: float = 3.0  # A round off the mother ship's trip
    mother_space: float = 1.5  # A space of her progress
    sweeper_space: float = 0.6  # A space for the Minesweeper
    support_space: float = 0.5  # A space for the Support
    scout_space: float = 0.4  # A space for the Scout
    lag: float = 0.1  # Cost of each space that a drone is behind the mother ship
    home_stretch: float = 0.3  # More for each space, near the end
    asteroid: float = 1.0  # Moving a drone onto asteroids
    port: float = 0.2  # Moving a drone onto a port
    first_saved: float = 1.0  # The first unused point
    second_saved: float = 0.3  # The second
    whim: float = 0.3  # The size of the noise on each move
    # Where drones stand
    block: float = 0.3  # Where the enemy mother ship is heading
    exposure: float = -0.2  # Elsewhere on her way
    escort: float = 0.2  # Where its own mother ship is heading
    pounce: float = 0.0  # Where an enemy is sure to be
    crowd: float = -0.2  # Where an enemy is likely to be
    # Mines and other abilities
    mine_now: float = 1.0  # A mine, by this round's harm to the enemy mother ship
    mine_ahead: float = 1.0  # A mine ahead of her
    mine_drones: float = 0.5  # For each enemy drone behind it
    mine_bias: float = 0.0  # Any mine
    mine_fear: float = 1.0  # Cost of meeting a mine
    disarm: float = 1.0  # Disarming, for each ship behind the mine
    self_repair: float = 1.0  # The Support repairing itself
    cloak: float = -0.5  # It cloaks if this and the next two add up to more than 0
    cloak_exposed: float = 1.0  # Where an enemy may come
    cloak_risk: float = 0.0  # By the chance that the Scout would lose a fight, near the end
    # Fights
    attack: float = 1.0  # What a fight may win
    caution: float = 1.0  # What a fight may lose
    drone_loss: float = 1.5  # A disabled drone
    sweeper_loss: float = 0.5  # More, for the Minesweeper
    threat: float = 0.3  # A fight that the other mother ship may start
    pull: float = 0.5  # A space gained by a jump
    defend: float = 0.0  # A leaning to Defend
    aid: float = 0.0  # A leaning to aid in a fight
    guard: float = 0.0  # A leaning to face an ally's mine
    flip: float = 0.0  # A leaning to attack in asteroids
    # Landing
    expect_rush: float = 0.7  # The forecast in which the enemy lands at once
    wary: float = 0.3  # The worse forecast
    haste: float = 0.02  # Each drone landed now


TUNING = Tuning(
    least_scale=0.5,
    limits={
        # Against opponents that do not learn, tuning would remove the noise that people would need.
        "whim": (0.2, MOST_WEIGHT),
        # Few games turn on landing, so these could drift to where they lose their meaning.
        "expect_rush": (0, 1),
        "wary": (0, 1),
        "haste": (-1, 0),
    },
)


@dataclass(slots=True)
class Style:
    policy: int = Policy.RANDOM
    forbidden: int = 0
    weights: Weights = part(Weights)


@dataclass(slots=True)
class Mind:
    """A bot's style and working memory. Only `rng` is carried from one decision to the next."""

    style: Style = part(Style)
    rng: Stream = part(Stream)
    goals: list[int] = slots(int, SHIPS)
    # By drone and price: the best move's worth, its goal, and where it lays a mine.
    worths: list[float] = slots(float, SHIPS * ROW)
    choices: list[int] = slots(int, SHIPS * ROW)
    mines: list[int] = slots(int, ROW)
    top_price: list[int] = slots(int, SHIPS)
    # By seat: its drones, nearest to the Colony first, with the rounds until each can land.
    queue: list[int] = slots(int, SLOTS)
    costs: list[int] = slots(int, SLOTS)
    due: list[int] = slots(int, SLOTS)
    queued: list[int] = slots(int, SEATS)
    times: list[int] = slots(int, SLOTS)


@inlined_kernel
def jitter(mind: Mind) -> float:
    """A little noise, so that secret orders cannot be foreseen."""
    return mind.style.weights.whim * (next_word(mind.rng) * (1 / (MASK + 1.0)))
