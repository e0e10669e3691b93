"""What a side can be made to do without."""

from collections.abc import Iterable

from sim.games.star_blazers.rules.state import GAMILONS, STAR_FORCE, Ban
from sim.inputs.errors import unknown
from sim.kit.contract import Ability

_OURS, _THEIRS = (STAR_FORCE,), (GAMILONS,)
ABILITIES = {
    Ban.DRAW: Ability("draw cards", "Discarding a card to draw more", _OURS),
    Ban.MOVE: Ability("move cards", "Discarding a card to travel further", _OURS),
    Ban.REPAIR: Ability("repair cards", "Discarding a card for a sure repair", _OURS),
    Ban.REPAIRING: Ability("repairing", "Any repair, by card or by die", _OURS),
    Ban.NEGATION: Ability("negation", "Cancelling attackers; negators keep their Force", _OURS),
    Ban.RECON: Ability(
        "recon",
        "Looking at the other hand. Only tactician acts on what it sees, and only as the Gamilons, "
        "so for the Star Force and for other bots its value is unmeasured",
        _THEIRS,
    ),
    Ban.STORM: Ability("the storm", "Discarding a card to stop the Argo's move", _THEIRS),
    Ban.SABOTAGE: Ability("forced discards", "Making the Star Force lose a card", _THEIRS),
    Ban.SPACE: Ability("space attacks", "Attacking in space", _THEIRS),
    Ban.PLANET: Ability("planet attacks", "Attacking on a planet", _THEIRS),
    Ban.COMPANIONS: Ability(
        "combinations of Uniques", "Playing a second Unique card beside its partner", _THEIRS
    ),
}


def ban_mask(names: Iterable[str]) -> int:
    bits = {ability.name: 1 << ban for ban, ability in ABILITIES.items()}
    wanted = set(names)
    for name in wanted - bits.keys():
        raise unknown("ability", name, bits)
    return sum(bits[name] for name in wanted)
