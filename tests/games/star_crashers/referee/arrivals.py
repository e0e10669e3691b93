"""Bringing enemies on to the table, with the figures that the options give them."""

from .dice import one_die
from .effect_targets import renew_standing
from .geometry import same_spot
from .log import Rule
from .pieces import Ship


def appear(table, blip, role, number=None):
    """Follow a piece being stood on the blip: a new one, unless it has a number already."""
    number = len(table.ships) if number is None else number
    reason = f"a blip of {blip.kind} brings a {role}"
    piece = table.log.take("appear", Rule.BLIPS, reason, ship=number, blip=blip.id)["piece"]
    fits = piece["role"] == role and same_spot(piece["at"], blip.at)
    table.log.require(fits, Rule.BLIPS, f"{reason}, on its own spot")
    return piece


def bring_in(table, blip, role, kind=None):
    piece, kind = appear(table, blip, role), kind or blip.kind
    count, hits = (table.options.get(f"blip.{kind}.{name}", 1) for name in ("dice", "hits"))
    enemy = Ship(piece["id"], piece["name"], role, blip.at, kind=kind, dice=count, hull=hits)
    if role == "mines":
        enemy.dice, enemy.shoot = 1, count - 1
    elif role == "derelict":
        enemy.shoot, enemy.berths, enemy.hulk = 1 - count, 1, blip
    enemy.speed = round(100 * table.options.get(f"blip.{kind}.speed", 1))
    enemy.most_actions = table.options.get(f"blip.{kind}.actions", 2)
    own = [
        effect["name"]
        for effect in table.effects
        if (effect["heading"], effect["name"]) == ("blip", kind)
    ]
    enemy.abilities = frozenset(
        [*own, *table.options.get(f"blip.{kind}.abilities", "").split(", ")]
    )
    table.ships.append(enemy)
    blip.ship = enemy
    renew_standing(table)
    return enemy


def brings_galleon(table, blip):
    may_come = table.options["galleon_of_death"] and not table.galleon
    return (
        may_come
        and one_die(table, "galleon", Rule.BLIPS, blip=blip.id) >= table.options["galleon_on"]
    )


def bring_in_pirate(table, blip, galleon):
    pirate = bring_in(table, blip, "pirate", blip.kind if blip.encounter == "ambush" else "ambush")
    if galleon:
        table.log.take("galleon", Rule.BLIPS, "the roll was a 6", ship=pirate.id)
        pirate.dice, pirate.hull = table.figure("galleon", "dice"), table.figure("galleon", "hits")
        table.galleon = pirate
    pirate.paying_hits = pirate.hull
    return pirate
