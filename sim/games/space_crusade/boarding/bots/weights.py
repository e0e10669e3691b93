"""What steers the tactician aboard a ship. Most are in the rulebook's points of score.

The values here are a first guess. The tuned ones are in tactician.toml.
"""

from dataclasses import dataclass


@dataclass
class BoardingWeights:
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
