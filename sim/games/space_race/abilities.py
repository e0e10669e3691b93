"""What a team can be made to do without."""

from sim.kit.contract import Ability

from .rules.state import AID, CLOAK, DEFEND, DISARM, LAY, PICK_FIGHTS, REPAIR

ABILITIES = {
    LAY: Ability("laying mines", "The Minesweeper lays a mine"),
    DISARM: Ability("disarming", "The Minesweeper clears an enemy mine on or next to its space"),
    AID: Ability("aid jumps", "The Support jumps to an ally that is under attack"),
    REPAIR: Ability("self-repair", "A disabled Support mends itself and moves"),
    CLOAK: Ability("cloaking", "The Scout hides until it next moves"),
    DEFEND: Ability("Defend", "A mother ship in a fight pulls in her active drones"),
    PICK_FIGHTS: Ability(
        "picking fights",
        "Moving onto an enemy that is disabled or has had its move, attacking on an asteroid "
        "field, or ambushing",
    ),
}
