"""Black holes and raystorms."""

from .books import resolve, set_status
from .dice import successes
from .log import Rule
from .movement import place
from .transport import deploy_all, drop_emissaries


def trap(table, ship, blip):
    place(table, ship, Rule.TRAPS, "a trapped ship stands on the blip", blip.at)
    caught = [ship, *table.cargo(ship)]
    table.log.take_each("trapped", Rule.TRAPS, "cargo is caught too", caught, blip=blip.id)
    for each in caught:
        each.trap = blip


def escape(table, ship, way_out):
    blip = ship.trap
    table.log.require(blip and not ship.carrier, Rule.TRAPS, "only a trapped, free ship escapes")
    if _try_to_free(table, ship, blip, "escape") and blip.encounter == "black-hole":
        place(table, ship, Rule.TRAPS, "it comes out where its player chose", way_out)


def rescue(table, ship, blip):
    table.log.require(_inside(table, blip), Rule.TRAPS, "there is nobody to rescue")
    _try_to_free(table, ship, blip, "repair")


def _inside(table, blip):
    return [ship for ship in table.ships if ship.in_play and ship.trap is blip]


def _try_to_free(table, hero, blip, skill):
    if not successes(table, hero, skill):
        if table.log.next_is("freed"):
            table.log.refuse_next(Rule.TRAPS, "the roll failed")
        return False
    release(table, hero, blip)
    return True


def release(table, hero, blip):
    inside = _inside(table, blip)
    table.log.take_each("freed", Rule.TRAPS, "all inside are freed", inside, blip=blip.id)
    for ship in inside:
        ship.trap = None
    resolve(table, blip, hero, table.figure(blip.kind, "pays"))


def lose(table, ship, rule, reason):
    deploy_all(table, ship)
    drop_emissaries(table, ship)
    its_trap, ship.trap, ship.carrier = ship.trap, None, None
    table.remove(ship, rule, reason)
    blow_over(table, its_trap)


def blow_over(table, blip):
    """A raystorm with nobody in it is discarded, unpaid."""
    if blip and blip.encounter == "raystorm" and not _inside(table, blip):
        set_status(table, blip, "done")
