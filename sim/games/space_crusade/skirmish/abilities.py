"""What a side can be made to do without."""

from sim.kit.contract import Ability

from .rules.state import ASSAULT, CHARGE, EQUIPMENT, FIRE, HIDING, MOVE_IT, OVERWATCH, SNIPING

ABILITIES = {
    1 << MOVE_IT: Ability("Move It", "The order to move twice and then shoot"),
    1 << FIRE: Ability("Fire", "The order to shoot twice and then move"),
    1 << CHARGE: Ability("Charge", "The order to shoot, move and then assault"),
    OVERWATCH: Ability("overwatch", "A unit that has not fired waits for an enemy to move"),
    ASSAULT: Ability("assaults", "Starting a melee"),
    HIDING: Ability("hiding", "Troops that hide are no target until they fire"),
    SNIPING: Ability("picking victims", "Snipers choose the figure that they shoot"),
    EQUIPMENT: Ability("equipment", "What officers carry for their units"),
}
