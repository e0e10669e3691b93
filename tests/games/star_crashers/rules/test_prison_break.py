"""Prison Break."""

from functools import partial

import pytest

from tests.games.star_crashers import position
from tests.games.star_crashers.position import deal

start = partial(position.start, scenario="prison-break")


def lose(game, ship, defence):
    """Let prisoners take the ship where it stands."""
    return ship.flip(game.blip("ambush", ship.at), f"66 {defence}")


def test_every_ambush_is_dealt_as_prisoners():
    game = deal("Scout", "Scout", scenario="prison-break", deck="7 ambush, 7 mines")
    assert sorted(blip.kind for blip in game.blips) == ["mines"] * 7 + ["prisoners"] * 7


@pytest.mark.parametrize("dice", ["41 15", "41 14"])
def test_prisoners_who_lose_or_tie_their_two_dice_attack_are_subdued_for_a_credit(dice):
    game, fighter = start("Fighter")
    blip = fighter.flip(game.blip("ambush"), dice)
    assert (fighter.role, blip.status, game.credits) == ("fleet", "done", [1, 0])
    assert game.on_table("pirate") == []


def test_prisoners_who_win_take_the_ship_as_it_is_and_hold_up_the_end():
    game, carrier, scout = start("Carrier Scout")
    game.spare.discard()
    lose(game, carrier.put(damage=1), "55")
    assert (carrier.role, carrier.damage, game.fleet(0)) == ("taken", 1, [scout])
    assert not carrier.can("move", 3)
    game.end_turn()
    assert (game.ending, game.credits) == ("playing", [0, 0])


def test_a_taken_ship_drops_its_cargo_and_its_emissary():
    game, carrier, scout = start("Carrier Scout")
    scout.put(aboard=carrier)
    emissary = carrier.pick_up(game.blip("emissary", face_up=True))
    lose(game, carrier, "111")
    assert (scout.role, scout.transport, emissary.status) == ("fleet", None, "open")
    assert not scout.can("board", carrier)


def test_it_goes_for_the_nearest_ship_of_any_player_and_its_blip_goes_with_it():
    game, bomber, own, rival = start("Bomber Scout", "Freighter")
    own.put(-14)
    rival.put(12)
    blip = lose(game, bomber, "1")
    game.next_round("16 55")
    assert (bomber.at, blip.at, rival.damage) == ((8, 0), (8, 0), 1)


@pytest.mark.parametrize(
    ("name", "damage", "defence", "dice", "end"),
    [
        ("Fighter", 0, "11", "1 1 1 1", 0),
        ("Bomber", 0, "1", "11 1 11 1", 0),
        ("Cruiser", 0, "11+1", "11+1 1 11+1 1", 0),
        ("Cruiser", 1, "1+1", "11 1 1+1 1", 4),
        ("Grappler", 0, "1", "11 1 1 1", 4),
        ("Carrier", 0, "111", "111 1 1 1", 4),
    ],
)
def test_it_keeps_its_abilities_and_rams_once_if_that_rolls_more_dice_than_a_shot(
    name, damage, defence, dice, end
):
    game, ship, rival = start(name, "Scout")
    rival.put(5)
    lose(game, ship.put(damage=damage), defence)
    game.next_round(dice)
    assert ship.at == (end, 0)


def test_it_shoots_at_a_cripple_and_never_loots():
    game, scout, cripple = start("Scout", "Scout")
    cripple.put(1, damage=1)
    game.give(3, seat=1)
    lose(game, scout, "1")
    game.next_round("6 1 6 1")
    assert game.credits == [0, 3]


def test_with_every_other_ship_trapped_it_stays_put():
    game, trapped, scout = start("Scout Scout")
    trapped.flip(game.blip("raystorm", 5))
    lose(game, scout, "1")
    game.next_round()
    assert scout.at == (0, 0)


@pytest.mark.parametrize(("name", "dice"), [("Scout", 1), ("Freighter", 2), ("Carrier", 3)])
def test_crippling_it_pays_its_dice_and_returns_it_crippled_to_its_owner(name, dice):
    game, ship, _, rival = start(f"{name} Scout", "Scout")
    blip = lose(game, ship.put(damage=dice - 1), "1")
    game.end_turn()
    rival.shoot(ship, "6 1")
    assert (game.credits, blip.status) == ([0, dice], "done")
    assert (ship in game.fleet(0), ship.crippled) == (True, True)


def test_only_the_crippling_hit_pays_and_the_owner_may_earn_it():
    game, freighter, scout = start("Freighter Scout")
    lose(game, freighter, "11")
    scout.shoot(freighter, "6 11")
    assert (game.credits, scout.can("repair", freighter)) == ([0, 0], False)
    scout.shoot(freighter, "6 1")
    assert game.credits == [2, 0]


def test_crippled_by_its_own_ram_it_stops_and_the_defender_is_paid():
    game, grappler, rival = start("Grappler", "Scout")
    lose(game, grappler, "1")
    game.next_round("11 6")
    assert (game.fleet(0), rival.damage, game.credits) == ([grappler], 0, [0, 1])


def test_crippled_by_the_leviathan_it_returns_and_nobody_is_paid():
    game, scout, rival = start("Scout", "Scout")
    rival.put(40)
    lose(game, scout, "1")
    game.enemy("leviathan", 3)
    game.next_round("666 1")
    assert (game.fleet(0), game.credits) == ([scout], [0, 0])


def test_a_leviathan_set_aside_comes_instead_of_the_prisoners():
    game, scout = start("Scout")
    monster = game.enemy("leviathan")
    game.next_round("111 1")
    assert scout.flip(game.blip("ambush"), "111 1").enemy is monster


@pytest.mark.parametrize(("dice", "pirates", "credits"), [("6 1111 1", 1, 0), ("5 11 1", 0, 1)])
def test_a_six_for_the_galleon_brings_it_instead_of_the_prisoners(dice, pirates, credits):
    game, scout = start("Scout", galleon_of_death=True)
    scout.flip(game.blip("ambush"), dice)
    assert (len(game.on_table("pirate")), game.credits) == (pirates, [credits, 0])


def test_a_player_with_no_ships_is_passed_over_and_the_game_ends_when_all_are_taken():
    game, first, second = start("Scout", "Scout")
    lose(game, first, "1")
    second.put(60)
    game.next_round()
    assert (game.round, game.seat) == (2, 1)
    lose(game, second, "1")
    assert game.ending == "no_ships"


def test_a_taken_derelict_escapes_the_curse_and_once_won_back_is_an_ordinary_derelict_again():
    game, scout = start("Scout")
    derelict = scout.send_boarders(game.enemy("derelict"), "6 11")
    game.next_round("22")
    lose(game, derelict, "11")
    game.next_round("11 1 1 1")
    scout.shoot(derelict, "6 11")
    assert game.credits == [0, 0]
    scout.shoot(derelict, "6 1")
    assert (derelict.role, game.credits) == ("fleet", [2, 0])
    game.next_round("11")
    scout.shoot(derelict, "6 1")
    assert (derelict.on_table, game.credits) == (False, [3, 0])


@pytest.mark.parametrize(("rounds_later", "actions"), [(0, 0), (1, 2)])
def test_won_back_and_repaired_it_acts_unless_it_was_taken_this_turn(rounds_later, actions):
    game, scout, bomber, grappler = start("Scout Bomber Grappler")
    lose(game, scout, "1")
    for _ in range(rounds_later):
        bomber.put(40), grappler.put(40)
        game.next_round()
    bomber.put(scout.at).shoot(scout, "66 1")
    grappler.put(scout.at).repair(scout, "55")
    assert (scout.damage, scout.actions) == (0, actions)
