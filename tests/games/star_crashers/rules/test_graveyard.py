"""Spaceship Graveyard."""

from functools import partial

import pytest

from tests.games.star_crashers import position
from tests.games.star_crashers.position import configure, deal, off_starbase

start = partial(position.start, scenario="graveyard")
DOCK = off_starbase(0.5)


@pytest.mark.parametrize(
    ("settings", "points", "blips"),
    [({}, 5, 21), ({"players": 2}, 5, 14), ({"points": 7}, 7, 27), ({"blip_count": 9}, 5, 9)],
)
def test_fleets_are_of_five_points_with_two_more_blips_a_player(settings, points, blips):
    setup = configure(scenario="graveyard", **settings)
    assert (setup.budgets[0], setup.options.blip_count) == (points, blips)


def test_every_salvage_is_dealt_as_a_derelict():
    game = deal("Scout", "Scout", scenario="graveyard", deck="7 salvage, 7 mines")
    assert sorted(blip.kind for blip in game.blips) == ["derelict"] * 7 + ["mines"] * 7


def test_the_disabled_station_repairs_nothing_takes_no_emissary_and_cannot_be_shot():
    game, carrier = start("Carrier")
    emissary = carrier.pick_up(game.blip("emissary", face_up=True))
    assert not carrier.put(DOCK, damage=0).can("shoot", game.station)
    carrier.put(damage=1).repair(carrier, "111")
    assert (carrier.damage, emissary.status) == (1, "held")


@pytest.mark.parametrize(
    ("dice", "role", "damage", "credits"),
    [
        ("41 33", "station", 0, 1),
        ("31 33", "disabled_station", 0, 0),
        ("21 33", "disabled_station", 2, 0),
    ],
)
def test_it_is_boarded_like_a_derelict_and_a_win_pays_a_credit(dice, role, damage, credits):
    game, carrier = start("Carrier")
    carrier.put(DOCK).send_boarders(game.station, dice, party=2)
    assert (game.station.role, carrier.damage, game.credits) == (role, damage, [credits, 0])


def test_once_active_it_serves_everyone_and_is_neither_cursed_nor_boarded_again():
    game, scout, rival = start("Scout", "Carrier")
    scout.put(DOCK).send_boarders(game.station, "6 11")
    assert not scout.can("send_boarders", game.station, party=1)
    game.next_round()
    game.end_turn()
    rival.put(DOCK, damage=2).repair(rival)
    assert rival.damage == 0


def test_a_derelict_can_be_sold_only_once_it_is_active():
    game, scout = start("Scout")
    derelict = scout.send_boarders(game.enemy("salvage"), "6 11").put(DOCK)
    game.next_round("22")
    assert not derelict.can("sell")
    scout.put(DOCK).send_boarders(game.station, "6 11")
    derelict.do("sell")
    assert game.credits == [3, 0]


def test_the_game_can_end_with_it_still_disabled():
    game, _ = start("Scout")
    game.spare.discard()
    game.end_turn()
    assert game.ending == "cleared"


def test_an_emissary_waiting_at_the_station_is_delivered_as_it_opens():
    game, scout, cruiser = start("Scout Cruiser")
    emissary = scout.pick_up(game.blip("emissary", face_up=True))
    scout.put(DOCK)
    cruiser.put(DOCK).send_boarders(game.station, dice="6+6 11")
    assert (emissary.status, game.credits) == ("done", [2, 0])
