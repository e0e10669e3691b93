"""Fights, jumps and the asteroid field."""

import pytest

from sim.games.space_race.game import GAME
from sim.games.space_race.rules.action import Verb
from sim.games.space_race.rules.pieces import MOTHER, NOWHERE, SCOUT, SUPPORT, SWEEPER, Ability
from sim.games.space_race.rules.state import Step
from tests.games.space_race.position import A, B, Position, schedule


def test_there_is_no_fight_at_start_or_in_a_port(luck):
    assert Position((10, 10, 0, 0), (10, 0, 10, 0)).round().game.result.fights == 0


@pytest.mark.parametrize(("retreat", "space"), [(2, 3), (0, 5), (9, 0)])
def test_a_beaten_mother_ship_retreats_and_is_restored(luck, retreat, space):
    luck.throws = [B, A, B]
    position = Position((5, 0, 0, 0), (5, 3, 0, 0), retreat=retreat).mine(B, 4).round()
    assert (position.spaces(A)[MOTHER], position.game.result.fights) == (space, 1)
    assert position.hp(A) == position.hp(B) == (2, 1, 1, 1)


@pytest.mark.parametrize("free", [False, True])
def test_the_loser_of_a_throw_picks_the_ship_and_a_winner_may_go_free(luck, free):
    luck.throws = [B, A]
    position = Position((0, 4, 4, 0), (0, 4, 0, 0), winners_go_free=free).drones().mothers()
    assert not position.may(Verb.TAKE_HIT, SCOUT)
    position.do(Verb.TAKE_HIT, SUPPORT)
    assert (position.hp(A), position.hp(B)) == ((2, 1, int(free), 1), (2, 0, 1, 1))


@pytest.mark.parametrize("misses", [False, True])
def test_a_disabled_drone_misses_a_move_and_perhaps_a_combat(luck, misses):
    luck.throws = [A] if misses else [A, B]
    position = Position((0, 4, 0, 0), (0, 4, 0, 0), disabled_miss_combat=misses).round()
    assert position.table.seat == B
    assert not position.may_order(sweeper=5)
    assert not position.may_order(uses=Ability.LAY)
    position.round()
    assert (position.hp(A)[SWEEPER], position.hp(B)[SWEEPER]) == (int(misses), 1)


def test_throw_skill_is_the_first_seats_chance():
    setup = GAME.configure({"throw_skill": 0.7})
    won = setup.play(schedule([setup.bot("greedy")] * 2, 2000)).seats["throws_won"].sum(axis=0)
    assert won[0] / won.sum() == pytest.approx(0.7, abs=0.01)


@pytest.mark.parametrize(("start", "next_move"), [(3, 3), (2, 2)])
def test_defend_pulls_in_active_drones_for_a_spare_or_borrowed_point(luck, start, next_move):
    luck.throws = [A]
    position = Position((start, 1, 2, 7), (0, 5, 0, 0), bank=1, forbidden=Ability.AID)
    position.ship(A, SWEEPER).hp, position.ship(A, SWEEPER).hurt_until = 0, 9
    position.drones({"uses": Ability.CLOAK}).mothers(5).do(Verb.DEFEND).combat()
    assert position.spaces(A) == (5, 1, 5, 5)
    assert not position.ship(A, SCOUT).cloaked
    assert position.table.teams[A].mother_points == next_move


def test_jumpers_abandon_other_fights(luck):
    luck.throws = [A]
    position = Position((5, 2, 0, 0), (0, 5, 2, 0)).drones().mothers().do(Verb.DEFEND)
    assert (position.game.result.fights, position.hp(B)) == (1, (2, 0, 1, 1))


@pytest.mark.parametrize(("support", "helped"), [(4, [MOTHER, SWEEPER]), (3, [MOTHER])])
def test_the_support_aids_anyone_only_from_beside_the_mother_ship(luck, support, helped):
    position = Position((5, 8, support, 0), (0, 5, 8, 0), bank=1).drones().mothers()
    assert [kind for kind in range(4) if position.may(Verb.AID, kind)] == helped
    position.do(Verb.AID, helped[-1])
    assert position.spaces(A)[SUPPORT] == position.spaces(A)[helped[-1]]
    assert position.game.secrets[A].bank == 0


def test_an_aid_jump_needs_a_saved_point(luck):
    assert not Position((5, 0, 4, 0), (0, 5, 0, 0)).drones().mothers().may(Verb.AID, MOTHER)


def test_nobody_is_aided_once_the_mother_ship_has_landed(luck):
    def first_asked(goal):
        return Position((28, 26, 29, 0), (0, 26, 0, 0), bank=1).drones().mothers(goal).table.seat

    assert (first_asked(29), first_asked(30)) == (A, B)


@pytest.mark.parametrize(("reading", "seat"), [("either-side", A), ("first-arrival", B)])
def test_jumps_may_be_only_for_the_side_that_came_first(luck, reading, seat):
    position = Position((3, 0, 0, 0), (5, 0, 0, 0), jumps=reading).drones().mothers(5)
    assert (position.table.step, position.table.seat) == (Step.JUMPS, seat)


def test_forbidden_jumps_are_never_offered(luck):
    position = Position((5, 0, 4, 0), (0, 5, 0, 0), bank=1, forbidden=Ability.AID | Ability.DEFEND)
    assert (position.drones().mothers().table.step, position.table.seat) == (Step.JUMPS, B)


def test_the_support_repairs_itself_for_two_points_and_moves(luck):
    poor, rich = Position(bank=1), Position(bank=2)
    assert not rich.may_order(uses=Ability.REPAIR)
    for position in (poor, rich):
        position.ship(A, SUPPORT).hp, position.ship(A, SUPPORT).hurt_until = 0, 1
    assert not poor.may_order(uses=Ability.REPAIR)
    rich.drones({"support": 3, "uses": Ability.REPAIR})
    assert (rich.spaces(A)[SUPPORT], rich.hp(A)[SUPPORT], rich.game.secrets[A].bank) == (3, 1, 0)


def test_a_cloaked_scout_stays_out_of_fights_until_it_moves(luck):
    position = Position(b=(0, 4, 0, 0), bank=1).round({"scout": 4, "uses": Ability.CLOAK}).round()
    assert (position.ship(A, SCOUT).space, position.game.result.fights) == (0, 0)
    scout = position.drones({"scout": 5}).ship(A, SCOUT)
    assert (scout.cloaked, scout.space) == (False, 5)


def test_a_cloaked_scouts_place_and_spending_are_not_on_the_table(luck):
    near, far = (Position(bank=1).round({"scout": goal, "uses": Ability.CLOAK}) for goal in (1, 5))
    assert near.table == far.table
    assert (near.game.secrets[A].bank, far.game.secrets[A].bank) == (7, 5)


def test_a_cloaked_scout_may_ambush_under_that_reading(luck):
    luck.throws = [A]
    position = Position(b=(0, 4, 0, 0), bank=1, ambush=True)
    position.drones({"scout": 4, "uses": Ability.CLOAK}).mothers().do(Verb.AMBUSH).combat()
    assert position.hp(B)[SWEEPER] == 0


@pytest.mark.parametrize(("won", "hps"), [(True, (1, 0)), (False, (0, 1))])
def test_the_later_arrival_flips_to_attack_in_the_asteroids(luck, won, hps):
    luck.flips, luck.throws = [won], [A] * won
    position = Position((14, 15, 0, 0), (12, 16, 0, 0)).drones({"sweeper": 16}).mothers()
    position.do(Verb.ATTACK, SWEEPER)
    assert (position.hp(A)[SWEEPER], position.hp(B)[SWEEPER]) == hps


def test_only_a_later_or_equal_arrival_is_asked_and_waiting_is_free(luck):
    late = Position((14, 16, 0, 0), (12, 15, 0, 0)).drones(b={"sweeper": 16}).mothers()
    assert (late.table.step, late.table.seat) == (Step.ATTACKS, B)
    both = Position((14, 0, 0, 0), (15, 0, 0, 0)).drones().mothers(16, 16)
    assert both.may(Verb.ATTACK, MOTHER)
    assert both.do(Verb.PASS).may(Verb.ATTACK, MOTHER)
    assert both.do(Verb.PASS).game.result.fights == 0


@pytest.mark.parametrize(("won", "mine"), [(True, 16), (False, NOWHERE)])
def test_an_ability_in_the_asteroids_takes_a_flip(luck, won, mine):
    luck.flips = [won]
    position = Position((14, 15, 0, 0), bank=1).drones({"sweeper": 16, "uses": Ability.LAY})
    assert (position.table.teams[A].mine, position.hp(A)[SWEEPER]) == (mine, int(won))


def test_asteroid_damage_to_a_mother_ship_lasts_like_a_mines(luck):
    luck.flips = [False]
    position = Position((14, 0, 0, 0), (12, 16, 0, 0)).drones().mothers(16).do(Verb.ATTACK)
    assert [position.hp(A)[MOTHER], position.round().hp(A)[MOTHER]] == [1, 2]
