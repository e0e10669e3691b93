"""The weights that steer the tactician. Most are in the rulebook's points, or factors on them.

The values here are the guess before tuning. The tuned ones are in tactician.toml.
"""

from dataclasses import dataclass, fields

from sim.engine.records import part
from sim.kit.bots.policies import Policy
from sim.kit.tuning import Tuning


@dataclass
class BoardingWeights:
    """The weights that are used aboard a ship."""

    # Where the squad heads for: each draws it as if it were so many steps nearer.
    hunt: float = 4.0
    hunt_points: float = 0.2
    hunt_mission: float = 0.0
    """For each point of a mission that the kill would complete."""
    stalk: float = 0.0
    """A blip, or a card that is face down."""
    stalk_mission: float = 0.1
    explore: float = -4.0
    stay_near_home: float = 0.0
    """For each step between the place and the dock, in the last ten turns."""

    # Where a figure stands.
    pull: float = 0.15
    """For each step from where the squad heads for."""
    pull_commander: float = 0.2
    pull_fighting: float = 0.5
    """The part of the pull that is left while aliens are near."""
    keep_close: float = 0.05
    """For each step from the commander, beyond `slack`."""
    slack: float = 3.0
    fear_shots: float = 0.5
    fear_unseen: float = 0.25
    """Of an alien that must move to get its shot."""
    peek: float = 3.0
    """How far beyond its move such an alien is feared."""
    fear_charges: float = 0.5
    shelter: float = 0.8
    """The part of a trooper's fear that is left when the commander is nearer to the alien."""
    fear_blips: float = 0.1
    """For each hidden blip that a step might bring into sight."""
    trooper_worth: float = 2.5
    commander_worth: float = 3.0
    """These two multiply the figure's points: its loss counts for both sides, and weakens one."""

    # What an attack is worth.
    bounty: float = 1.0
    """For any kill, beyond its points."""
    menace: float = 1.0
    """For the harm that the victim could do."""
    mission: float = 2.0
    spill: float = 0.3
    """Of the other aliens that an assault cannon can see."""
    melee_risk: float = 1.0
    overwatch: float = 0.4
    """Of a shot at the best alien that is near but not yet in sight."""

    # When a card is played: the gain or the danger that it must pass.
    fire_at: float = 5.0
    assault_at: float = 2.0
    dash_after: float = 30.0
    """The round from which Move It is spent on an empty corridor."""
    melta_at: float = 8.0
    missile_at: float = 3.0
    heal_at: float = 2.5
    """Lives left."""
    blind_at: float = 6.0
    upgrade: float = 1.0
    """Above 0, found equipment becomes a heavy weapon."""

    # When to go back to dock.
    pace: float = 1.15
    """Turns allowed for each turn's move of the way home."""
    margin: float = 1.0
    hurry: float = 2.0
    """The pull of home, for each step."""
    enough: float = 20.0
    """The lead with which the squad goes home early, with each of the next three added."""
    enough_a_turn: float = 2.0
    enough_a_life: float = 3.0
    enough_a_rival: float = 10.0


@dataclass
class SkirmishWeights:
    """The weights that are used in a skirmish."""

    # What a target is worth
    skirmish_vehicle: float = 0.3
    """The share of its points that damage to a vehicle is worth."""
    skirmish_morale: float = 0.2
    """The share of a unit's points added for a kill that forces a test."""
    skirmish_officer: float = 2.0
    skirmish_unready: float = 0.2
    """More, for a target that has yet to act."""
    # Where to stand
    skirmish_threat: float = 0.6
    skirmish_worst_threat: float = 0.2
    skirmish_spent_threat: float = 0.7
    """The factor for an enemy that has acted in this round."""
    skirmish_watched: float = 0.5
    """For moving in view of an overwatch."""
    skirmish_next_shot: float = 0.3
    skirmish_cover: float = 0.5
    skirmish_bunker: float = 0.3
    skirmish_upstairs: float = 0.0
    skirmish_outlook: float = 0.0
    skirmish_heavy_outlook: float = 1.0
    skirmish_advance: float = 0.02
    """For each square nearer to the enemy."""
    skirmish_heavy_advance: float = 0.0
    skirmish_fighter_advance: float = 0.05
    """More, for each point that it would gain in a melee."""
    skirmish_behind_advance: float = 0.03
    """More, unless its side is ahead."""
    skirmish_restless: float = 0.0
    """For a unit with no target: the share of its worth that cover with none loses each round."""
    skirmish_post: float = 0.0
    """For each move of such a unit towards cover with a target, times the share lost."""
    skirmish_stay: float = 0.1
    skirmish_loose: float = 0.1
    """Above 0, it spreads out in the open."""
    # What to do
    skirmish_hide: float = 0.0
    skirmish_hidden_watch: float = 0.1
    """Above 0, a unit that keeps hidden goes on overwatch."""
    skirmish_hold_fire: float = 0.1
    """It prefers overwatch to a volley that is worth less."""
    skirmish_melee: float = 1.0
    skirmish_move_it: float = 2.0
    """What each order must gain at the start. That falls to nothing by the last round."""
    skirmish_fire: float = 4.0
    skirmish_charge: float = 2.0
    # Which unit to activate
    skirmish_soon_shot: float = 1.0
    skirmish_soon_threat: float = 0.5
    skirmish_soon_watching: float = -1.0
    skirmish_soon_hidden: float = -1.0
    skirmish_soon_points: float = -0.01
    # Initiative and deployment
    skirmish_first: float = -0.5
    skirmish_first_fire: float = 0.2
    """For each point of fire that the two sides could exchange at once."""
    skirmish_deploy_first: float = -0.5
    skirmish_deploy_cover: float = 1.0
    skirmish_deploy_forward: float = 0.05
    skirmish_deploy_together: float = 0.0


@dataclass
class Weights(SkirmishWeights, BoardingWeights):
    """All of a bot's weights: one bot plays every mode."""


# The games of one mode say nothing of the other's weights.
BOARDING_TUNING = Tuning(
    least_scale=0.15,
    fixed=[weight.name for weight in fields(SkirmishWeights)],
    switches=("upgrade",),
)
SKIRMISH_TUNING = Tuning(
    least_scale=0.05,  # those that count for each square are this small
    fixed=[weight.name for weight in fields(BoardingWeights)],
    switches=("skirmish_loose", "skirmish_hidden_watch", "skirmish_deploy_first"),
)


@dataclass(slots=True)
class Style:
    policy: int = Policy.RANDOM
    forbidden: int = 0
    weights: Weights = part(Weights)
