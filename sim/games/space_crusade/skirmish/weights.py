"""What steers the tactician in a skirmish. All are in rulebook points, or factors on them."""

from dataclasses import dataclass


@dataclass
class SkirmishWeights:
    """The defaults are the guess from which tuning starts."""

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
