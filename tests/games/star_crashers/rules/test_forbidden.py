"""An ability that is forbidden to one seat is illegal for that seat, and nothing else is."""

from unittest.mock import patch

import pytest

from sim.games.star_crashers.abilities import ABILITIES
from tests.games.star_crashers import position
from tests.games.star_crashers.position import deal, start

NAMES = [ability.name for ability in ABILITIES.values()]
BITS = {ability.name: int(bit) for bit, ability in ABILITIES.items()}
FLEET = "Carrier Battleship Scout Fighter Bomber"


def forbidding(name, seat=0):
    """Positions that are set up inside this deny the ability to the seat."""
    set_up = position.set_up

    def with_a_ban(game, *arguments):
        game.table.players[seat].forbidden = BITS[name]
        set_up(game, *arguments)

    return patch.object(position, "set_up", with_a_ban)


def refused(game, carrier, battleship, scout, fighter, bomber):
    """Which of these actions, each needing the ability named or none, the seat may not take."""
    near, far, blip = game.enemy("ambush", 8), game.enemy("ambush", 8.1), game.blip("mines", 5)
    fighter.put(damage=1)
    bomber.put(damage=1, aboard=carrier)
    allowed = {
        ("scan", "a blip"): scout.can("scan", blip),
        ("ram", "a pirate"): scout.can("ram", near),
        ("transport", "boarding"): scout.can("board", carrier),
        ("transport", "collecting"): carrier.can("collect", scout),
        ("long shots", "just over a stick"): battleship.can("shoot", far),
        ("repair of others", "alongside"): scout.can("repair", fighter),
        ("repair of others", "aboard"): carrier.can("repair_cargo"),
        (None, "a flip"): scout.can("flip", blip),
        (None, "a shot at one stick"): battleship.can("shoot", near),
        (None, "its own repair"): fighter.can("repair", fighter),
    }
    return {action for action, legal in allowed.items() if not legal}, set(allowed)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("denied", [0, 1])
@pytest.mark.parametrize("acting", [0, 1])
def test_only_that_ability_of_that_seat_is_illegal(name, denied, acting):
    with forbidding(name, denied):
        game, *ships = start(FLEET, FLEET, points=9)
    if acting:
        game.end_turn()
    illegal, tried = refused(game, *ships[5 * acting :][:5])
    needing = {action for action in tried if action[0] == name}
    assert needing
    assert illegal == (needing if denied == acting else set())


def test_no_ship_starts_aboard_without_transport():
    with forbidding("transport"):
        game = deal("Carrier Scout Scout", "Carrier Scout Scout")
    aboard = [sum(ship.transport is not None for ship in game.fleet(seat)) for seat in (0, 1)]
    assert aboard == [0, 2]


def test_a_seat_that_may_not_repair_others_can_be_repaired_by_a_rival():
    with forbidding("repair of others"):
        game, own, rival = start("Cruiser", "Cruiser")
    assert not own.put(damage=1).can("repair", rival.put(damage=1))
    game.end_turn()
    assert rival.can("repair", own)


@pytest.mark.parametrize(("denied", "rams"), [(0, False), (1, True)])
def test_a_captured_ship_takes_on_its_new_owner_s_ban(denied, rams):
    with forbidding("ram", denied):
        game, scout = start("Scout")
    derelict = scout.send_boarders(game.enemy("derelict"), "6 11")
    game.next_round("23")
    assert derelict.can("ram", game.enemy("ambush", 5)) == rams
