"""Each reading, both ways. An empty setting is the default."""

import pytest

from sim.inputs.errors import InputError
from tests.games.star_crashers.position import configure, deal, off_starbase, start


@pytest.mark.parametrize(
    ("dice", "hits"),
    [("61 55", [1, 1, 0]), ("54 53", [0, 1, 1]), ("44 51", [0, 0, 1]), ("53 53", [0, 0, 0])],
)
def test_rolls_compare_by_best_die_or_next_best_or_total(dice, hits):
    done = []
    for settings in ({}, {"dice": "next-highest"}, {"dice": "sum"}):
        game, bomber = start("Bomber", **settings)
        done.append(bomber.shoot(game.enemy("ambush"), dice).damage)
    assert done == hits


def test_under_next_highest_a_spare_die_beats_none():
    game, bomber = start("Bomber", dice="next-highest")
    assert not bomber.shoot(game.enemy("mines"), "41 4").on_table


@pytest.mark.parametrize(("settings", "hits"), [({}, 1), ({"hits": "per-die"}, 2)])
@pytest.mark.parametrize(("verb", "dice"), [("shoot", "654+1 411"), ("ram", "654 411")])
def test_a_win_does_one_hit_or_one_for_each_die_above_the_best(settings, hits, verb, dice):
    game, battleship = start("Battleship", **settings)
    monster = battleship.do(verb, game.enemy("leviathan"), dice)
    assert (monster.damage, game.credits) == (hits, [hits, 0])


def test_hits_beyond_the_last_pay_nothing():
    game, battleship = start("Battleship", hits="per-die")
    battleship.shoot(game.enemy("ambush"), "666+1 11")
    assert game.credits == [2, 0]


def test_a_win_on_a_tie_break_does_a_hit_under_per_die():
    game, bomber = start("Bomber", dice="next-highest", hits="per-die")
    assert bomber.shoot(game.enemy("ambush"), "54 53").damage == 1


def test_per_die_cannot_go_with_sum():
    with pytest.raises(InputError, match="per-die"):
        configure(dice="sum", hits="per-die")


@pytest.mark.parametrize(("settings", "moves"), [({}, True), ({"crippled_moves": False}, False)])
def test_a_cripple_may_move_or_not_and_may_always_repair(settings, moves):
    _, scout, carrier = start("Scout Carrier", **settings)
    scout.put(damage=1)
    assert (scout.can("move", 3), scout.can("board", carrier)) == (moves, moves)
    assert scout.can("repair", scout)


@pytest.mark.parametrize(
    ("settings", "gap", "dice", "left"),
    [({}, 1, "", 0), ({}, 1.1, "111", 2), ({"starbase_repair": "free"}, 1, "111", 2)],
)
def test_an_action_at_the_starbase_mends_everything_only_by_default(settings, gap, dice, left):
    _, carrier = start("Carrier", **settings)
    carrier.put(off_starbase(gap), damage=2).repair(carrier, dice)
    assert (carrier.damage, carrier.actions) == (left, 1)


@pytest.mark.parametrize(("settings", "left"), [({}, 3), ({"starbase_repair": "free"}, 2)])
def test_free_repair_mends_one_hit_at_the_starbase_as_the_ship_s_own_turn_ends(settings, left):
    game, docked, away, rival = start("Carrier Carrier", "Carrier", **settings)
    for ship, gap in ((docked, 1), (away, 1.1), (rival, 1)):
        ship.put(off_starbase(gap), damage=3)
    game.end_turn()
    assert (docked.damage, away.damage, rival.damage) == (left, 3, 3)


@pytest.mark.parametrize(("settings", "spare"), [({}, 1), ({"ram_cost": "move-and-attack"}, 0)])
def test_a_ram_takes_one_action_or_both(settings, spare):
    game, first, second = start("Scout Scout", **settings)
    pirate = first.ram(game.enemy("ambush", 5), "1 11")
    assert first.actions == spare
    second.move(1)
    assert second.can("ram", pirate) == bool(spare)


@pytest.mark.parametrize(
    ("kind", "at", "dice", "hits"),
    [
        ("ambush", 5, "61 111", 1),
        ("ambush", 12, "6 111", 1),
        ("leviathan", 5, "611 111", 1),
        ("leviathan", 12, "", 0),
    ],
)
def test_a_two_action_ram_binds_enemies_too(kind, at, dice, hits):
    game, carrier = start("Carrier", ram_cost="move-and-attack")
    game.enemy(kind, at, damage=1)
    game.next_round(dice)
    assert carrier.damage == hits


@pytest.mark.parametrize(
    ("settings", "name", "roll", "hits"),
    [
        ({}, "Fighter", "16", 0),
        ({}, "Cruiser", "11+6", 0),
        ({"bonus_against_rams": False}, "Fighter", "1", 1),
        ({"bonus_against_rams": False}, "Cruiser", "11", 1),
    ],
)
def test_defence_dice_and_rerolls_count_against_rams_or_not(settings, name, roll, hits):
    game, ship = start(name, **settings)
    ship.flip(game.blip("leviathan"), f"555 {roll}")
    assert ship.damage == hits


@pytest.mark.parametrize(
    ("settings", "name", "roll"),
    [
        ({}, "Bomber", "6"),
        ({"bomber_rams": True}, "Bomber", "16"),
        ({"bomber_rams": True}, "Carrier", "116"),
    ],
)
def test_the_bomber_s_die_counts_in_a_ram_or_not_and_weak_guns_never_do(settings, name, roll):
    game, ship = start(name, **settings)
    assert ship.ram(game.enemy("ambush"), f"{roll} 55").damage == 1


@pytest.mark.parametrize(
    ("settings", "dice", "end"), [({}, "61 111", 4), ({"pirate_range": "long"}, "6 111 1 11", 12)]
)
def test_a_pirate_closes_to_one_stick_or_shoots_from_afar(settings, dice, end):
    game, carrier = start("Carrier", **settings)
    pirate = game.enemy("ambush", 12)
    game.next_round(dice)
    assert (pirate.at, carrier.damage) == ((end, 0), 1)


@pytest.mark.parametrize("name", ["Freighter", "Carrier"])
def test_damage_takes_a_ship_s_only_shooting_die(name):
    game, ship = start(name)
    assert not ship.put(damage=1).can("shoot", game.enemy("ambush"))


@pytest.mark.parametrize(("name", "hull"), [("Freighter", 2), ("Carrier", 3)])
def test_under_floor_it_keeps_that_die_at_short_range_until_crippled(name, hull):
    game, ship = start(name, one_die_shot="floor")
    pirate = game.enemy("ambush")
    assert not ship.put(damage=hull).can("shoot", pirate)
    assert not ship.put(damage=hull - 1).can("shoot", game.enemy("ambush", 9))
    assert ship.shoot(pirate, "6 55").damage == 1


@pytest.mark.parametrize(("settings", "aboard"), [({}, 4), ({"start_aboard": False}, 0)])
def test_small_ships_start_aboard_as_far_as_there_is_room_or_not_at_all(settings, aboard):
    game = deal("Carrier Cruiser" + " Scout" * 5, points=10, **settings)
    assert sum(ship.transport is not None for ship in game.ships) == aboard


@pytest.mark.parametrize(
    ("settings", "dice", "stays"),
    [
        ({}, "611 55", True),
        ({"leviathan_escapes": "any-ram"}, "611 55", False),
        ({"leviathan_escapes": "any-ram"}, "511 55", False),
        ({"leviathan_escapes": "any-ram"}, "411 55", True),
    ],
)
def test_the_leviathan_leaves_after_its_ram_on_reveal_only_under_any_ram(settings, dice, stays):
    game, freighter = start("Freighter", **settings)
    assert freighter.flip(game.blip("leviathan"), dice).enemy.on_table == stays
