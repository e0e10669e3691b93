"""Nebula of Blood: set-up, the station, escape routes and the last phase."""

from functools import partial

import pytest

from sim import InputError
from sim.kit.catalogue import find_game
from sim.kit.fleets import legal_fleets
from tests.games.star_crashers import position
from tests.games.star_crashers.position import configure, deal, off_starbase

start = partial(position.start, scenario="nebula", pirate_models=0)
DOCK = off_starbase(0.5)


@pytest.mark.parametrize(
    ("settings", "also"), [({}, {"Cruiser"}), ({"nebula_bans_cruisers": False}, set())]
)
def test_warships_are_banned_and_the_cruiser_with_them_or_not(settings, also):
    units = configure(scenario="nebula", **settings).units
    assert {unit.name for unit in units if unit.banned} == {
        "Battleship",
        "Carrier",
        "Bomber",
    } | also


def test_a_designer_s_own_destroyer_is_banned_too(tmp_path):
    ships = tmp_path / "ships.csv"
    ships.write_text("type,points,dice\nDestroyer,2,2\n")
    setup = find_game("star-crashers").configure({"scenario": "nebula"}, ships)
    with pytest.raises(InputError, match="Destroyer is banned"):
        legal_fleets(["Destroyer"], setup)


@pytest.mark.parametrize(
    ("deck", "kinds"),
    [("2 salvage, 2 raystorm", "exit exit wreck wreck"), ("4 mines", "exit mines mines mines")],
)
def test_salvage_is_dealt_as_wrecks_and_raystorms_as_exits_of_which_there_is_always_one(
    deck, kinds
):
    game = deal("Scout", "Scout", scenario="nebula", deck=deck, blip_count=4)
    assert sorted(blip.kind for blip in game.blips) == kinds.split()
    assert all(ship.distance_to((30, 18)) <= 3 for ship in game.ships)


@pytest.mark.parametrize("reading", ["action", "free"])
def test_the_station_repairs_nothing(reading):
    game, freighter = start("Freighter", starbase_repair=reading)
    freighter.put(DOCK, damage=1).repair(freighter, "111")
    game.next_round()
    assert freighter.damage == 1


def test_the_station_takes_emissaries_and_derelicts():
    game, scout = start("Scout")
    derelict = scout.send_boarders(game.enemy("derelict"), "6 11")
    game.next_round("22")
    derelict.pick_up(game.blip("emissary", face_up=True))
    derelict.put(DOCK).do("sell")
    assert game.credits == [3, 0]


def test_finding_an_exit_pays_a_credit_traps_nobody_and_leaves_it_open():
    game, scout = start("Scout")
    route = scout.flip(game.blip("raystorm"))
    assert (scout.trapped, scout.on_table, game.credits) == (False, True, [1, 0])
    assert (scout.can("leave", route), scout.can("rescue", route)) == (True, False)


def test_only_a_face_up_exit_leads_out():
    game, scout = start("Scout")
    assert not scout.can("leave", game.blip("raystorm"))
    assert not scout.can("leave", game.blip("black_hole", face_up=True))


@pytest.mark.parametrize(("at", "left"), [(8.9, True), (9.1, False)])
@pytest.mark.parametrize("damage", [0, 1])
def test_any_ship_that_reaches_an_exit_may_leave_for_good_for_a_credit(at, left, damage):
    game, scout, _ = start("Scout Scout")
    scout.put(damage=damage).do("leave", game.blip("raystorm", at, face_up=True))
    game.next_round()
    assert (scout.on_table, scout.can("move", 1), game.credits) == (not left, not left, [left, 0])


def test_cargo_leaves_too_and_pays_its_own_player():
    game, freighter, _, partner, _ = start("Freighter", "Scout", "Scout", "Scout", teams=True)
    partner.put(aboard=freighter)
    freighter.do("leave", game.blip("raystorm", face_up=True))
    assert (partner.on_table, game.credits) == (False, [1, 0, 1, 0])


def test_leaving_turns_in_a_derelict_and_the_emissaries_of_ship_and_cargo():
    game, scout = start("Scout")
    derelict = scout.send_boarders(game.enemy("derelict"), "6 11")
    game.next_round("22")
    scout.pick_up(game.blip("emissary", face_up=True))
    scout.do("board", derelict)
    derelict.pick_up(game.blip("emissary", face_up=True))
    derelict.do("leave", game.blip("raystorm", face_up=True))
    # Two ships, two Emissaries, and two for the derelict.
    assert (game.ending, game.scores) == ("no_ships", [6, 0])


def test_with_every_blip_face_up_the_game_ends_with_the_last_pirate_whatever_else_is_left():
    game, scout = start("Scout")
    game.spare.discard()
    game.enemy("mines", 60)
    pirate = game.enemy("ambush", 60, damage=1)
    game.next_round()
    assert game.ending == "playing"
    scout.shoot(pirate.put(1), "6 1")
    game.end_turn()
    assert (game.ending, game.scores) == ("no_pirates", [1, 0])


def test_ships_and_derelicts_still_on_the_table_earn_nothing_at_the_end():
    game, scout = start("Scout")
    game.spare.discard()
    scout.send_boarders(game.enemy("derelict"), "6 11")
    game.end_turn()
    assert (game.ending, game.scores) == ("no_pirates", [0, 0])


@pytest.mark.parametrize("last_phase", [False, True])
def test_in_the_last_phase_a_ship_still_crippled_as_its_own_turn_ends_is_lost(last_phase):
    game, lost, saved, rival = start("Scout Scout", "Scout")
    game.enemy("ambush", 60)
    if last_phase:
        game.spare.discard()
    for ship in (lost, saved, rival):
        ship.put(damage=1)
    saved.repair(saved, "5")
    game.end_turn()
    assert [ship.on_table for ship in (lost, saved, rival)] == [not last_phase, True, True]


def test_a_lost_transport_leaves_its_cargo_and_lost_cargo_frees_its_berth():
    game, lost, freed, sound, lost_cargo = start("Freighter Scout Freighter Scout")
    game.enemy("ambush", 60)
    game.spare.discard()
    freed.put(aboard=lost.put(damage=2))
    lost_cargo.put(damage=1, aboard=sound)
    game.next_round()
    assert (game.fleet(0), freed.can("board", sound)) == ([freed, sound], True)


def test_the_game_ends_when_the_last_ship_is_lost():
    game, scout = start("Scout")
    game.enemy("ambush", 60)
    game.spare.discard()
    scout.put(damage=1)
    game.end_turn()
    assert game.ending == "no_ships"
