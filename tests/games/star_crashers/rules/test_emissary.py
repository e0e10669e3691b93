"""The Emissary."""

import pytest

from tests.games.star_crashers.position import off_starbase, start


def test_picking_up_takes_an_action_from_alongside_and_pays_nothing_yet():
    game, scout, far = start("Scout Scout")
    blip = scout.flip(game.blip("emissary", 5))
    assert (blip.status, far.can("pick_up", blip)) == ("open", False)
    scout.pick_up(blip)
    assert (blip.status, scout.actions, game.credits) == ("held", 0, [0, 0])
    assert not far.put(5).can("pick_up", blip)


@pytest.mark.parametrize(("gap", "status", "paid"), [(1, "done", 1), (1.1, "held", 0)])
def test_touching_the_starbase_delivers_for_one_credit_and_no_action(gap, status, paid):
    game, scout = start("Scout")
    blip = scout.pick_up(game.blip("emissary", face_up=True))
    scout.put(off_starbase(6)).move(off_starbase(gap))
    assert (blip.status, game.credits) == (status, [paid, 0])


def test_emissaries_need_no_transport_space_and_each_pays():
    game, cruiser, scout = start("Cruiser Scout")
    scout.put(aboard=cruiser)
    cruiser.pick_up(game.blip("emissary", face_up=True))
    cruiser.pick_up(game.blip("emissary", face_up=True))
    game.next_round()
    cruiser.put(off_starbase(6)).move(off_starbase(1))
    assert game.credits == [2, 0]


def test_a_carried_ship_delivers_when_its_transport_docks():
    game, scout, cruiser = start("Scout Cruiser")
    scout.pick_up(game.blip("emissary", face_up=True))
    scout.do("board", cruiser)
    cruiser.put(off_starbase(6)).move(off_starbase(1))
    assert game.credits == [1, 0]


def test_a_damaged_ship_keeps_its_emissary():
    game, freighter = start("Freighter")
    blip = freighter.pick_up(game.blip("emissary", face_up=True))
    freighter.flip(game.blip("meteors"), "66 11")
    assert (freighter.damage, blip.status) == (1, "held")


def test_a_cripple_drops_its_emissary_for_anyone_to_take_home():
    game, scout, rival = start("Scout", "Scout")
    blip = scout.pick_up(game.blip("emissary", face_up=True))
    scout.flip(game.blip("meteors", 8), "66 1")
    assert blip.status == "open"
    assert blip.distance_to(scout) <= 1
    rival.put(7).pick_up(blip)
    rival.put(off_starbase(6)).move(off_starbase(1))
    assert game.credits == [1, 1]  # The first is for the meteors.


def test_a_passenger_dropped_off_at_the_starbase_delivers():
    game, carrier, scout = start("Carrier Scout")
    scout.pick_up(game.blip("emissary", face_up=True))
    scout.do("board", carrier)
    carrier.put(off_starbase(5)).do("drop_off", scout, to=off_starbase(0.5))
    assert game.credits == [1, 0]
