"""The abilities that a side can be made to do without, in words."""

from sim.kit import contract

from .rules.pieces import Ability

ABILITIES: dict[int, contract.Ability] = {
    Ability.SCAN: contract.Ability("scan", "Look at a face-down blip with a ship that can scan"),
    Ability.RAM: contract.Ability("ram", "Attack by moving into contact"),
    Ability.TRANSPORT: contract.Ability("transport", "Carry small ships, from the start or later"),
    Ability.LONG_SHOTS: contract.Ability("long shots", "Shoot at more than one stick"),
    Ability.REPAIR_OTHERS: contract.Ability(
        "repair of others", "Repair another player ship, adjacent or carried"
    ),
}
