"""The abilities that a side can be made to do without, in words."""

from collections.abc import Sequence

from sim.kit import parts

from .effect_language.names import spelt
from .effect_language.vocabulary import ABILITY, RULE
from .expansion.effects import Effects
from .expansion.wording import in_words
from .options import Options
from .rules.effect_records import When
from .rules.pieces import OWN_ABILITIES, Ability
from .ships import ShipType

ABILITIES: dict[int, parts.Ability] = {
    Ability.SCAN: parts.Ability("scan", "Look at a face-down blip with a ship that can scan"),
    Ability.RAM: parts.Ability("ram", "Attack by moving into contact"),
    Ability.TRANSPORT: parts.Ability("transport", "Carry small ships, from the start or later"),
    Ability.LONG_SHOTS: parts.Ability("long shots", "Shoot at more than one stick"),
    Ability.REPAIR_OTHERS: parts.Ability(
        "repair of others", "Repair another player ship, adjacent or carried"
    ),
}


def own_abilities(
    effects: Effects, ships: Sequence[ShipType], options: Options
) -> dict[int, parts.Ability]:
    """Those that a designer gives ships, and the actions that their house rules add."""
    own, taken = {}, [ability.name for ability in ABILITIES.values()]
    for index, effect in enumerate(effects.definitions):
        of_ships = effect.heading == ABILITY and not effects.is_of_blips(effect)
        if (of_ships and effects.is_in_play(effect)) or (
            effect.heading == RULE and effect.when == When.ACTION
        ):
            name = spelt(effect.name) + (" (new)" if spelt(effect.name) in taken else "")
            units = tuple(n for n, ship in enumerate(ships) if effect.name in ship.abilities)
            meaning = in_words(effect, options, on_blip=False).removesuffix(".")
            own[1 << (OWN_ABILITIES + index)] = parts.Ability(
                name, meaning, units=units, is_choice=effect.when == When.ACTION
            )
    return own
