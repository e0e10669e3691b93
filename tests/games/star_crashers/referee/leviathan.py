"""The Leviathan."""

from .arrivals import appear, bring_in
from .books import set_status
from .combat import ram
from .effect_targets import renew_standing
from .log import Rule
from .movement import travel


def drawn_to(table, blip):
    """An ambush brings back one that has slipped away; its own kind of blip, any that lives."""
    living = [ship for ship in table.ships if ship.role == "leviathan" and not ship.crippled]
    if blip.encounter == "leviathan":
        return next((monster for monster in living if monster.kind == blip.kind), None)
    if blip.encounter in ("ambush", "prisoners"):
        return next((monster for monster in living if not monster.in_play), None)
    return None


def reveal(table, ship, blip):
    if monster := drawn_to(table, blip):
        _set_blips_aside(table, monster)
        piece = appear(table, blip, "leviathan", monster.id)
        table.log.require(piece["damage"] == monster.damage, Rule.DAMAGE, "it keeps its hits")
        monster.in_play, monster.at, blip.ship = True, blip.at, monster
        renew_standing(table)
    else:
        monster = bring_in(table, blip, "leviathan")
    if ship is table.station:
        return
    if ram(table, monster, ship) >= 0 and table.options["leviathan_escapes"] == "any-ram":
        _slip_away(table, monster)


def hunt(table, monster, target):
    for earlier_moves in range(monster.allowance):
        if travel(table, monster, target.at, rule=Rule.TARGET)[0]:
            if (
                earlier_moves + table.ram_cost <= monster.allowance
                and ram(table, monster, target) >= 0
            ):
                _slip_away(table, monster)
            return


def _slip_away(table, monster):
    table.remove(monster, Rule.ENEMIES, "the Leviathan did not lose")
    _set_blips_aside(table, monster)


def _set_blips_aside(table, monster):
    for blip in table.blips_of(monster):
        if blip.status == "open":
            set_status(table, blip, "aside")
