"""Pirates and taken ships."""

from math import dist

from .books import owe, set_status
from .combat import gun_dice, ram, ram_dice, shoot, shot_dice
from .dice import check_pool
from .geometry import INCH, ROUNDING, gap_to_obstacles, is_clear, touching, within
from .log import Rule
from .movement import travel
from .repairs import mend

FULL_HOLD = 2


def pirate_turn(table, pirate, finish, hidden=(), found=()):
    """`finish` closes its turn. `hidden` and `found` have rolled to hide from it already."""
    prey = [
        ship
        for ship in table.exposed("fleet")
        if ship not in hidden and _worth_raiding(table, ship) and pirate.loot < FULL_HOLD
    ]

    def raid(target):
        rolled = found
        while target and _can_raid(pirate) and _worth_raiding(table, target):
            if target not in rolled and _may_hide(table, target, pirate):
                if _hides(table, target, pirate):
                    return pirate_turn(table, pirate, finish, (*hidden, target), rolled)
                rolled = (*rolled, target)
            if target.crippled:
                _loot(table, pirate, target)
            else:
                _attack(table, pirate, target, pirate.damage > 0)
        if pirate.loot >= FULL_HOLD and pirate.actions < pirate.allowance:
            _run(table, pirate)
        return finish()

    table.follow_any(table.first_choices(pirate, prey) or [None], raid)


def taken_ship_turn(table, ship, target):
    while ship.role == "taken" and ship.actions < ship.allowance:
        _attack(table, ship, target, ram_dice(table, ship) > gun_dice(table, ship))


def _worth_raiding(table, ship):
    return not ship.crippled or table.credits[ship.seat] > 0


def _can_raid(pirate):
    return pirate.in_play and pirate.actions < pirate.allowance and pirate.loot < FULL_HOLD


def _may_hide(table, ship, pirate):
    if table.scenario != "nebula" or ship.attacked:
        return False
    comet = table.the("comet")
    by_scenery = gap_to_obstacles(table.obstacles, ship.at) <= INCH + ROUNDING
    covered = by_scenery or (comet and touching(ship.at, comet.at))
    near = within(pirate.at, ship.at, table.stick)
    return covered and (near or _is_about_to_ram(table, pirate, ship))


def _is_about_to_ram(table, pirate, ship):
    """A ram reaches a little beyond a stick. Round an obstacle, the log shows if it would."""
    wants = pirate.damage and pirate.may_ram and not ship.crippled
    has_time = pirate.actions + table.ram_cost <= pirate.allowance
    if not (wants and has_time and within(pirate.at, ship.at, table.full_move(pirate) + INCH)):
        return False
    return is_clear(table.obstacles, pirate.at, ship.at) or table.log.next_is("hide", ship=ship.id)


def _hides(table, ship, pirate):
    event = table.log.take("hide", Rule.TARGET, "it is in cover", ship=ship.id, pirate=pirate.id)
    return 1 not in check_pool(table, event["dice"], ship.dice)


def _attack(table, raider, target, would_ram):
    """One action: a ram if it wants one and has the time, else a shot, else a move."""
    spare = raider.allowance - raider.actions - table.ram_cost
    may_ram = would_ram and raider.may_ram and spare >= 0
    charges = may_ram and (
        spare > 0 or within(raider.at, target.at, table.full_move(raider) + INCH)
    )
    in_range = table.options["pirate_range"] == "long" or within(
        raider.at, target.at, table.short_range(raider)
    )
    raider.actions += 1
    if not charges and in_range and (count := shot_dice(table, raider, target)):
        shoot(table, raider, target, count)
    elif travel(table, raider, target.at, rule=Rule.TARGET)[0] and may_ram:
        raider.actions += table.ram_cost - 1
        ram(table, raider, target)


def _loot(table, pirate, cripple):
    pirate.actions += 1
    if not touching(pirate.at, cripple.at):
        travel(table, pirate, cripple.at, rule=Rule.TARGET)
        return
    table.log.take("loot", Rule.TARGET, "it has a cripple", ship=pirate.id, target=cripple.id)
    owe(table, cripple.seat, -1, "looted")
    pirate.loot += 1


def _run(table, pirate):
    station = table.station
    if station.role == "held-station":
        if travel(table, pirate, table.edge_of(station, pirate), rule=Rule.ENEMIES)[0]:
            table.log.take("bank", Rule.ENEMIES, "it is home", ship=pirate.id, amount=pirate.loot)
            station.loot, pirate.loot = station.loot + pirate.loot, 0
            mend(table, pirate, pirate.damage)
        return
    (x, y), (length, width) = pirate.at, table.size
    edge = min([(x, 0.0), (x, width), (0.0, y), (length, y)], key=lambda e: dist(e, pirate.at))
    if travel(table, pirate, edge, 0.0, Rule.ENEMIES)[0]:
        table.remove(pirate, Rule.ENEMIES, "the pirate reaches the edge")
        for blip in table.blips_of(pirate):
            set_status(table, blip, "done")
