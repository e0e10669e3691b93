"""The abilities that a team can be made to do without, in words."""

from sim.kit import contract

from .rules.pieces import Ability

ABILITIES: dict[int, contract.Ability] = {
    Ability.LAY: contract.Ability("laying mines", "The Minesweeper lays a mine"),
    Ability.DISARM: contract.Ability(
        "disarming", "The Minesweeper clears an enemy mine on or next to its space"
    ),
    Ability.AID: contract.Ability("aid jumps", "The Support jumps to an ally that is under attack"),
    Ability.REPAIR: contract.Ability("self-repair", "A disabled Support mends itself and moves"),
    Ability.CLOAK: contract.Ability("cloaking", "The Scout hides until it next moves"),
    Ability.DEFEND: contract.Ability(
        "Defend", "A mother ship in a fight pulls in her active drones"
    ),
    Ability.PICK_FIGHTS: contract.Ability(
        "picking fights",
        "Moving onto an enemy that is disabled or has had its move, attacking on an asteroid "
        "field, or ambushing",
    ),
}
