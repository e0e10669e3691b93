"""Setting up, taking turns, units and orders."""

import pytest

from sim.games.space_crusade.skirmish.rules.action import TIGHT, Verb, act
from sim.games.space_crusade.skirmish.rules.grid import square_at
from sim.games.space_crusade.skirmish.rules.state import CHARGE, FIRE, MOVE_IT, NOBODY, Ending, Step
from tests.games.space_crusade.skirmish.position import (
    END,
    FIRST,
    SECOND,
    Position,
    move_to,
    red,
    white,
)


def deployment(game, tag, x, y):
    return act(Verb.DEPLOY, game.index(tag), square_at(x, y), TIGHT)


def test_22_a_tie_is_rolled_again_and_the_winner_chooses_who_sets_up(dice):
    dice += [3, 3, 2, 5]
    game = Position("marine", "marine", initiative="roll")
    assert game.table.seat == 1
    assert game.do(SECOND).table.seat == 0


def test_22_units_are_set_out_in_turn_armour_first_in_their_own_zone():
    game = Position("2 marines, dreadnought", "2 marines, android").do(FIRST)
    assert not game.allows(deployment(game, "1B", 10, 2))
    assert not game.allows(deployment(game, "1A", 10, 9))
    game.do(deployment(game, "1A", 10, 8))
    assert not game.allows(deployment(game, "1B", 10, 2))
    assert not game.allows(deployment(game, "2A", 10, 40))
    game.do(deployment(game, "2A", 10, 41), deployment(game, "1B", 10, 8))
    assert game.squares("2A") == [(10, 41), (9, 41)]
    assert not {(9, 7), (9, 8), (10, 7), (10, 8)} & set(game.squares("1B"))
    assert max(y for _, y in game.squares("1B")) <= 8


def test_22_activations_alternate_and_initiative_is_rolled_each_round(dice):
    dice += [6, 1, 6, 1, 1, 6]
    game = Position("android, marine, scout", "marine", initiative="roll")
    game.at((1, 1), (2, 1), (3, 1), (40, 1)).activate("1B", END)
    assert not game.allows(game.activation("1A"))
    game.activate("2A", END)
    assert not game.allows(game.activation("1B"))
    game.activate("1A", END).activate("1C", END)
    assert (game.table.round_number, game.table.step, game.table.seat) == (2, Step.CHOOSE_TURN, 1)
    assert game.do(SECOND).table.seat == 0


def test_22_the_order_of_the_first_round_may_stand(dice):
    dice += [6, 1, 1, 6]
    game = Position("marine", "marine", initiative="roll", initiative_each_round=False)
    game.at((1, 1), (9, 1)).activate("2A", END).activate("1A", END)
    assert (game.table.round_number, game.table.step, game.table.seat) == (2, Step.ACTIVATE, 1)


def test_22_the_game_ends_after_eight_rounds_with_the_points_killed(dice):
    game = Position("marine", "2 orks").at((1, 1), (9, 1), (9, 2))
    dice += white(2, 0)
    game.activate("1A", game.shot("2A"), END)
    for _ in range(8):
        assert game.table.step != Step.OVER
        game.next_round()
    result = game.game.result
    assert (result.rounds, result.ending, result.scores) == (8, Ending.TIME, [3, 0])


def test_22_it_ends_at_once_when_a_force_is_gone(dice):
    game = Position("marine", "ork").at((1, 1), (9, 1))
    dice += white(2, 0)
    game.activate("1A", game.shot("2A"))
    assert (game.table.step, game.game.result.ending) == (Step.OVER, Ending.WIPED_OUT)


@pytest.mark.parametrize(("firer", "loser"), [((1, 1), 1), ((5, 1), NOBODY)])
def test_22_only_who_is_left_counts_once_a_force_is_wiped_out(dice, firer, loser):
    """The missile's firer is well away from its target, or else beside it."""
    game = Position("missile launcher", "ork").at(firer, (6, 1))
    game.table.armies[1].score = 50
    dice += red(3, 3)
    game.activate("1A", game.shot(heavy="2A", reckless=1))
    assert (game.table.step, game.game.result.loser) == (Step.OVER, loser)


def test_an_illegal_action_is_an_error():
    with pytest.raises(ValueError, match="illegal"):
        Position("marine", "marine").at((1, 1), (9, 1)).do(END)


def test_23_units_have_up_to_ten_troopers_and_an_officer():
    game = Position("commander, 19 marines, 2 plasma guns, 2 snipers", "10 marines, commander")
    assert [len(game.members(tag)) for tag in ("1A", "1B", "1C", "1D", "2A")] == [8, 7, 7, 2, 11]
    assert game.table.armies[0].chief == game.unit("1A").officer
    assert game.members("1A")[0] == "Commander"
    assert [game.members(tag).count("Plasma gun") for tag in ("1B", "1C")] == [1, 1]
    assert game.names[game.table.figures[game.unit("1B").officer].model] == "Marine"


@pytest.mark.parametrize(("reach", "allowed"), [(12, True), (11, False)])
def test_23_orders_come_from_a_living_chief_in_range(reach, allowed):
    game = Position("commander, scout", "marine", order_range=reach).at((1, 1), (13, 1), (40, 1))
    assert game.allows(game.activation("1B", FIRE)) == allowed
    game.figures("1A")[0].life = 0
    assert not game.allows(game.activation("1B", FIRE))


def test_23_a_targeter_rerolls_a_die_while_its_officer_lives(dice):
    game = Position("2 marines", "commander", officer_equipment="targeter")
    game.at((1, 1), (1, 2), (9, 1))
    dice += white(0, 2, 2, 1, 1)
    game.activate("1A", game.shot("2A"), END).next_round()
    assert game.lives("2A") == [4]
    game.figures("1A")[0].life = 0
    dice += white(0, 0)
    game.activate("1A", game.shot("2A"))


@pytest.mark.parametrize(
    ("kit", "rounds"),
    [
        ("bolt-pistols", [white(1, 0, 1), white(1, 0, 0)]),
        ("melta-bomb", [red(1, 1) + white(0, 0), white(1, 0)]),
    ],
)
def test_23_equipment_adds_melee_dice(dice, kit, rounds):
    game = Position("marine", "commander", officer_equipment=kit).at((1, 1), (2, 1))
    for attack in rounds:
        dice += attack + white(0, 0)
        game.activate("1A", game.assault("2A"), END).next_round()
    assert game.lives("2A") == [3]


@pytest.mark.parametrize(("kit", "column"), [("none", 5), ("suspensors", 7)])
def test_23_a_unit_keeps_to_its_slowest_figure_whom_suspensors_help(kit, column):
    game = Position("marine, plasma gun", "marine", officer_equipment=kit)
    game.at((1, 1), (1, 2), (40, 1)).activate("1A", move_to(30, 1))
    assert [x for x, _ in game.squares("1A")] == [column] * 2


def test_a_unit_moves_once_and_attacks_once_in_either_order(dice):
    game = Position("marine", "commander").at((1, 1), (9, 1))
    dice += white(0, 0, 0, 0)
    game.activate("1A", game.shot("2A"))
    assert not game.allows(game.shot("2A"))
    game.do(move_to(2, 1), END).next_round().activate("1A", move_to(8, 1), game.shot("2A"))
    assert not game.allows(move_to(3, 1))
    assert not game.allows(game.assault("2A"))


def test_30_move_it_is_two_moves_and_then_a_shot(dice):
    game = Position("commander", "commander").at((1, 1), (40, 1))
    dice += red(3, 0)
    game.activate("1A", move_to(30, 1), move_to(30, 1), order=MOVE_IT)
    assert not game.allows(move_to(30, 1))
    game.do(game.shot("2A"))
    assert (game.squares("1A"), game.lives("2A")) == ([(13, 1)], [5])


def test_30_fire_is_two_shots_and_then_a_move(dice):
    game = Position("commander", "commander").at((1, 1), (40, 1))
    dice += red(3, 0, 3, 1)
    game.activate("1A", game.shot("2A"), game.shot("2A"), order=FIRE)
    assert not game.allows(game.shot("2A"))
    game.do(move_to(30, 1))
    assert (game.squares("1A"), game.lives("2A")) == ([(7, 1)], [3])


def test_30_charge_is_a_shot_a_move_and_a_melee(dice):
    game = Position("commander", "commander").at((1, 1), (7, 3))
    dice += red(3, 0) + white(2, 1, 0, 1)
    game.activate("1A", game.shot("2A"), order=CHARGE)
    assert not game.allows(game.assault("2A"))
    game.do(game.close("2A"), game.assault("2A"))
    assert game.lives("2A") == [3]


def test_30_an_order_keeps_to_its_sequence(dice):
    def ordered(order):
        return Position("commander", "commander").at((1, 1), (9, 1)).activate("1A", order=order)

    for order in (FIRE, CHARGE):
        game = ordered(order).do(move_to(2, 1))
        assert not game.allows(game.shot("2A"))
    dice += red(0, 0)
    game = ordered(MOVE_IT)
    assert not game.do(game.shot("2A")).allows(move_to(2, 1))


@pytest.mark.parametrize("once", [True, False])
def test_30_each_order_is_given_once_and_one_in_a_round_to_infantry(once):
    game = Position("commander, scout, dreadnought", "marine", orders_once_each=once)
    game.at((2, 2), (5, 1), (6, 1), (40, 1))
    assert not game.allows(game.activation("1A", FIRE))
    game.activate("1B", END, order=FIRE).activate("2A", END)
    assert not game.allows(game.activation("1C", CHARGE))
    game.next_round()
    assert game.allows(game.activation("1C", CHARGE))
    assert game.allows(game.activation("1C", FIRE)) != once
