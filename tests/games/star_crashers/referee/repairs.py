"""Repairs, and what they earn."""

from .books import owe
from .dice import successes
from .effect_targets import note
from .log import Rule


def mend(table, ship, hits):
    """Returns the hits that there were to mend."""
    hits = min(hits, ship.damage)
    if hits:
        table.log.take("repaired", Rule.REPAIR, f"{ship.name} is mended", ship=ship.id, hits=hits)
        ship.damage -= hits
        if not ship.damage:
            ship.hurt_by = frozenset()
    return hits


def mend_each(table, ships, hits):
    """In whatever order the log has them."""
    waiting = {ship.id: ship for ship in ships if ship.damage}
    while waiting:
        number = table.log.peek().get("ship")
        mend(table, waiting.pop(number if number in waiting else min(waiting)), hits)


def starbase_serves(table, ship, reading):
    working = table.station_is_open and not table.station.damage and table.scenario != "nebula"
    return working and table.options["starbase_repair"] == reading and table.is_docked(ship)


def repair(table, ship, patient):
    if patient is ship and (ship.carrier or starbase_serves(table, ship, "action")):
        mend(table, ship, hits := ship.damage)
    elif patient is table.station:
        _repair_station(table, ship.seat, hits := successes(table, ship, "repair"))
    elif hits := successes(table, ship, "repair"):
        if _earns_goodwill(table, ship, patient):
            patient.goodwill_paid += 1
            owe(table, ship.seat, 1, "goodwill")
        just_one = patient.crippled and table.options["cripple_repair"] == "one-die"
        mend(table, patient, 1 if just_one else hits)
    if hits:
        note(table, "repaired", ship, patient)
    if table.log.next_is("repaired"):
        table.log.refuse_next(Rule.REPAIR, "the roll does not mend this")


def _repair_station(table, seat, hits):
    station = table.station
    mended = mend(table, station, hits)
    loot = min(mended, station.loot) if station.damage else station.loot
    station.loot -= loot
    owe(table, seat, mended, "station_repairs")
    owe(table, seat, loot, "loot_recovered")


def _earns_goodwill(table, ship, patient):
    if not table.options["goodwill"] or patient.seat is None or table.allied(ship, patient):
        return False
    capped = table.options["loop_caps"] and patient.goodwill_paid >= 2 * patient.dice
    return not capped and table.teams[ship.seat] not in patient.hurt_by
