"""The table as it is laid out, before the first turn."""

from collections import Counter
from itertools import product
from math import dist, inf

from . import transport
from .books import owe, settle
from .geometry import ROUNDING, same_spot
from .log import Log, Rule
from .table import Table

PLAYED_AS = {
    "prison-break": {"ambush": "prisoners"},
    "graveyard": {"salvage": "derelict"},
    "nebula": {"salvage": "wreck", "raystorm": "exit"},
}
ALWAYS_DEALT = {"hostile-takeover": "comet", "nebula": "exit"}
STATION = {"graveyard": "disabled-station", "hostile-takeover": "held-station"}
WIPED_OUT = {"battleship", "carrier", "destroyer", "bomber"}


def set_up(events):
    log = Log(events)
    dealt = log.take("set-up", Rule.SET_UP, "a game starts here")
    table = Table(log, dealt)
    log.require(dealt["teams"] == table.teams, Rule.SET_UP, "partners sit opposite each other")
    _check_station(table)
    _check_deal(table)
    _check_fleets(table, dealt["ships"])
    if table.options["seat_credits"] != "none":
        for seat, amount in enumerate(table.options["seat_credits"].split(",")):
            owe(table, seat, int(amount), "seat")
    if table.options["start_aboard"]:
        _load_transports(table)
    settle(table)
    return table


def _check_station(table):
    station, require = table.station, table.log.require
    middle = tuple(end / 2 for end in table.size)
    central = same_spot(station.at, middle) and table.obstacles[0] == (*station.at, 2.0)
    require(central, Rule.SET_UP, "the starbase is in the middle, with a radius of 2")
    require(station.role == STATION.get(table.scenario, "station"), Rule.SET_UP, "station's state")
    pieces = table.options["scenery"]
    require(len(table.obstacles) == pieces + 1, Rule.SET_UP, f"{pieces} pieces of scenery are due")
    station.dice = table.figure("station", "dice")
    station.hull = table.figure("station", "hits") if station.hostile else inf


def _check_deal(table):
    options, require = table.options, table.log.require
    require(len(table.blips) == options["blip_count"], Rule.SET_UP, "the count of blips is wrong")
    for blip in table.blips:
        away = dist(blip.at, table.edge_of(table.station, blip)) >= table.stick - ROUNDING
        require(away and table.is_free(blip.at), Rule.SET_UP, f"blip {blip.id} is badly placed")
        like = options.get(f"blip.{blip.kind}.like", blip.kind).replace("_", "-")
        require(blip.encounter == like, Rule.SET_UP, f"blip {blip.id} should play as {like}")
    deck, played_as = Counter(), PLAYED_AS.get(table.scenario, {})
    for key, copies in options.items():
        if key.startswith("deck."):
            kind = key.removeprefix("deck.")
            deck[played_as.get(kind, kind)] += copies
    while deck.total() < len(table.blips):
        deck += deck
    if kind := ALWAYS_DEALT.get(table.scenario):
        deck[kind] = max(1, deck[kind])
        dealt = any(blip.encounter == kind for blip in table.blips)
        require(dealt, Rule.SET_UP, f"this scenario needs at least one {kind}")
    extra = Counter(blip.kind for blip in table.blips) - deck
    require(not extra, Rule.SET_UP, f"the deck does not hold {dict(extra)}")


def _check_fleets(table, pieces):
    require, corners = table.log.require, list(product(*((0.0, end) for end in table.size)))
    banned = WIPED_OUT | ({"cruiser"} if table.options["nebula_bans_cruisers"] else set())
    starts = {}
    for ship in table.playing("fleet"):
        piece = pieces[ship.id]
        require(not piece["damage"], Rule.SET_UP, f"{ship.name} starts whole")
        allowed = table.scenario != "nebula" or piece["model"].casefold() not in banned
        require(allowed, Rule.SET_UP, f"{ship.name} is banned from this scenario")
        home = ship.at in corners if table.station.hostile else table.is_docked(ship)
        own = starts.setdefault(ship.at, ship.seat) == ship.seat
        require(home and own and table.is_free(ship.at), Rule.SET_UP, f"{ship.name} is misplaced")


def _load_transports(table):
    while table.log.next_is("board"):
        ship, carrier = (table.ships[table.log.peek()[key]] for key in ("ship", "transport"))
        transport.check_room(table, carrier, ship)
        transport.board(table, ship, carrier)
    for seat in table.seats:
        pairs = product(table.fleet(seat), repeat=2)
        left_out = any(transport.has_room(table, *pair) for pair in pairs)
        table.log.require(not left_out, Rule.TRANSPORT, "small ships start aboard if there is room")
