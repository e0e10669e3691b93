"""Hits: what they do to a ship, and what they earn."""

from .books import owe, resolve
from .effect_targets import note
from .log import Rule
from .transport import drop_emissaries

PAY_BY_THE_HIT = ("pirate", "leviathan", "comet", "creature", "held-station")


def damage(table, ship, hits, seat, cause):
    """`seat` is whoever earns by it, if anyone does."""
    if stopped := min(hits, ship.shield):
        table.log.take("shielded", Rule.EFFECTS, "it has a shield", ship=ship.id, hits=stopped)
        ship.shield, hits = ship.shield - stopped, hits - stopped
        if not hits:
            return
    hits = min(hits, ship.hull - ship.damage)
    if hits == 0 and ship.role != "derelict":
        return
    table.log.take("damage", Rule.DAMAGE, f"{ship.name} is hit", ship=ship.id, hits=hits)
    ship.damage += hits
    table.hits_taken[ship.seat] += hits * (ship.role == "fleet")
    note(table, "hit-done", cause, ship)
    note(table, "hit-taken", ship, cause)
    if ship.role in PAY_BY_THE_HIT:
        _pay_bounty(table, ship, hits, seat)
    if ship.crippled:
        ship.looted = 0
        note(table, "crippled", ship, cause)
        note(table, "kill", cause, ship)
        drop_emissaries(table, ship)
        if ship.hostile:
            _defeat(table, ship, seat, cause)


def _pay_bounty(table, enemy, hits, seat):
    if enemy.role == "pirate" and table.options["loop_caps"]:
        hits = min(hits, enemy.paying_hits - enemy.hits_paid)
    if seat is not None:
        enemy.hits_paid += hits
    owe(table, seat, hits * table.figure(enemy.kind, "pays"), enemy.kind)
    if enemy is table.station and not table.station_was_hit:
        table.station_was_hit = True
        owe(table, seat, 1, enemy.kind)


def _defeat(table, enemy, seat, cause):
    for blip in table.blips_of(enemy):
        blip.at = enemy.at
        resolve(table, blip, cause, _prize(table, enemy, blip))
    if enemy.role == "taken":
        table.change_role(enemy, "fleet", enemy.seat, "crippled, it goes back to its owner")
        if enemy.taken_in < table.log.round:
            enemy.start_turn()
    elif enemy.role == "held-station":
        table.change_role(enemy, "station", None, "crippled, the station is subdued")
    else:
        table.remove(enemy, Rule.DAMAGE, f"{enemy.name} is destroyed")
        owe(table, seat, enemy.loot, "loot_recovered")


def _prize(table, enemy, blip):
    match enemy.role:
        case "leviathan":
            return 1
        case "mines" | "derelict":
            return table.figure(blip.kind, "pays")
        case "taken":
            return enemy.dice * table.figure(blip.kind, "pays")
    return 0
