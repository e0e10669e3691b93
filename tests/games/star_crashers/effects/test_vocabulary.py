"""Counts, marks, sites, uses and the dice of a roll, in scripted positions."""

import pytest

import sim
from sim.games.star_crashers.game import GAME
from sim.inputs.settings import flatten
from tests.games.star_crashers.position import start
from tests.games.star_crashers.schedules import random_games


def under(fleet, rule, **others):
    """With one house rule."""
    return start(fleet, **flatten({"rule": {"test": rule}, **others}))


def test_a_step_can_count_damage():
    game, cruiser = under("Cruiser", {"when": "moved", "do": "credits 3 per damage"})
    cruiser.put(damage=1).move(1)
    assert game.credits == [3, 0]


@pytest.mark.parametrize(("before", "after"), [(3, 3), (4, 3), (7, 5)])
def test_a_condition_can_count_credits_and_a_step_whole_threes(before, after):
    game, scout = under(
        "Scout", {"when": "moved", "if": "4 credits", "do": "credits -1 per 3 credits"}
    )
    game.give(before)
    scout.move(1)
    assert game.credits == [after, 0]


def test_a_token_comes_before_a_count_of_the_same_name():
    game, scout = under("Scout", {"when": "moved", "do": "add 2 loot, credits 1 per loot"})
    scout.move(1)
    assert game.credits == [2, 0]


def test_a_condition_can_ask_how_far_off_the_other_ship_is():
    aim = {"when": "attacking", "about": "beyond 1", "do": "shoot 2"}
    game, bomber = under("Bomber", aim)
    bomber.shoot(game.enemy("ambush", at=8), dice="11 22")
    bomber.shoot(game.enemy("ambush", at=8.1), dice="111 22")


@pytest.mark.parametrize(
    ("faces", "dice", "earned"),
    [
        ("doubles", "33", 1),
        ("doubles", "32", 0),
        ("no 1", "32", 1),
        ("no 1", "31", 0),
        ("6", "61", 1),
    ],
)
def test_a_step_can_go_by_the_dice_of_the_roll_that_set_it_off(faces, dice, earned):
    rule = {"when": "missed", "roll": "that roll", "do": f"credits 1 if {faces}"}
    game, bomber = under("Bomber", rule)
    bomber.shoot(game.enemy("ambush", at=3), dice=f"{dice} 66")
    assert game.credits == [earned, 0]


def test_each_of_an_enemys_shots_keeps_its_own_dice():
    rule = {"when": "missed", "by": "enemy", "roll": "that roll", "target": "other ship"}
    game, _ = under("Scout", rule | {"do": "credits 1 if doubles"}, **{"blip.ambush.dice": 2})
    game.enemy("ambush", at=3)
    game.next_round(dice="22 6 21 6")
    assert game.credits == [1, 0]


def test_a_roll_with_a_die_for_each_token_fails_with_none():
    rule = {
        "when": "moved",
        "roll": "heat",
        "do": "credits 1 per success",
        "otherwise": "add 2 heat",
    }
    game, scout = under("Scout", rule)
    scout.move(1)
    scout.do("move", 2, dice="65")
    assert game.credits == [2, 0]


def test_uses_can_be_counted_for_each_asteroid_whoever_comes():
    rule = {
        "when": "moved",
        "if": "by asteroid",
        "uses": 1,
        "for_each": "scenery",
        "do": "credits 1",
    }
    game, scout, fighter = under("Scout Fighter", rule)
    for spot, radius in (((0, 4), 1.5), ((4, 0), 1.5), ((0, -4.5), 2)):
        game.scenery(spot, radius)
    earned = []
    for ship, spot in ((scout, (0, 2)), (fighter, (0, 2)), (fighter, (0, -2)), (scout, (2, 0))):
        ship.put(0).move(spot)
        earned.append(game.credits[0])
        game.next_round()
    assert earned == [1, 1, 1, 2]


@pytest.mark.parametrize(
    ("each", "earned"), [("kind", 2), ("ship and kind", 3), ("ship", 2), ("player", 1)]
)
def test_uses_can_be_counted_for_each_kind_of_blip(each, earned):
    rule = {"when": "flipped", "uses": 1, "for_each": each, "do": "credits 1"}
    game, scout, fighter = under("Scout Fighter", rule)
    scout.flip(game.blip("salvage", at=2))
    scout.flip(game.blip("survivor", at=3))
    fighter.flip(game.blip("salvage", at=4))
    assert game.credits == [earned, 0]


def test_uses_can_be_counted_for_each_target():
    rule = {"when": "moved", "target": "nearest enemy", "uses": 1, "for_each": "target"}
    game, scout = under("Scout", rule | {"do": "damage 1"})
    pirates = [game.enemy("ambush", at=spot) for spot in (20, 30)]
    scout.move(1)
    scout.move(2)
    assert [pirate.damage for pirate in pirates] == [1, 1]


def test_a_blip_remembers_its_finder():
    stalker = {"hits": 2, "when": "enemy_turn", "target": "marked ship", "do": "damage 1"}
    game, scout, fighter = start("Scout Fighter", **flatten({"blip": {"stalker": stalker}}))
    fighter.flip(game.blip("stalker", at=3))
    fighter.put(30)
    game.next_round()
    assert (scout.damage, fighter.damage) == (0, 1)


def test_a_ship_can_mark_the_furthest_enemy_and_know_it_again():
    rules = {"hunt": {"when": "moved", "target": "furthest enemy", "do": "mark"}}
    rules["prize"] = {"when": "shot", "about": "marked", "do": "credits 5"}
    game, scout = start("Scout", **flatten({"rule": rules, "ship.scout.actions": 3}))
    near, far = (game.enemy("ambush", at=spot) for spot in (3, 5))
    scout.move(1)
    scout.shoot(near, dice="1 22")
    assert game.credits == [0, 0]
    scout.shoot(far, dice="1 22")
    assert game.credits == [5, 0]


def test_an_effect_can_lower_the_face_that_escapes():
    game, bomber = under("Bomber", {"when": "always", "do": "easy_escape 2"})
    bomber.flip(game.blip("raystorm", at=3))
    bomber.escape(3, dice="4")
    assert not bomber.trapped


def test_an_effect_can_end_the_game_and_the_nearer_end_stands():
    game, scout = under("Scout", {"when": "moved", "do": "end 1, end 4"})
    scout.move(1)
    game.next_round()
    assert game.ending == "playing"
    game.next_round()
    assert (game.ending, game.round) == ("last_round", 2)


def test_a_face_down_blip_can_be_pulled():
    game, scout = under("Scout", {"when": "moved", "target": "blip", "do": "pull 1"})
    blip = game.blip("salvage", at=20)
    scout.move(1)
    assert (blip.at, blip.status) == ((12, 0), "face_down")


def test_the_player_on_the_left_is_the_next_seat():
    rule = {"when": "moved", "target": "player on your left", "do": "credits 1"}
    game, scout, *_ = start("Scout", "Scout", "Scout", **flatten({"rule": {"gift": rule}}))
    scout.move(1)
    assert game.credits == [0, 1, 0]


@pytest.mark.compiles
def test_a_random_target_is_each_as_often():
    lottery = {"when": "round_end", "target": "random player", "do": "credits 1"}
    setup = GAME.configure({"rule": {"lottery": lottery}})
    played = setup.play(random_games(setup, 2000))
    won = played.seats["credits_lottery"].sum(axis=0)
    assert won / won.sum() == pytest.approx([1 / 3] * 3, abs=0.015)


@pytest.mark.compiles
@pytest.mark.parametrize("bot", ["tactician", "greedy"])
def test_bots_go_to_scenery_that_pays(bot):
    def earned(pay):
        mining = {"when": "moved", "if": "by scenery", "uses": 1, "for_each": "scenery"}
        setup = GAME.configure({"rule": {"mining": mining | {"do": f"credits {pay}"}}})
        return setup.play(random_games(setup, 200, [bot])).seats["credits_mining"].sum() / pay / 200

    assert earned(3) > 5.5 > earned(-1)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"uses": 1, "for_each": "scenery"}, 'Add if = "by scenery"'),
        ({"uses": 1, "for_each": "kind"}, "no kind to count"),
        ({"uses": 1, "for_each": "kind", "target": "blip", "do": "scan"}, "kind is not known"),
        ({"uses": 1, "for_each": "player, ship"}, "one of player and ship"),
        ({"uses": 1, "for_each": "knid"}, "Did you mean 'kind'"),
        ({"roll": "that roll"}, "is made only in shot"),
        ({"if": "within 2"}, "Put distances in 'only'"),
        ({"if": "2 credits or damaged"}, "Only names can be joined"),
        ({"target": "nearest rival"}, "no nearest rival"),
        ({"target": "rival", "do": "credits 1 per their damage"}, "pieces hold damage"),
        ({"do": "end 1 on you"}, "the same for all"),
    ],
)
def test_what_could_not_be_meant_is_refused(keys, message):
    with pytest.raises(sim.InputError, match=message):
        GAME.configure({"ability": {"test": {"do": "credits 1"} | keys}})


DASH = {"when": "action", "takes": 0, "if": "moved", "do": "free_move 1"}


def test_a_free_action_can_follow_a_ships_last_action():
    game, scout = under("Scout", DASH, **{"ship.scout.actions": 1})
    far = game.blip("salvage", at=30)
    scout.move(1)
    assert not scout.can("move", 2)
    assert game.tactician() == (scout, "use")
    assert game.tactician() == (scout, "flip", far)
    assert game.seat == 1


def test_a_ship_with_no_free_action_to_use_is_finished_by_its_last_action():
    game, scout = under("Scout", DASH | {"if": "damaged"}, **{"ship.scout.actions": 1})
    scout.move(1)
    assert game.seat == 1


def test_bots_take_no_free_move_that_they_would_not_make():
    game, bomber = under("Bomber", DASH)
    pirate = game.enemy("ambush", at=6)
    bomber.move(0.1)
    assert game.greedy("11 66") == (bomber, "shoot", pirate)


@pytest.mark.parametrize(("inches", "dice", "verb"), [(4, "11 66", "shoot"), (23, "11 66", "use")])
def test_bots_keep_a_slow_long_shot_for_when_a_plain_one_would_not_do(inches, dice, verb):
    lance = {"when": "action", "takes": 2, "target": "enemy", "do": "range 2 on self, fire"}
    game, _ = under("Bomber", lance, **{"blip.ambush.pays": 4})
    game.enemy("ambush", at=inches)
    assert game.greedy(dice)[1] == verb
