"""What a bot is made of: its policy, its weights, its own chance and room to work."""

from dataclasses import dataclass

from sim.engine.records import part, slots
from sim.engine.streams import Stream
from sim.games.space_race.rules.state import MAX_POOL, SEATS, SHIPS, SLOTS
from sim.kit.bots.policies import Policy

ROW = MAX_POOL + 2
"""A drone's prices run from nothing to the whole pool and a mine."""


@dataclass(slots=True)
class Weights:
    """Worths are in one arbitrary unit. The defaults are a first guess; tactician.toml is tuned."""

    # The race
    mother_round: float = 3.0
    mother_space: float = 1.5
    sweeper_space: float = 0.6
    support_space: float = 0.5
    scout_space: float = 0.4
    lag: float = 0.1
    home_stretch: float = 0.3
    asteroid: float = 1.0
    port: float = 0.2
    first_saved: float = 1.0
    second_saved: float = 0.3
    whim: float = 0.3
    # Where drones stand
    block: float = 0.3
    exposure: float = -0.2
    escort: float = 0.2
    pounce: float = 0.0
    crowd: float = -0.2
    # Mines and other abilities
    mine_now: float = 1.0
    mine_ahead: float = 1.0
    mine_drones: float = 0.5
    mine_bias: float = 0.0
    mine_fear: float = 1.0
    disarm: float = 1.0
    self_repair: float = 1.0
    cloak: float = -0.5
    cloak_exposed: float = 1.0
    # Fights
    attack: float = 1.0
    caution: float = 1.0
    drone_loss: float = 1.5
    sweeper_loss: float = 0.5
    threat: float = 0.3
    pull: float = 0.5
    defend: float = 0.0
    aid: float = 0.0
    guard: float = 0.0
    flip: float = 0.0
    # Landing
    expect_rush: float = 0.7
    wary: float = 0.3
    haste: float = 0.02


@dataclass(slots=True)
class Style:
    policy: int = Policy.RANDOM
    forbidden: int = 0
    weights: Weights = part(Weights)


@dataclass(slots=True)
class Mind:
    """Nothing but `rng` is carried from one decision to the next."""

    style: Style = part(Style)
    rng: Stream = part(Stream)
    goals: list[int] = slots(int, SHIPS)
    # By drone and price: the best move's worth, its goal, and where it lays a mine.
    worths: list[float] = slots(float, SHIPS * ROW)
    choices: list[int] = slots(int, SHIPS * ROW)
    mines: list[int] = slots(int, ROW)
    dearest: list[int] = slots(int, SHIPS)
    # By seat: its drones, nearest to the Colony first, with the rounds until each can land.
    queue: list[int] = slots(int, SLOTS)
    costs: list[int] = slots(int, SLOTS)
    due: list[int] = slots(int, SLOTS)
    queued: list[int] = slots(int, SEATS)
    times: list[int] = slots(int, SLOTS)
