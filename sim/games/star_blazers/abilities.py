"""What a side can be made to do without."""

from sim.kit.contract import Ability

from .rules.state import GAMILONS, STAR_FORCE, Ban

_OURS, _THEIRS = (STAR_FORCE,), (GAMILONS,)
ABILITIES = {
    1 << Ban.DRAW: Ability("draw cards", "Discarding a card to draw more", _OURS),
    1 << Ban.MOVE: Ability("move cards", "Discarding a card to travel further", _OURS),
    1 << Ban.REPAIR: Ability("repair cards", "Discarding a card for a sure repair", _OURS),
    1 << Ban.REPAIRING: Ability("repairing", "Any repair, by card or by die", _OURS),
    1 << Ban.NEGATION: Ability(
        "negation", "Cancelling attackers; negators keep their Force", _OURS
    ),
    1 << Ban.RECON: Ability(
        "recon",
        "Looking at the other hand. Only tactician acts on what it sees, and only as the Gamilons, "
        "so for the Star Force and for other bots its value is unmeasured",
        _THEIRS,
    ),
    1 << Ban.STORM: Ability("the storm", "Discarding a card to stop the Argo's move", _THEIRS),
    1 << Ban.SABOTAGE: Ability("forced discards", "Making the Star Force lose a card", _THEIRS),
    1 << Ban.SPACE: Ability("space attacks", "Attacking in space", _THEIRS),
    1 << Ban.PLANET: Ability("planet attacks", "Attacking on a planet", _THEIRS),
    1 << Ban.COMPANIONS: Ability(
        "combinations of Uniques", "Playing a second Unique card beside its partner", _THEIRS
    ),
}
