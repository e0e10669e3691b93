"""Overwatch, weapons, vehicles, morale and hiding."""

import pytest

from sim.games.space_crusade.skirmish.rules.grid import square_at
from sim.games.space_crusade.skirmish.rules.state import FIRE
from tests.games.space_crusade.skirmish.position import END, WATCH, Position, move_to, red, white

KILL, MISS = white(2, 2), white(0, 0)


def test_26_overwatch_fires_once_at_an_enemy_that_moves(dice):
    game = Position("marine", "2 orks, android").at((1, 1), (30, 1), (30, 2), (40, 1))
    dice += KILL
    game.activate("1A", WATCH).activate("2A", move_to(20, 1), END).activate("2B", move_to(30, 1))
    assert (game.lives("2A"), game.results[0].overwatch_volleys) == ([1, 0], 1)


def test_26_it_catches_a_unit_that_only_crosses_its_sight(dice):
    """The gretchin runs from behind the bunker to behind the wood."""
    game = Position("marine", "gretchin").at((8, 1), (4, 24))
    game.activate("1A")
    assert not game.allows(game.shot("2A"))
    dice += MISS
    game.do(WATCH).activate("2A", move_to(10, 30))
    assert game.squares("2A") == [(10, 30)]
    assert not game.do(END).next_round().activate("1A").allows(game.shot("2A"))


def test_26_it_waits_while_the_enemy_is_unseen_and_lapses_at_its_own_turn(dice):
    game = Position("marine", "ork").at((1, 23), (22, 23))
    game.activate("1A", WATCH).activate("2A", move_to(24, 23), END).next_round()
    assert game.unit("1A").watching
    assert not game.activate("1A").unit("1A").watching


def test_26_it_is_kept_if_only_small_arms_see_a_vehicle(dice):
    game = Position("marine, assault cannon", "dreadnought").at((22, 1), (1, 23), (22, 23))
    game.activate("1A", WATCH).activate("2A", move_to(22, 22))
    assert (game.unit("1A").watching, game.results[0].overwatch_volleys) == (True, 0)


@pytest.mark.parametrize(("goal", "fires"), [((4, 12), False), ((3, 10), True)])
def test_26_it_waits_for_a_step_at_which_it_can_do_harm(dice, goal, fires):
    """2W cannot beat a marine's armour in the bunker."""
    game = Position("marine", "marine").at((3, 1), (3, 14))
    dice += MISS * fires
    game.activate("1A", WATCH).activate("2A", move_to(*goal))
    assert game.unit("1A").watching != fires


def test_26_a_unit_that_has_fired_may_not_go_on_overwatch(dice):
    game = Position("marine", "ork").at((1, 1), (9, 1))
    dice += MISS
    assert not game.activate("1A", game.shot("2A")).allows(WATCH)


@pytest.mark.parametrize("allowed", [True, False])
def test_26_one_that_has_moved_may(allowed):
    game = Position("marine", "ork", overwatch_after_moving=allowed).at((1, 1), (9, 1))
    assert game.activate("1A", move_to(2, 1)).allows(WATCH) == allowed


def test_27_each_firer_rolls_and_the_defender_gives_up_its_cheapest(dice):
    game = Position("4 marines", "commander, marine, plasma gun")
    game.at((1, 1), (1, 2), (1, 3), (1, 4), (8, 1), (9, 2), (8, 3))
    dice += KILL + white(1, 1) + white(1, 1) + white(0, 1)
    game.activate("1A", game.shot("2A"), END).next_round()
    assert game.lives("2A") == [6, 0, 1]
    dice += KILL * 2 + MISS * 2
    game.activate("1A", game.shot("2A"))
    assert (game.lives("2A"), game.scores) == ([4, 0, 0], [15, 0])


@pytest.mark.parametrize(
    ("firer", "forbidden", "allowed"),
    [("sniper", (), True), ("chaos commander", (), False), ("sniper", ["picking victims"], False)],
)
def test_27_only_a_sniper_picks_its_victim(dice, firer, forbidden, allowed):
    game = Position(firer, "commander, marine", forbidden).at((1, 1), (9, 1), (9, 2)).activate("1A")
    aimed = game.shot("2A", victim=game.unit("2A").officer)
    assert game.allows(aimed) == allowed
    dice += red(3, 2)
    game.do(aimed if allowed else game.shot("2A"))
    assert game.lives("2A") == ([3, 1] if allowed else [6, 0])


def test_a_cannon_divides_its_total(dice):
    game = Position("assault cannon", "2 orks, android").at((1, 1), (9, 1), (9, 2), (20, 1))
    dice += red(3, 2)
    game.activate("1A", game.shot(heavy="2B"))
    assert (game.lives("2A"), game.lives("2B")) == ([1, 0], [0])


def test_a_missile_puts_its_total_on_one_square_and_its_higher_die_on_the_neighbours(dice):
    game = Position("missile launcher", "2 orks, 2 marines")
    game.at((1, 2), (10, 3), (11, 2), (9, 2), (10, 2))
    dice += red(2, 1)
    game.activate("1A", game.shot(heavy="2A"))
    assert game.lives("2A") == [0, 1, 0, 1]


@pytest.mark.parametrize(
    ("friendly_fire", "reckless", "friend", "enemies"),
    [(True, 1, 0, [0, 0, 1]), (True, 0, 1, [1, 1, 1]), (False, 0, 1, [0, 0, 1])],
)
def test_plasma_hits_all_along_its_line(dice, friendly_fire, reckless, friend, enemies):
    game = Position("plasma gun, scout", "3 marines", friendly_fire=friendly_fire)
    game.at((1, 1), (5, 1), (9, 1), (30, 1), (30, 2))
    game.unit("2A").end -= 1  # so that the third is no target
    dice += red(3, 0) * (0 in enemies)
    volley = game.shot(heavy="2A", reckless=reckless)
    assert game.activate("1A").allows(volley) == (0 in enemies)
    game.do(*[volley] * (0 in enemies))
    game.unit("2A").end += 1
    assert (game.lives("1B"), game.lives("2A")) == ([friend], enemies)


@pytest.mark.parametrize("any_angle", [True, False])
def test_plasma_may_be_held_to_eight_directions(any_angle):
    game = Position("plasma gun", "marine", plasma_any_angle=any_angle).at((1, 1), (9, 2))
    assert game.activate("1A").allows(game.shot(heavy="2A")) == any_angle


def test_a_volley_needs_a_gun_that_sees_its_target():
    """The wood hides the ork from the cannon, but not from the marine."""
    game = Position("marine, assault cannon", "ork").at((22, 1), (1, 23), (22, 23)).activate("1A")
    assert game.allows(game.shot("2A"))
    assert not game.allows(game.shot(heavy="2A"))


@pytest.mark.parametrize(("ignores", "life"), [(True, 3), (False, 5)])
def test_the_loser_of_a_melee_loses_the_difference(dice, ignores, life):
    game = Position("commander", "marine", melee_ignores_armour=ignores).at((1, 1), (2, 1))
    dice += white(1, 0, 2, 2)
    assert game.activate("1A", game.assault("2A")).lives("1A") == [life]


def damaged(dice, *faces, **settings):
    game = Position("missile launcher", "dreadnought", **settings).at((1, 1), (20, 1))
    for face in faces:
        dice += [*red(3, 2), face]
        game.activate("1A", game.shot(heavy="2A"))
        if game.lives("2A") != [0]:
            game.do(END).next_round()
    return game


@pytest.mark.parametrize(
    ("faces", "guns"),
    [([1], 0b110), ([2], 0b110), ([3], 0b011), ([1, 2], 0b010), ([3, 3, 3], 0b001), ([4], 0b111)],
)
def test_28_damage_costs_a_medium_weapon_or_else_a_heavy_one(dice, faces, guns):
    game = damaged(dice, *faces)
    assert (game.figures("2A")[0].guns, game.lives("2A")) == (guns, [3])


@pytest.mark.parametrize(("face", "moves"), [(3, True), (4, False), (5, False)])
def test_28_a_four_or_five_immobilises(dice, face, moves):
    assert damaged(dice, face).activate("1A", END).activate("2A").allows(move_to(9, 1)) == moves


@pytest.mark.parametrize(("friend", "column"), [((40, 1), 11), ((11, 2), 10)])
def test_28_a_vehicle_that_overwatch_immobilises_goes_no_further(dice, friend, column):
    game = Position("dreadnought, marine", "tarantula").at((10, 2), friend, (30, 3))
    dice += [*red(3, 2), 4, *red(0, 0)]
    game.activate("1B", END).activate("2A", WATCH).activate("1A", move_to(14, 2))
    assert game.squares("1A") == [(column, 2)]
    assert game.game.occupants.count(game.unit("1A").first) == 4
    assert game.game.occupants[square_at(column, 2)] == game.unit("1A").first


def test_28_a_six_destroys_and_lives_may_count_too(dice):
    assert damaged(dice, 6).scores == [25, 0]
    assert damaged(dice, 4, 4, vehicles_lose_life=True).lives("2A") == [1]


@pytest.mark.parametrize("melee_harms", [True, False])
def test_28_only_heavy_weapons_damage_a_vehicle(dice, melee_harms):
    game = Position("commander", "dreadnought", melee_harms_vehicles=melee_harms)
    game.at((22, 2), (20, 1)).activate("1A")
    assert not game.allows(game.shot("2A"))
    assert not game.allows(game.shot(heavy="2A"))
    dice += KILL + red(0, 0) + MISS + [6] * melee_harms
    assert game.do(game.assault("2A")).lives("2A") == [0 if melee_harms else 3]


def four_under_fire(troops, **settings):
    game = Position("commander", troops, **{"morale": "both"} | settings)
    return game.at((1, 1), *[(9, y) for y in range(1, 5)])


def kill_one(dice, game, *test):
    dice += [*red(3, 3), *test]
    game.activate("1A", game.shot("2A"))
    return game.do(END).next_round() if any(game.lives("2A")) else game


@pytest.mark.parametrize(
    ("die", "counts", "left", "score"), [(3, True, 0, 20), (3, False, 0, 10), (4, True, 2, 10)]
)
def test_29_at_half_strength_a_unit_routs_on_three_or_less(dice, die, counts, left, score):
    game = kill_one(dice, kill_one(dice, four_under_fire("4 marines", routers_count=counts)), die)
    assert (game.unit("2A").alive, game.scores[0]) == (left, score)


@pytest.mark.parametrize("once", [True, False])
def test_29_a_unit_tests_once(dice, once):
    game = kill_one(dice, kill_one(dice, four_under_fire("4 marines", morale_once=once)), 4)
    assert kill_one(dice, game, *[1] * (not once)).unit("2A").alive == once


@pytest.mark.parametrize(
    ("troops", "morale"),
    [
        ("4 androids", "both"),
        ("4 genestealers", "both"),
        ("4 stormtroopers", "both"),
        ("4 marines", "first-side"),
    ],
)
def test_29_some_take_no_test(dice, troops, morale):
    game = kill_one(dice, kill_one(dice, four_under_fire(troops, morale=morale)))
    assert (game.unit("2A").alive, game.results[1].morale_tests) == (2, 0)


@pytest.mark.parametrize(
    ("leader", "gap", "tests"),
    [("marine", 6, False), ("marine", 7, True), ("commander", 12, False), ("commander", 13, True)],
)
def test_29_stormtroopers_without_their_officer_need_another_near(dice, leader, gap, tests):
    game = Position("sniper", f"{leader}, 2 stormtroopers", morale="both")
    game.at((1, 1), (9 + gap, 2), (9, 1), (9, 2))
    dice += red(3, 3) + [1] * tests
    game.activate("1A", game.shot("2B", victim=game.unit("2B").officer))
    assert game.lives("2B") == [0, not tests]


def test_31_hidden_troops_are_no_target_until_they_fire(dice):
    game = Position("marine", "scout").at((1, 1), (3, 1)).activate("1A")
    assert not any(map(game.allows, [game.shot("2A"), game.close("2A")]))
    dice += MISS
    game.do(WATCH).activate("2A", move_to(5, 1), game.shot("1A"), END).next_round()
    assert game.activate("1A").allows(game.shot("2A"))


@pytest.mark.parametrize(
    ("goal", "fires", "hidden"),
    [
        ((21, 5), False, True),
        ((21, 5), True, False),
        ((21, 4), False, False),
        ((20, 5), False, False),
    ],
)
def test_31_they_hide_again_by_moving_in_cover_without_firing(dice, goal, fires, hidden):
    game = Position("scout", "marine").at((20, 5), (1, 1))
    dice += MISS * (1 + fires)
    game.activate("1A", game.shot("2A"), END).next_round()
    game.activate("1A", move_to(*goal), *[game.shot("2A")] * fires, END)
    assert game.unit("1A").hidden == hidden


@pytest.mark.parametrize(("goal", "hidden"), [((21, 5), True), ((23, 5), False)])
def test_31_the_whole_unit_must_end_in_cover(goal, hidden):
    """The second scout forms up beside the first, and the wall ends at column 23."""
    game = Position("2 scouts", "marine").at((20, 3), (21, 3), (1, 1))
    game.unit("1A").hidden = False
    assert game.activate("1A", move_to(*goal), END).unit("1A").hidden == hidden


def test_a_forbidden_ability_is_refused():
    game = Position("commander, scout", "ork", ["Fire", "overwatch", "assaults", "hiding"])
    game.at((1, 1), (5, 1), (2, 1))
    assert not game.unit("1B").hidden
    assert not game.allows(game.activation("1A", FIRE))
    assert not any(map(game.activate("1A").allows, [WATCH, game.assault("2A")]))
