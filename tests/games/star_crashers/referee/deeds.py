"""The actions that a player's ship takes where it stands."""

from . import combat, derelicts, effects, repairs, traps, wrecks
from .books import owe, resolve, set_status
from .dice import successes
from .geometry import touching, within
from .log import Rule


def check_attack(table, ship, action):
    """Returns the target, and the ammunition offered."""
    target, offered = _other_ship(table, ship, action), action["extra"] or 0
    allowed = (target.hostile or _is_fair_game(table, ship, target)) and target.cloaks <= 0
    table.log.require(allowed, Rule.TARGET, f"{target.name} may not be attacked")
    stock = table.ammunition[ship.seat] if target.role == "held-station" else 0
    table.log.require(offered <= stock, Rule.DICE, f"it has {stock} ammunition for this target")
    return target, offered


def shoot(table, ship, action):
    target, ammunition = check_attack(table, ship, action)
    count = combat.shot_dice(table, ship, target)
    table.log.require(count, Rule.RANGE, "the target is out of sight, or the range leaves no dice")
    combat.shoot(table, ship, target, count, ammunition)


def repair(table, ship, action):
    patient = ship if action["target"] == ship.id else _neighbour(table, ship, action)
    mendable = patient.role in ("fleet", "wreck", "station", "disabled-station")
    table.log.require(mendable and patient.damage, Rule.REPAIR, "there is nothing to repair")
    repairs.repair(table, ship, patient)


def repair_cargo(table, ship, action):
    _check_fit(table, ship)
    cargo = table.cargo(ship)
    table.log.require(any(each.damage for each in cargo), Rule.REPAIR, "no cargo is damaged")
    repairs.mend_each(table, cargo, max(each.damage for each in cargo))


def send_boarders(table, ship, action):
    derelicts.board(table, ship, _neighbour(table, ship, action), action["extra"] or 0)


def activate(table, ship, action):
    wrecks.activate(table, ship, _neighbour(table, ship, action))


def loot(table, ship, action):
    victim, require = _neighbour(table, ship, action), table.log.require
    lootable = _is_fair_game(table, ship, victim) and victim.crippled
    require(lootable, Rule.TARGET, "only a rival's cripple is looted, under Adversity")
    capped = table.options["loop_caps"] and victim.looted >= 2
    require(table.credits[victim.seat] and not capped, Rule.CREDITS, "there is no more to take")
    table.log.take("loot", Rule.ACTIONS, "it loots", ship=ship.id, target=victim.id)
    victim.looted += 1
    owe(table, victim.seat, -1, "looted")
    owe(table, ship.seat, 1, "plunder")


def escape(table, ship, action):
    traps.escape(table, ship, action["spot"])


def scan(table, ship, action):
    blip = _blip(table, ship, action)
    table.log.require(ship.scans, Rule.ACTIONS, "it has no scanner")
    table.log.require(within(ship.at, blip.at, table.stick), Rule.RANGE, "a scan reaches a stick")
    _look_at(table, ship, blip)


def rescue(table, ship, action):
    traps.rescue(table, ship, _blip_at_hand(table, ship, action, "raystorm"))


def salvage(table, ship, action):
    blip = _blip_at_hand(table, ship, action, "salvage")
    if found := successes(table, ship, "repair"):
        resolve(table, blip, ship, found * table.figure(blip.kind, "pays"))
        if table.scenario == "hostile-takeover":
            table.log.take("salvaged-ammunition", Rule.BLIPS, "it keeps the blip", seat=ship.seat)
            table.ammunition[ship.seat] += 1


def pick_up(table, ship, action):
    blip = _blip_at_hand(table, ship, action, "emissary", "survivor")
    if blip.encounter == "emissary":
        blip.ship = ship
        set_status(table, blip, "held")
        return
    resolve(table, blip, ship, 0)
    if action["extra"] is not None:
        marked = table.blips[action["extra"]]
        _look_at(table, ship, marked)
        table.log.take("mark", Rule.BLIPS, "the marker goes under it", ship=ship.id, blip=marked.id)
        marked.markers += table.figure(blip.kind, "pays")


def _look_at(table, ship, blip):
    table.log.require(blip.status == "face-down", Rule.BLIPS, "only a hidden blip is scanned")
    table.log.take("scan", Rule.BLIPS, "it scans", ship=ship.id, blip=blip.id, kind=blip.kind)


def _is_fair_game(table, ship, other):
    return table.options["adversity"] and other.role == "fleet" and not table.allied(ship, other)


def _check_fit(table, ship):
    require = table.log.require
    require(not ship.crippled, Rule.ACTIONS, "a cripple can only move, escape or repair itself")
    require(not ship.carrier, Rule.TRANSPORT, "a carried ship can only repair itself")


def _other_ship(table, ship, action):
    other, require = table.ships[action["target"]], table.log.require
    _check_fit(table, ship)
    require(other.in_play and other is not ship, Rule.TARGET, "there is no such other ship")
    require(not other.carrier, Rule.TRANSPORT, "nothing reaches a carried ship")
    require(other.trap is ship.trap, Rule.TRAPS, "nothing passes into or out of a trap")
    return other


def _neighbour(table, ship, action):
    other = _other_ship(table, ship, action)
    adjacent = touching(ship.at, table.edge_of(other, ship))
    table.log.require(adjacent, Rule.RANGE, f"{other.name} is not adjacent")
    return other


def _blip(table, ship, action):
    _check_fit(table, ship)
    table.log.require(not ship.trap, Rule.TRAPS, "nothing passes out of a trap")
    return table.blips[action["blip"]]


def _blip_at_hand(table, ship, action, *encounters):
    blip = _blip(table, ship, action)
    fits = blip.status == "open" and blip.encounter in encounters
    table.log.require(fits, Rule.BLIPS, f"that is no face-up {' or '.join(encounters)}")
    table.log.require(touching(ship.at, blip.at), Rule.RANGE, "the blip is not adjacent")
    return blip


DEEDS = {
    "shoot": shoot,
    "repair": repair,
    "repair-cargo": repair_cargo,
    "send-boarders": send_boarders,
    "activate": activate,
    "loot": loot,
    "escape": escape,
    "scan": scan,
    "use": effects.use,
    "rescue": rescue,
    "salvage": salvage,
    "pick-up": pick_up,
}
