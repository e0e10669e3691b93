"""What ships carry: small ships and Emissaries."""

from .books import resolve, set_status
from .log import Rule


def has_room(table, transport, ship):
    return (
        ship.small
        and all(each.role == "fleet" and each.in_space for each in (ship, transport))
        and table.allied(ship, transport)
        and len(table.cargo(transport)) < transport.berths
    )


def check_room(table, transport, ship):
    reason = "only a small ship is carried, by a ship of its own side with a berth free"
    table.log.require(has_room(table, transport, ship), Rule.TRANSPORT, reason)


def board(table, ship, transport):
    table.log.take("board", Rule.TRANSPORT, "they meet", ship=ship.id, transport=transport.id)
    ship.carrier = transport
    table.put(ship, transport.at)


def can_deploy(ship):
    return ship.carrier is not None and not ship.deployed


def check_deploy(table, ship):
    table.log.require(can_deploy(ship), Rule.TRANSPORT, "a carried ship deploys, once a turn")


def deploy(table, transport, ships):
    table.log.take_each("deploy", Rule.TRANSPORT, "it is set down", ships, transport=transport.id)
    for ship in ships:
        ship.carrier, ship.deployed = None, True


def deploy_all(table, transport):
    deploy(table, transport, table.cargo(transport))


def _emissaries(table, ship):
    return [blip for blip in table.blips_of(ship) if blip.status == "held"]


def drop_emissaries(table, ship):
    for blip in _emissaries(table, ship):
        blip.at, blip.ship = ship.at, None
        set_status(table, blip, "open")


def deliver(table, *ships):
    """Those aboard these ships or their cargo, in whatever order the log has them."""
    holders = [holder for ship in ships for holder in (ship, *table.cargo(ship))]
    blips = {blip.id: blip for holder in holders for blip in _emissaries(table, holder)}
    told = (event.get("blip") for event in table.log.events[table.log.last :]) if blips else ()
    for number in dict.fromkeys([*(number for number in told if number in blips), *blips]):
        blip = blips[number]
        blip.at = blip.ship.at
        resolve(table, blip, blip.ship, table.figure(blip.kind, "pays"))


def deliver_at_station(table):
    if table.station_is_open:
        deliver(table, *filter(table.is_docked, table.playing("fleet")))
