"""The abilities that a team can be made to do without, in words."""

from sim.kit import parts

from .rules.pieces import Ability

ABILITIES: dict[int, parts.Ability] = {
    Ability.LAY: parts.Ability("laying mines", "The Minesweeper lays a mine"),
    Ability.DISARM: parts.Ability(
        "disarming", "The Minesweeper clears an enemy mine on or next to its space"
    ),
    Ability.AID: parts.Ability("aid jumps", "The Support jumps to an ally that is under attack"),
    Ability.REPAIR: parts.Ability("self-repair", "A disabled Support mends itself and moves"),
    Ability.CLOAK: parts.Ability("cloaking", "The Scout hides until it next moves"),
    Ability.DEFEND: parts.Ability("Defend", "A mother ship in a fight pulls in her active drones"),
    Ability.PICK_FIGHTS: parts.Ability(
        "picking fights",
        "Moving onto an enemy that is disabled or has had its move, attacking on an asteroid "
        "field, or ambushing",
    ),
}
