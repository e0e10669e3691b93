"""Values worked out from the rules alone, against the engine."""

from fractions import Fraction
from itertools import combinations, product

import pytest

from sim.games.space_race.engine_rules import chance_to_win
from sim.games.space_race.game import GAME
from sim.games.space_race.rules.action import Verb
from sim.games.space_race.rules.combat import fight_on, take_hit
from sim.games.space_race.rules.movement import land_drones, move_mother
from sim.games.space_race.rules.pieces import MOTHER, NOWHERE, SCOUT, SUPPORT, SWEEPER
from sim.games.space_race.rules.queries import hp_on
from sim.games.space_race.rules.track import move_cost
from tests.games.space_race.position import A, B, Position, schedule

ODDS = [
    "1/2 1/4 1/8 1/16 1/32",
    "3/4 1/2 5/16 3/16 7/64",
    "7/8 11/16 1/2 11/32 29/128",
    "15/16 13/16 21/32 1/2 93/256",
    "31/32 57/64 99/128 163/256 1/2",
]
SHIPS_OF = {1: [1], 2: [0], 3: [0, 1], 4: [0, 1, 2], 5: [0, 1, 2, 3]}


def over_all_throws(luck, play, so_far=()):
    """The exact mean of what `play` returns, given how many throws it took."""
    luck.throws = list(so_far)
    try:
        return Fraction(play(len(so_far)))
    except IndexError:
        return sum(over_all_throws(luck, play, (*so_far, seat)) for seat in (A, B)) / 2


def first_team_wins(position, *hit_points):
    table, game = position.table, position.game
    table.fight, table.fought, game.result.seats[A].fights_won = NOWHERE, 0, 0
    for seat, kind in product((A, B), range(4)):
        ship = position.ship(seat, kind)
        ship.space = 5 if kind in SHIPS_OF[hit_points[seat]] else 0
        ship.hp, ship.hits, ship.withdrawn = 2 if kind == MOTHER else 1, 0, False
    while fight_on(game):
        kind = next(k for k in range(4) if hp_on(position.ship(table.seat, k), 5))
        take_hit(game, table.seat, kind)
    return game.result.seats[A].fights_won


@pytest.mark.parametrize(("own", "other"), list(product(range(1, 6), repeat=2)))
def test_the_odds_of_a_fight(luck, own, other):
    expected, position = Fraction(ODDS[own - 1].split()[other - 1]), Position()
    assert over_all_throws(luck, lambda _: first_team_wins(position, own, other)) == expected
    assert chance_to_win(own, other) == expected


def test_mother_ships_fight_for_five_halves_of_a_throw(luck):
    def length(throws):
        first_team_wins(Position(), 2, 2)
        return throws

    assert over_all_throws(luck, length) == Fraction(5, 2)


def test_throws_are_fair_and_a_third_of_them_tie():
    setup = GAME.configure({})
    outcomes = setup.play(schedule([setup.bot("random")] * 2, 5000))
    won = outcomes.seats["throws_won"].sum(axis=0)
    assert outcomes.games["throws"].sum() / won.sum() == pytest.approx(1.5, abs=0.01)
    assert won[0] / won.sum() == pytest.approx(0.5, abs=0.005)


def test_a_mine_disables_a_lone_drone_half_the_time(luck):
    def disabled(_):
        return Position().mine(B, 2).round({"sweeper": 3}).hp(A)[SWEEPER] == 0

    assert over_all_throws(luck, disabled) == Fraction(1, 2)


@pytest.mark.parametrize(("series", "chance"), [(False, 0), (True, Fraction(1, 4))])
def test_a_mine_repels_a_healthy_mother_ship_only_in_a_series(luck, series, chance):
    def repelled(_):
        position = Position(mine_series=series).mine(B, 3).round(mothers=(3, None))
        return position.spaces(A)[MOTHER] == 1

    assert over_all_throws(luck, repelled) == chance


def test_keeping_pace_costs_seven_and_a_half_points():
    assert sum(move_cost(kind, 0, 6) for kind in (SWEEPER, SUPPORT, SCOUT)) / 2 == 7.5


@pytest.mark.parametrize(("stop", "landing"), [(True, 11), (False, 10)])
def test_the_round_in_which_an_unopposed_mother_ship_lands(stop, landing):
    position = Position(asteroids_stop=stop)
    while (mother := position.ship(A, MOTHER)).flying:
        position.drones()
        if position.table.seat == B:
            position.do(Verb.MOVE_MOTHER, MOTHER, 0)
        goal = max(space for space in range(40) if position.may(Verb.MOVE_MOTHER, MOTHER, space))
        position.mothers(goal).combat()
    assert (mother.space, position.game.result.seats[A].mother_round) == (30, landing)


def test_all_three_drones_can_land_in_round_ten_and_none_sooner():
    position = Position()
    mothers = [3, 6, 9, 12, 15, 16, 19, 22, 25]
    routes = (
        [3, 6, 9, 12, 16, 20, 21, 24, 27],
        [3, 6, 9, 12, 15, 16, 21, 24, 27],
        [4, 8, 10, 14, 16, 20, 20, 24, 27],
    )
    for mother, *goals in zip(mothers, *routes, strict=True):
        position.round(
            dict(zip(("sweeper", "support", "scout"), goals, strict=True)), None, (mother, None)
        )
    position.drones({"sweeper": 30, "support": 30, "scout": 30})
    assert (position.table.round_number, position.table.landed) == (10, 3)
    # A round earlier, the mother ship is on 22 at best.
    assert not Position((22, 27, 27, 27)).may_order(sweeper=28)


def test_the_scores_of_every_landing_order():
    scores, position = [], Position()
    for own in combinations(range(8), 4):
        others = [place for place in range(8) if place not in own]
        for mothers in product(own, others):
            scores.append(land_in_order(position, own, mothers))
    firsts = [first for first, _ in scores]
    assert (len(scores), min(firsts), max(firsts), sum(firsts)) == (1120, 6, 24, 15 * 1120)
    assert sum(first == second for first, second in scores) == 28


def land_in_order(position, own, mothers):
    position.table.landed = 0
    for team in position.table.teams:
        team.score = 0
    for place in range(8):
        seat, kind = A if place in own else B, MOTHER if place in mothers else SCOUT
        ship = position.ship(seat, kind)
        ship.flying, ship.space = True, 30
        move_mother(position.game, seat, 30) if kind == MOTHER else land_drones(position.game)
    return tuple(team.score for team in position.table.teams)
