"""The order of play, doors, scanning, the clock and scoring."""

import pytest

from sim.games.space_crusade.boarding.rules.action import Verb, act
from sim.games.space_crusade.boarding.rules.legal import is_legal
from sim.games.space_crusade.boarding.rules.result import Ending
from sim.games.space_crusade.boarding.rules.state import Step
from sim.games.space_crusade.boarding.rules.turn import apply
from tests.games.space_crusade.position import (
    CANNON,
    COMMANDER,
    DOOR_A,
    DOOR_B,
    MARINE,
    OPEN,
    PLASMA,
    STEALER,
    A,
    C,
    D,
    G,
    O,
    Position,
)


def test_squads_act_in_turn_and_the_aliens_last():
    position = Position({}, players=3).end_round()
    turns = [event.get("seat") for event in position.events("turn", "alien-turn")]
    assert turns == [1, 2, None, 0]


def test_a_figure_moves_then_attacks_and_no_more():
    position = Position({(0, 5): MARINE}, {(9, 5): G}).take((0, 5)).move((1, 5))
    assert not position.allows(Verb.MOVE, (2, 5))
    assert position.shoot((9, 5), "W0 W0").table.step == Step.SQUAD
    assert not position.allows(Verb.ACTIVATE, (0, 5))


def test_a_figure_attacks_then_moves():
    position = Position({(0, 5): MARINE}, {(1, 5): G}).take((0, 5)).shoot((1, 5), "W0 W0")
    assert not position.allows(Verb.SHOOT, (1, 5))
    assert not position.allows(Verb.MELEE, (1, 5))
    assert position.move((6, 6)).where((0, 5)) == (6, 6)


def test_an_attack_cannot_split_a_move():
    position = Position({(0, 5): MARINE}, {(9, 5): G}).take((0, 5)).do(Verb.ADVANCE, (2, 5))
    assert [position.allows(Verb.MOVE, (x, 5)) for x in (6, 7)] == [True, False]
    assert position.shoot((9, 5), "W0 W0").table.step == Step.SQUAD


def test_a_squad_moves_only_its_own_and_an_illegal_action_raises():
    position = Position({}, players=2)
    other = act(Verb.ACTIVATE, position.table.squads[1].commander)
    assert not is_legal(position.table, other)
    with pytest.raises(ValueError, match="do not allow"):
        apply(position.game, other)


def test_a_door_opens_free_from_beside_it_and_stays_open():
    position = Position({(1, 5): MARINE}).take((1, 5))
    assert not position.allows(Verb.OPEN, DOOR_B)
    assert position.do(Verb.OPEN, DOOR_A).move((7, 5)).end_round().is_open(DOOR_A)


def test_doors_can_be_made_to_shut_when_nobody_is_beside_them():
    position = Position({(1, 5): MARINE}, doors_stay_open=False).open(DOOR_A, DOOR_B).end_round()
    assert (position.is_open(DOOR_A), position.is_open(DOOR_B)) == (True, False)


def test_a_board_is_scanned_once_when_a_marine_first_enters_it():
    position = Position(
        {(11, 5): MARINE, (11, 6): MARINE}, scanned=False, blip_count=0, primary="none"
    )
    position.table.scanned = 1
    position.take((11, 5)).move((13, 5)).take((11, 6)).move((13, 6))
    assert [scan["board"] for scan in position.events("scan")] == [1]


def test_figures_never_keep_a_blip_unseen():
    position = Position({(5, 4): MARINE}, {(8, 5): O, (8, 6): O}, **OPEN).blips({(14, 5): A})
    assert position.take((5, 4)).move((5, 5)).standing()[14, 5] == A


def test_one_round_follows_the_last_of_the_28_events():
    position = Position({})
    while position.table.step != Step.OVER:
        position.end_round()
    assert [draw["round"] for draw in position.events("draw")] == list(range(1, 29))
    assert position.result.rounds == 29


@pytest.mark.parametrize(("lost", "points"), [(True, 15), (False, 0)])
def test_marines_not_back_in_dock_count_as_lost(lost, points):
    position = Position({(0, 5): MARINE, (3, 5): CANNON, (0, 6): PLASMA}, stragglers_lost=lost)
    position.take((0, 6)).move((-1, 6)).finish()
    assert (position.squad.score, position.result.alien_score) == (-points, points + 30)
    assert position.result.ending == Ending.OUT_OF_TIME


def test_a_marine_leaves_only_from_its_dock_and_the_last_to_leave_ends_the_game():
    position = Position({(0, 5): COMMANDER}).take((0, 5))
    assert not position.allows(Verb.LEAVE)
    position.move((-1, 5)).do(Verb.LEAVE)
    assert (position.result.ending, position.squad.score) == (Ending.WITHDRAWN, 0)


def test_the_death_of_the_last_marine_ends_the_game():
    position = Position({(0, 5): COMMANDER}, {(1, 5): STEALER}).end_round("R3 R3 W0 W0")
    assert (position.result.ending, position.result.aliens_won) == (Ending.WIPED_OUT, True)


def test_a_squad_scores_kills_less_losses_and_the_aliens_score_marines():
    position = Position({(0, 5): MARINE, (0, 6): CANNON}, {(5, 5): O, (9, 6): C})
    position.take((0, 5)).shoot((5, 5), "W2 W0").end_round("R3 R0")
    assert (position.squad.score, position.table.alien_score) == (3 - 10, 10)


def test_a_kill_in_defence_scores():
    position = Position({(0, 5): MARINE}, {(1, 5): O}).end_round("W0 W0 W1 W0")
    assert position.squad.score == 3


def test_the_first_dreadnought_killed_is_the_primary_objective():
    position = Position({(0, 5): COMMANDER, (0, 6): CANNON}, {(4, 5): D, (8, 5): D})
    position[4, 5].life = position[8, 5].life = 1
    assert position.take((0, 5)).shoot((4, 5), "R3 R2").squad.score == 25 + 30
    assert position.take((0, 6)).shoot((8, 6), "R3 R2").squad.score == 25 + 30 + 25


@pytest.mark.parametrize(("scores", "points"), [(True, 30 + 15), (False, 0)])
def test_the_aliens_score_objectives_not_achieved(scores, points):
    position = Position({}, aliens_score_missions=scores)
    position.end_round(event="mothership_communication").finish()
    assert position.result.alien_score == points
