"""Rules that turn on the order in which things happen."""

import pytest

from sim.games.space_race.rules.action import Verb
from sim.games.space_race.rules.pieces import MOTHER, SCOUT, SUPPORT, SWEEPER, Ability
from tests.games.space_race.position import A, B, Position


@pytest.mark.parametrize("repairs", [False, True])
def test_a_beaten_support_makes_no_jump_in_the_round_that_it_misses(luck, repairs):
    position = Position((5, 0, 4, 0), (0, 5, 0, 0), bank=3)
    position.ship(A, SUPPORT).hp, position.ship(A, SUPPORT).hurt_until = 0, 1
    position.drones({"uses": Ability.REPAIR * repairs}).mothers()
    assert (position.table.seat, position.hp(A)[SUPPORT]) == (A, 1)
    assert position.may(Verb.AID, MOTHER) == repairs


@pytest.mark.parametrize(("order", "scores"), [("first-team", [16, 14]), ("second-team", [14, 16])])
def test_mother_ships_that_land_in_one_stage_follow_the_landing_order(luck, order, scores):
    position = Position((28, 25, 25, 25), (28, 26, 26, 26), landing_order=order)
    position.drones().mothers(30, 30)
    assert [team.score for team in position.table.teams] == scores


def test_a_late_ship_may_attack_in_the_asteroids_though_a_teammate_came_first(luck):
    position = Position((14, 16, 0, 0), (12, 15, 0, 0)).drones(b={"sweeper": 16}).mothers(16)
    assert position.table.seat == A
    assert (position.may(Verb.ATTACK, MOTHER), position.may(Verb.ATTACK, SWEEPER)) == (True, False)


@pytest.mark.parametrize("sweeper", [3, 5])
def test_only_a_mine_that_it_sets_off_keeps_a_scout_from_cloaking(luck, sweeper):
    position = Position((3, 3, 3, 3), bank=1).mine(B, 5)
    position.drones({"sweeper": sweeper, "scout": 5, "uses": Ability.CLOAK})
    assert position.ship(A, SCOUT).cloaked == (sweeper == 5)
