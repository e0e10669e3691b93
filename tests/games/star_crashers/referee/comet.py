"""The comet."""

from itertools import product
from math import dist

from .arrivals import bring_in
from .books import owe, set_status
from .combat import ram
from .damage import damage
from .geometry import INCH, ROUNDING, ahead_and_aside, gap_to_segment, same_spot, towards, within
from .log import Rule
from .movement import check_leg, place

SOLID = ("fleet", "wreck", "derelict", "pirate", "taken", "leviathan", "mines", "creature")


def reveal(table, ship, blip):
    if comet := table.the("comet"):
        table.log.take("grow", Rule.BLIPS, "a comet is out already", ship=comet.id, blip=blip.id)
        comet.dice, comet.hull, blip.ship = comet.dice + 1, comet.hull + 1, comet
        set_status(table, blip, "aside")
        return
    comet = bring_in(table, blip, "comet")
    comet.seat = ship.earner
    corner = min(product(*((0.0, end) for end in table.size)), key=lambda c: dist(c, blip.at))
    place(table, comet, Rule.BLIPS, "a comet starts in the nearest corner", corner)
    advance(table, comet)


def advance(table, comet):
    start, rim = comet.at, table.edge_of(table.station, comet)
    end = towards(start, rim, min(table.full_move(comet), dist(start, rim) - INCH))

    def in_lane(spot, radius=0.0):
        ahead, _ = ahead_and_aside(start, rim, spot)
        return ahead >= -ROUNDING and gap_to_segment(start, end, spot) <= radius + INCH

    _push_scenery(table, in_lane)
    to = table.log.take("leg", Rule.ENEMIES, "the comet moves", ship=comet.id)["to"]
    table.log.require(same_spot(to, end), Rule.MOVEMENT, "it flies one stick at the station")
    end = tuple(to)
    check_leg(table, start, end, table.full_move(comet) - dist(start, end))
    table.put(comet, end)
    for ship in sorted(table.exposed(*SOLID), key=lambda s: ahead_and_aside(start, rim, s.at)[0]):
        if comet.in_play and in_lane(ship.at):
            ram(table, comet, ship)
            if ship.in_play:
                place(table, ship, Rule.ENEMIES, "the comet pushes it aside")
                table.log.require(not in_lane(ship.at), Rule.ENEMIES, "it is still in the lane")
    if comet.in_play and within(end, rim, INCH):
        _strike(table, comet)


def _push_scenery(table, in_lane):
    log = table.log
    while in_the_way := {piece for piece in table.obstacles[1:] if in_lane(piece[:2], piece[2])}:
        event = log.take("push-scenery", Rule.ENEMIES, "scenery is in the comet's lane")
        after = [tuple(piece) for piece in event["obstacles"]]
        gone, new = set(table.obstacles) - set(after), set(after) - set(table.obstacles)
        log.require(gone and gone <= in_the_way, Rule.ENEMIES, "only what is in the lane moves")
        kept = {piece[2] for piece in new} <= {piece[2] for piece in gone}
        log.require(kept and len(new) <= len(gone), Rule.ENEMIES, "pushing makes no new scenery")
        table.obstacles = after
        standing = [ship for ship in table.ships if ship.in_play and ship is not table.station]
        standing += [blip for blip in table.blips if blip.pending]
        clear = all(table.is_free(piece.at) for piece in standing)
        log.require(clear, Rule.ENEMIES, "scenery is pushed on top of a ship or blip")


def _strike(table, comet):
    table.log.take("strike", Rule.ENEMIES, "the comet reaches the station", ship=comet.id)
    table.remove(comet, Rule.ENEMIES, "the strike destroys the comet")
    for blip in table.blips_of(comet):
        set_status(table, blip, "done")
    if table.scenario == "hostile-takeover":
        damage(table, table.station, 1, comet.seat, comet)
        return
    damage(table, table.station, len(table.seats), None, comet)
    for seat in table.seats:
        owe(table, seat, -min(1, table.credits[seat]), "comet_tax")
