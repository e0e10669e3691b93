"""Hostile Takeover. Ships at 0 are beyond the station's reach."""

from functools import partial

import pytest

from tests.games.star_crashers import position
from tests.games.star_crashers.position import deal, off_starbase

start = partial(position.start, scenario="hostile-takeover")
DOCK = off_starbase(0.5)


def subdue(game, scout):
    """Land the last hit. That pays two: the other hits were only arranged, so it is the first."""
    scout.put(DOCK).shoot(game.station.put(damage=4), "6 1")


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("number", range(3))
def test_each_fleet_starts_in_a_corner_of_its_own(players, number):
    game = deal(*["Carrier Scout Cruiser"] * players, number=number, scenario="hostile-takeover")
    spots = {ship.at for ship in game.ships}
    assert spots <= {(0, 0), (0, 36), (60, 0), (60, 36)}
    assert len(spots) == players
    assert all(len({ship.at for ship in game.fleet(seat)}) == 1 for seat in range(players))


@pytest.mark.parametrize(("deck", "comets"), [("14 mines", 1), ("12 mines, 2 comet", 2)])
def test_a_comet_is_mixed_in_if_none_was_drawn(deck, comets):
    game = deal("Scout", "Scout", scenario="hostile-takeover", deck=deck)
    assert [blip.kind for blip in game.blips].count("comet") == comets
    assert len(game.blips) == 14


def test_the_held_station_repairs_nothing_takes_no_emissary_and_is_not_repaired_or_boarded():
    game, carrier, scout = start("Carrier Scout")
    emissary = carrier.pick_up(game.blip("emissary", face_up=True))
    carrier.put(DOCK, damage=1).repair(carrier, "111")
    assert (carrier.damage, emissary.status) == (1, "held")
    assert not scout.put(DOCK).can("repair", game.station.put(damage=1))
    assert not scout.can("send_boarders", game.station, party=1)


def test_a_derelict_cannot_be_sold_until_it_is_subdued():
    game, scout = start("Scout")
    derelict = scout.send_boarders(game.enemy("derelict"), "6 11")
    game.next_round("22")
    assert not derelict.put(DOCK).can("sell")
    subdue(game, scout)
    assert derelict.can("sell")


def test_it_has_five_dice_and_five_hits_each_worth_a_credit_and_the_first_worth_two():
    game, *scouts = start("Scout", "Scout Scout")
    first, second, third = (scout.put(off_starbase(7.9)) for scout in scouts)
    first.shoot(game.station, "6 55555")
    assert game.credits == [2, 0]
    game.end_turn()
    second.shoot(game.station, "6 5555")
    second.shoot(game.station, "6 555")
    third.shoot(game.station, "6 55")
    assert game.station.role == "held_station"
    third.shoot(game.station, "6 5")
    assert (game.station.role, game.credits) == ("station", [2, 4])


def test_range_to_it_is_measured_to_its_rim():
    game, scout = start("Scout")
    reach = [scout.put(off_starbase(gap)).can("shoot", game.station) for gap in (7.9, 8.1)]
    assert reach == [True, False]


def test_it_meets_a_ram_with_five_dice_however_damaged_and_hits_back():
    game, carrier = start("Carrier")
    carrier.put(off_starbase(8.9)).ram(game.station.put(damage=4), "111 11112")
    assert carrier.damage == 1


@pytest.mark.parametrize(
    ("gap", "damage", "dice"), [(7.9, 0, 5), (8.1, 0, 4), (39.9, 0, 1), (7.9, 2, 3), (16.1, 2, 1)]
)
def test_it_fires_once_for_each_player_with_a_die_less_for_each_stick_and_hit(gap, damage, dice):
    game, carrier = start("Carrier")
    carrier.put(off_starbase(gap))
    game.station.put(damage=damage)
    game.next_round(f"{'1' * dice} 111 {'6' * dice} 111")
    assert carrier.damage == 1


def test_it_cannot_fire_beyond_its_dice_through_scenery_or_into_a_trap():
    game, trapped, far, covered = start("Scout Scout Scout")
    trapped.put((40, 15)).flip(game.blip("raystorm", (40, 15)))
    game.scenery(off_starbase(4), 2)
    covered.put(off_starbase(7))
    far.put((82.1, 25))
    game.next_round()
    assert [ship.damage for ship in (trapped, far, covered)] == [0, 0, 0]


@pytest.mark.parametrize(
    ("fire", "dice", "damage"),
    [
        ("spread", "66666 111 66666 111 66666 11", [2, 1]),
        ("focused", "66666 111 66666 11 66666 1", [3, 0]),
    ],
)
def test_its_shots_go_round_the_nearest_ships_or_all_at_the_nearest(fire, dice, damage):
    game, far, near = start("Carrier Carrier", players=3, station_fire=fire)
    far.put(off_starbase(6))
    near.put(off_starbase(3))
    game.next_round(dice)
    assert [near.damage, far.damage] == damage


def test_it_chooses_at_random_between_ships_equally_near():
    chosen = set()
    for number in range(8):
        game, *pair = start("Scout", "Scout", number=number, station_fire="focused")
        for scout in pair:
            scout.put(DOCK)
        game.next_round("66666 1 66666 1")
        chosen.add(tuple(scout.damage for scout in pair))
    assert chosen == {(1, 0), (0, 1)}


def test_a_comet_draws_all_its_fire_after_moving_and_those_hits_pay_nobody():
    game, scout = start("Scout")
    scout.put((40, 20))
    comet = game.enemy("comet", off_starbase(15))
    game.next_round("66666 1111 66666 111")
    assert (comet.damage, scout.damage, game.credits) == (2, 0, [0, 0])


def test_shots_left_over_when_the_comet_breaks_up_are_lost():
    game, scout = start("Scout")
    scout.put((40, 20))
    comet = game.enemy("comet", off_starbase(15), damage=3)
    game.next_round("66666 1")
    assert (comet.on_table, scout.damage) == (False, 0)


@pytest.mark.parametrize(("subdued", "credits"), [(False, [1, 3]), (True, [3, 1])])
def test_a_comet_does_it_one_hit_with_no_tax_that_pays_its_finder_while_pirates_hold_it(
    subdued, credits
):
    game, scout, finder = start("Scout", "Scout", seat_credits="1,1")
    if subdued:
        subdue(game, scout)
        game.station.put(damage=0)
        scout.put(0)
    game.end_turn()
    finder.flip(game.blip("comet")).enemy.put(off_starbase(4))
    game.next_round()
    assert (game.station.damage, game.credits) == (1, credits)


@pytest.mark.parametrize(
    ("scenario", "dice", "credits", "kept"),
    [("hostile-takeover", "551", 2, 1), ("hostile-takeover", "111", 0, 0), ("none", "551", 2, 0)],
)
def test_a_successful_salvage_also_gives_one_piece_of_ammunition(scenario, dice, credits, kept):
    game, freighter = start("Freighter", scenario=scenario)
    freighter.do("salvage", game.blip("salvage", face_up=True), dice)
    assert (game.credits, game.ammunition) == ([credits, 0], [kept, 0])


@pytest.mark.parametrize("verb", ["shoot", "ram"])
@pytest.mark.parametrize(
    ("dice", "offered", "hits", "left"),
    [
        ("5 44444", 3, 1, 3),
        ("4 44444 5", 3, 1, 2),
        ("4 44444 1 2 6", 3, 1, 0),
        ("4 44444 1 2", 2, 0, 1),
        ("6 44446", 3, 0, 3),
        ("4 44444", 0, 0, 3),
    ],
)
def test_ammunition_adds_dice_after_the_roll_while_the_attack_has_not_won_and_still_could(
    verb, dice, offered, hits, left
):
    game, scout = start("Scout")
    game.arm(3)
    scout.put(DOCK).do(verb, game.station, dice, ammunition=offered)
    assert (game.station.damage, game.ammunition) == (hits, [left, 0])


def test_ammunition_adds_to_the_total_when_dice_are_summed():
    game, scout = start("Scout", dice="sum")
    game.arm(2)
    scout.put(DOCK).shoot(game.station, "2 22222 5 4", ammunition=2)
    assert game.station.damage == 1


def test_ammunition_is_only_for_the_station_and_only_what_the_player_holds():
    game, scout = start("Scout")
    game.arm(1)
    game.arm(5, seat=1)
    assert not scout.can("shoot", game.enemy("ambush"), ammunition=1)
    assert not scout.put(DOCK).can("shoot", game.station, ammunition=2)


def test_a_laden_pirate_banks_its_loot_at_the_station_is_repaired_and_comes_back():
    game, scout = start("Scout")
    scout.put((-15, 25))
    pirate = game.enemy("ambush", off_starbase(12), damage=1, loot=2)
    game.next_round()
    assert (pirate.at, pirate.loot) == (off_starbase(4), 2)
    game.next_round()
    assert (pirate.loot, pirate.damage, game.station.loot) == (0, 0, 2)
    game.next_round()
    assert pirate.at == off_starbase(17)


def test_once_the_station_is_subdued_it_holds_its_fire_and_pirates_run_for_the_edge():
    game, scout = start("Scout")
    subdue(game, scout)
    pirate = game.enemy("ambush", (40, 10), loot=2)
    game.next_round()
    assert (pirate.at, scout.damage) == ((40, 2), 0)


@pytest.mark.parametrize(("caps", "credits"), [(True, 2), (False, 3)])
def test_a_repaired_pirate_pays_for_its_starting_hits_or_for_every_hit(caps, credits):
    game, scout = start("Scout", loop_caps=caps)
    pirate = scout.flip(game.blip("ambush"), "11 1").enemy
    scout.shoot(pirate, "6 11")
    game.lade(pirate.put(off_starbase(3)), 2)
    game.next_round()
    scout.shoot(pirate.put(1), "6 11")
    scout.shoot(pirate, "6 1")
    assert (pirate.on_table, game.credits) == (False, [credits, 0])


@pytest.mark.parametrize(("loot", "earned"), [(0, [2, 3]), (3, [4, 4]), (8, [4, 9])])
def test_repairs_pay_a_credit_a_hit_and_one_of_the_loot_and_the_last_takes_the_rest(loot, earned):
    game, scout, first, second = start("Scout", "Freighter", "Freighter")
    game.lade(game.station, loot)
    subdue(game, scout)
    game.end_turn()
    first.put(DOCK).repair(game.station, "551")
    game.end_turn()
    second.put(DOCK).repair(game.station, "555")
    assert (game.station.damage, game.credits[1:]) == (0, earned)


def test_subdued_it_takes_emissaries_and_it_repairs_ships_only_when_whole():
    game, scout, freighter = start("Scout Freighter")
    emissary = scout.pick_up(game.blip("emissary", face_up=True))
    subdue(game, scout)
    assert emissary.status == "done"
    assert not freighter.put(DOCK, damage=1).can("ram", game.station)
    freighter.repair(freighter, "111")
    game.station.put(damage=0)
    freighter.repair(freighter)
    assert freighter.damage == 0


def test_the_game_goes_on_until_the_station_is_subdued_and_whole():
    game, scout = start("Scout")
    game.spare.discard()
    game.next_round()
    subdue(game, scout)
    game.next_round()
    assert game.ending == "playing"
    scout.repair(game.station.put(damage=1), "5")
    game.end_turn()
    assert game.ending == "cleared"
