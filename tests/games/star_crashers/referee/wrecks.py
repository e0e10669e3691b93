"""The crippled warships of the Nebula of Blood."""

from .arrivals import appear
from .books import resolve, set_status
from .dice import one_die
from .log import Rule
from .pieces import Ship

BY_FACE = ("Bomber", "Bomber", "Bomber", "Cruiser", "Battleship", "Carrier")
REPAIRS_NEEDED = {"Bomber": 1, "Cruiser": 1, "Battleship": 2, "Carrier": 2}


def reveal(table, ship, blip):
    rolled = BY_FACE[one_die(table, "wreck", Rule.BLIPS, blip=blip.id) - 1]
    found = (None, rolled) if ship.earner is None else _first_available(table, ship.seat, rolled)
    if not found:
        set_status(table, blip, "done")
        return
    table.wrecks_placed[found] += 1
    piece = appear(table, blip, "wreck")
    fits = (piece["seat"], piece["model"]) == found and piece["damage"] == piece["hull"]
    table.log.require(fits, Rule.BLIPS, f"the wreck is a crippled {found[1]} of seat {found[0]}")
    wreck = blip.ship = Ship.from_log(piece)
    wreck.damage, wreck.repairs_needed = wreck.hull, min(wreck.hull, REPAIRS_NEEDED[found[1]])
    table.ships.append(wreck)


def _first_available(table, finder, rolled):
    """Smaller types come before larger, and the finder's own models before the next seat's."""
    types = list(REPAIRS_NEEDED)
    rank = types.index(rolled)
    for step in table.seats:
        for model in types[rank::-1] + types[rank + 1 :]:
            found = (finder + step) % len(table.seats), model
            if table.wrecks_placed[found] < table.options["wreck_models"]:
                return found
    return None


def activate(table, ship, wreck):
    ready = wreck.role == "wreck" and wreck.hull - wreck.damage >= wreck.repairs_needed
    table.log.require(ready, Rule.ACTIONS, "only a wreck that is mended enough is activated")
    owner = ship.seat if wreck.seat is None else wreck.seat
    table.change_role(wreck, "fleet", owner, "the wreck is activated")
    for blip in table.blips_of(wreck):
        resolve(table, blip, ship, 0)
