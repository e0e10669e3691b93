"""The pool, the leash, terrain, secret orders and landing."""

from copy import deepcopy

import pytest

from sim.games.space_race.rules.action import Verb
from sim.games.space_race.rules.pieces import MOTHER, SUPPORT, Ability
from sim.games.space_race.rules.state import Ending, Step
from sim.games.space_race.rules.turn import apply
from tests.games.space_race.position import A, B, Position

pytestmark = pytest.mark.usefixtures("luck")
ALL_HOME = {"sweeper": 30, "support": 30, "scout": 30}


def test_drones_share_the_pool_and_an_odd_scout_space_costs_a_point():
    assert Position().may_order(sweeper=3, support=3, scout=4)
    assert not Position().may_order(sweeper=3, support=3, scout=5)
    assert Position(pool=9).may_order(sweeper=3, support=3, scout=5)


def test_an_illegal_action_raises():
    position = Position()
    with pytest.raises(ValueError, match="illegal"):
        apply(position.game, position.order(sweeper=6))


def test_the_leash_holds_both_ways_and_a_stray_may_only_close_in():
    position = Position((8, 8, 1, 15))
    assert [g for g in range(16) if position.may_order(sweeper=g)] == list(range(3, 14))
    assert [g for g in range(16) if position.may_order(support=g)] == list(range(1, 10))
    assert [g for g in range(17) if position.may_order(scout=g)] == list(range(3, 16))


def test_the_leash_may_limit_each_move_instead():
    position = Position((0, 8, 0, 0), leash_from="move")
    assert [g for g in range(16) if position.may_order(sweeper=g)] == list(range(3, 14))


def test_the_leash_runs_from_the_colony_once_the_mother_ship_has_landed():
    position = Position((28, 26, 26, 26)).round(mothers=(30, None)).round()
    assert [g for g in range(31) if position.may_order(sweeper=g)] == list(range(25, 31))


@pytest.mark.parametrize("forward_only", [False, True])
def test_going_backwards(forward_only):
    position = Position((4, 4, 4, 4), forward_only=forward_only)
    assert position.may_order(sweeper=3) != forward_only
    assert position.drones().may(Verb.MOVE_MOTHER, MOTHER, 3) != forward_only


@pytest.mark.parametrize(("speed", "goals"), [(3, range(2, 9)), (1, range(4, 7))])
def test_a_mother_ships_speed(speed, goals):
    position = Position((5, 0, 0, 0), mother_speed=speed).drones()
    assert [g for g in range(12) if position.may(Verb.MOVE_MOTHER, MOTHER, g)] == list(goals)


@pytest.mark.parametrize("stop", [True, False])
def test_asteroids_stop_every_ship(stop):
    position = Position((15, 15, 17, 15), asteroids_stop=stop)
    assert position.may_order(scout=16)
    assert position.may_order(scout=17) != stop
    assert position.may_order(support=15) != stop
    assert position.drones().may(Verb.MOVE_MOTHER, MOTHER, 17) != stop


@pytest.mark.parametrize("shrinking", [False, True])
def test_the_pool_with_a_drone_missing(shrinking):
    position = Position((0, 0, 0, None), shrinking_pool=shrinking)
    assert position.may_order(sweeper=3, support=3)
    assert position.may_order(sweeper=4, support=3) != shrinking
    assert not position.may_order(scout=1)


def test_the_teams_take_turns_to_go_first():
    position = Position()
    assert [position.round().table.seat for _ in range(3)] == [B, A, B]


@pytest.mark.parametrize(("reading", "banks"), [("last-round", [3, 2]), ("accumulate", [3, 5])])
def test_unused_points_pay_for_the_next_rounds_abilities(reading, banks):
    position = Position(ability_points=reading)
    assert not position.may_order(sweeper=1, uses=Ability.LAY)
    moves = {"sweeper": 5}, {"support": 5, "scout": 2}
    assert [position.round(move).game.secrets[A].bank for move in moves] == banks
    assert not Position(bank=3).may_order(sweeper=5, support=4)


def test_abilities_may_be_paid_from_this_rounds_pool():
    position = Position(ability_points="this-round")
    assert not position.may_order(sweeper=4, support=4, uses=Ability.LAY)
    assert (
        position.drones({"sweeper": 4, "support": 2, "uses": Ability.LAY}).game.secrets[A].bank == 1
    )


def test_secret_orders_leave_no_trace_on_the_table():
    def seen_after(reading, **orders):
        position = Position(bank=2, orders=reading)
        apply(position.game, position.order(**orders))
        return deepcopy((position.table, position.game.secrets[B]))

    assert seen_after("secret") == seen_after(
        "secret", sweeper=3, scout=4, uses=Ability.LAY | Ability.CLOAK
    )
    assert seen_after("open") != seen_after("open", sweeper=3)


@pytest.mark.parametrize(
    ("reading", "scores"),
    [("first-team", [10, 5]), ("second-team", [5, 10]), ("alternating", [9, 6])],
)
def test_drones_that_land_together(reading, scores):
    position = Position((25, 29, 29, 29), (26, 29, 29, 29), landing_order=reading)
    assert [team.score for team in position.drones(ALL_HOME, ALL_HOME).table.teams] == scores


def test_the_game_ends_when_all_have_landed():
    position = Position((28, 28, 28, 28), (27, 29, 29, 29))
    position.round(mothers=(30, 30)).round(ALL_HOME, ALL_HOME)
    result = position.game.result
    assert (position.table.step, result.ending, result.rounds) == (Step.OVER, Ending.LANDED, 2)
    assert [(seat.score, seat.first_home) for seat in result.seats] == [(16 + 2, 1), (14 + 7, 0)]


def test_ships_still_flying_at_the_cap_score_nothing():
    result = Position((28, 0, 0, 0), round_cap=1).round(mothers=(30, None)).game.result
    assert (result.ending, [seat.score for seat in result.seats]) == (Ending.CAPPED, [16, 0])


def test_who_is_behind_at_halfway_is_noted_once():
    position = Position((12, 0, 0, 0), (11, 0, 0, 0)).round(mothers=(15, 13))
    position.round(mothers=(14, 16))
    assert [seat.behind_at_halfway for seat in position.game.result.seats] == [0, 2]


def test_a_team_that_picks_no_fights_keeps_off_ships_that_have_moved_or_cannot():
    position = Position((8, 8, 8, 8), (0, 9, 11, 10), forbidden=Ability.PICK_FIGHTS)
    position.ship(B, SUPPORT).hp = 0
    assert position.may_order(sweeper=9)
    assert not position.may_order(sweeper=11)
    position.drones()
    assert [g for g in range(8, 12) if position.may(Verb.MOVE_MOTHER, MOTHER, g)] == [8, 10]


def test_a_guarded_mine_does_not_close_the_track_to_a_team_that_picks_no_fights():
    position = (
        Position((7, 0, 0, 0), (0, 8, 0, 0), forbidden=Ability.PICK_FIGHTS).mine(B, 8).drones()
    )
    assert position.may(Verb.MOVE_MOTHER, MOTHER, 8)
