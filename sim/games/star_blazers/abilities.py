"""The abilities that a side can be made to do without, in words."""

from sim.kit.parts import Ability

from .rules.state import GAMILONS, STAR_FORCE, Ban, Use

_OURS, _THEIRS = (STAR_FORCE,), (GAMILONS,)
ABILITIES: dict[int, Ability] = {
    Use.DRAW: Ability("draw cards", "Discarding a card to draw more", _OURS),
    Use.MOVE: Ability("move cards", "Discarding a card to travel further", _OURS),
    Use.REPAIR: Ability("repair cards", "Discarding a card for a sure repair", _OURS),
    Ban.REPAIRING: Ability("repairing", "Any repair, by card or by die", _OURS),
    Ban.NEGATION: Ability("negation", "Cancelling attackers; negators keep their Force", _OURS),
    Use.RECON: Ability(
        "recon",
        "Looking at the other hand. Only our practised players act on what they see, and only as "
        "the Gamilons, so for the Star Force and for other players its value is unmeasured",
        _THEIRS,
    ),
    Use.STORM: Ability("the storm", "Discarding a card to stop the Argo's move", _THEIRS),
    Use.SABOTAGE: Ability("forced discards", "Making the Star Force lose a card", _THEIRS),
    Ban.SPACE: Ability("space attacks", "Attacking in space", _THEIRS),
    Ban.PLANET: Ability("planet attacks", "Attacking on a planet", _THEIRS),
    Ban.COMPANIONS: Ability(
        "combinations of Uniques", "Playing a second Unique card beside its partner", _THEIRS
    ),
}
