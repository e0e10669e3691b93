"""The campaign table, and the open-battle checklist between battles."""

import pytest

from sim.games.space_crusade.boarding.rules import cards
from sim.games.space_crusade.boarding.rules.action import Verb
from sim.games.space_crusade.boarding.rules.campaign import settle_battle
from sim.games.space_crusade.boarding.rules.result import Ending
from tests.games.space_crusade.position import (
    CANNON,
    MARINE,
    OPEN,
    TARANTULA,
    WALKER,
    A,
    Battle,
    Position,
)

CAMPAIGN = {**OPEN, "campaign": True, "primary": "none"}
TEN = {"any_squad": True, "squad": "commander + 9 marines"}


class Career(Position):
    """The usual squads, in dock, with scores that the test gives them."""

    def __init__(self, **settings):
        Battle.__init__(self, **CAMPAIGN, **settings)
        self.own, self.chaos, self.ids = self.game.careers[0], self.game.chaos, {}

    def scores(self, own, rival=0, aliens=0):
        self.squad.score += own
        self.table.squads[1].score, self.table.alien_score = rival, aliens
        self.goes_on = settle_battle(self.finish().game)
        return self

    def progress(self):
        return self.own.rank, self.own.awards

    def extras(self):
        return [f.kind for f in self.next_battle().figures(self.table.marines) if f.seat == 0][5:]

    def lose(self, who):
        """By leaving it aboard."""
        self.place(who, (5, 5))
        return self


@pytest.mark.parametrize(
    ("score", "rank", "badges"),
    [
        (-5, 1, 0),
        (10, 1, 0),
        (11, 3, 1),
        (30, 3, 1),
        (31, 3, 2),
        (50, 3, 2),
        (51, 3, 3),
        (98, 3, 3),
    ],
)
def test_honour_badges(score, rank, badges):
    assert Career(rank=3).scores(score, 99).progress() == (rank, badges)


@pytest.mark.parametrize(
    ("score", "rank", "marks"),
    [(29, 1, 0), (30, 3, 1), (60, 3, 1), (61, 3, 2), (80, 3, 2), (81, 3, 3)],
)
def test_marks_of_chaos(score, rank, marks):
    chaos = Career(alien_rank=3).scores(0, 99, score).chaos
    assert (chaos.rank, chaos.awards) == (rank, marks)


def test_four_awards_buy_a_rank_but_not_the_fifth():
    assert Career(rank=3, badges=3).scores(31, 32).progress() == (4, 1)
    career = Career(rank=4, badges=3).scores(31, 0, 32)
    assert (career.progress(), career.goes_on) == ((4, 5), True)
    assert sum(career.next_battle().squad.gear) == 8


def test_a_dead_commander_resets_progress():
    assert Career(rank=3, badges=2).lose(0).scores(50, 99).progress() == (1, 0)


def test_the_next_battle_uses_what_was_earned():
    career = Career().scores(40, 0, 30).next_battle()
    assert (career.squad.orders.bit_count(), sum(career.squad.gear)) == (2, 6)
    assert sum(map(len, career.piles())) == 33


def test_open_15_unused_equipment_is_a_badge_for_the_next_game_only():
    career = Career()
    career.squad.gear[cards.CACHE] = 1
    assert sum(career.scores(0).next_battle().squad.gear) == 5
    assert sum(career.scores(0).next_battle().squad.gear) == 4


@pytest.mark.parametrize(
    ("scores", "ranks"),
    [
        ((41, 40, 40), [2, 1, 1]),
        ((40, 41, 40), [1, 2, 1]),
        ((40, 40, 41), [1, 1, 2]),
        ((41, 41, 40), [1, 1, 1]),
        ((41, 40, 41), [1, 1, 1]),
    ],
)
def test_open_17_the_highest_total_gains_a_rank_and_a_tie_promotes_nobody(scores, ranks):
    career = Career().scores(*scores)
    assert [each.rank for each in (*career.game.careers[:2], career.chaos)] == ranks


@pytest.mark.parametrize(("own", "aliens"), [(40, 41), (41, 40)])
def test_open_17_the_fifth_rank_wins_the_campaign(own, aliens):
    career = Career(rank=4, alien_rank=4).scores(own, 0, aliens)
    assert (career.goes_on, career.result.ending) == (False, Ending.TOP_RANK)
    assert (career.result.aliens_won, career.result.seats[0].won) == (aliens > own, own > aliens)


@pytest.mark.parametrize(
    ("score", "extras"),
    [(60, []), (61, [MARINE]), (70, [MARINE]), (71, [CANNON]), (91, [TARANTULA]), (101, [WALKER])],
)
def test_open_18_half_the_score_above_51_buys_extras_rounded_down(score, extras):
    assert Career().scores(score).extras() == extras


def test_open_18_points_are_not_banked_and_survivors_stay():
    assert Career().scores(60).next_battle().scores(60).extras() == []
    assert Career().scores(61).next_battle().scores(0).extras() == [MARINE]


def test_open_19_the_vessel_holds_twelve():
    assert Career(shopping="marines").scores(999).extras() == [MARINE] * 7
    assert Career().scores(999).extras() == [TARANTULA, WALKER]


def test_open_19_a_tarantula_is_a_heavy_that_fires_twice_for_20_points():
    position = Position({(0, 5): TARANTULA}, {(9, 5): A}, **OPEN).take((0, 5))
    position.shoot((9, 5), "R2 R0").shoot((9, 5), "R2 R0")
    assert not position.allows(Verb.SHOOT, (9, 5))
    assert [position.allows(Verb.MOVE, (x, 5)) for x in (4, 5)] == [True, False]
    assert position[0, 5].points == 20


@pytest.mark.parametrize(("choice", "score", "extras"), [(None, 0, []), ("repay", -10, [CANNON])])
def test_open_20_a_lost_extra_is_dropped_at_no_cost_or_repaid_and_kept(choice, score, extras):
    career = Career(lost_extras=choice).scores(71).next_battle().lose(5).scores(0)
    assert (career.squad.score, career.extras()) == (score, extras)


@pytest.mark.parametrize(
    ("squad", "levels"),
    [({}, {30: 0, 31: 1, 50: 1, 51: 2, 90: 2}), (TEN, {40: 0, 41: 1, 60: 1, 61: 2, 90: 2})],
)
def test_open_21_eldar_who_do_not_win_earn_recognition(squad, levels):
    found = {n: Career(chapters="eldar", **squad).scores(n, 99).own.awards for n in levels}
    assert found == levels


def test_open_21_exactly_51_can_be_read_as_one_level():
    eldar = {"chapters": "eldar", "eldar_band_edge": "one"}
    assert [Career(**eldar).scores(score, 99).own.awards for score in (51, 52)] == [1, 2]


def test_open_21_eldar_gain_a_rank_by_winning_or_by_four_levels():
    assert Career(chapters="eldar").scores(55).progress() == (2, 0)
    assert Career(chapters="eldar", badges=3).scores(31, 99).progress() == (2, 0)


def test_open_21_eldar_take_imperial_fist_equipment_and_spend_their_surplus():
    eldar, fists = Battle(**OPEN, chapters="eldar + imperial fists", badges=4).table.squads[:2]
    assert eldar.gear == fists.gear
    assert Career(chapters="eldar").scores(61).extras() == [MARINE]
    spent = [Career(chapters="eldar", **TEN).scores(n).result.seats[0].bought for n in (70, 71)]
    assert spent == [0, 5]
