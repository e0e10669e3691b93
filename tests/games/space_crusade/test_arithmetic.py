"""The texts' sums, worked exactly from the data that the engine plays with."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from math import comb

import numpy as np
import pytest

from sim.engine.streams import Stream
from sim.games.space_crusade.boarding.rules.rulebook import REROLL
from sim.games.space_crusade.dice import RED, WHITE, chance_to_beat, roll
from tests.games.space_crusade.position import (
    OPEN,
    ROOM_E,
    STEALER,
    A,
    Battle,
    C,
    D,
    G,
    H,
    M,
    O,
    Position,
    dice,
)

BOX = [14, 8, 3, 1, 1, 4, 1]


def points():
    return [profile.points for profile in Battle().table.rules.profiles[: len(BOX)]]


def deck():
    """(cards, kinds)"""
    battle = Battle()
    faces = filter(None, battle.dealt() + battle.reserve())
    return np.array([np.bincount(face, minlength=len(BOX)) for face in faces])


def moments(values):
    values = list(map(int, values))
    mean = Fraction(sum(values), len(values))
    return mean, Fraction(sum(value * value for value in values), len(values)) - mean**2


def rolled(handful):
    """The engine's total for every fall of two dice."""
    with dice(" ".join(f"{a} {b}" for a, b in product(range(1, 7), repeat=2))):
        return [roll(Stream(), handful, False).total for _ in range(36)]


def points_a_blip(**settings):
    worth, table = points(), Battle(blip_source="dice", **settings).table.rules.solo.d100
    return moments(worth[kind] for kind in table if kind != REROLL)[0]


def test_32_blips_are_152_points_and_36_are_192_which_is_64_a_player_and_never_56():
    dealt = [Battle(**OPEN, players=3, marks=marks).result.points_dealt for marks in (0, 4)]
    assert [Fraction(total, 3) for total in dealt] == [50 + Fraction(2, 3), 64]


@pytest.mark.parametrize(("heavies", "cost"), [(1, 35), (2, 40), (3, 45)])
def test_only_two_heavies_make_a_40_point_squad(heavies, cost):
    battle = Battle(squad=f"commander + {heavies} heavies + {4 - heavies} marines")
    assert sum(figure.points for figure in battle.figures(battle.table.marines)) == cost


def test_every_miniature_is_on_the_cards_twice():
    figures = deck().sum(axis=0)
    assert figures.tolist() == [2 * count for count in BOX]
    assert (figures.sum(), figures @ points()) == (64, 304)


def test_every_deal_of_eight_cards():
    hands = deck()[list(combinations(range(16), 8))].sum(axis=1)
    blips, worth = hands.sum(axis=1), hands @ points()
    assert len(hands) == 12_870
    assert ((hands == BOX).all(axis=1).sum(), (hands > BOX).any(axis=1).sum()) == (0, 12_804)
    assert (*moments(blips), blips.min(), blips.max()) == (32, Fraction(16, 5), 26, 38)
    assert (*moments(worth), worth.min(), worth.max()) == (152, Fraction(9736, 15), 73, 231)
    assert np.bincount(hands[:, D]).tolist() == [12_870 * n // 30 for n in (7, 16, 7)]


def test_cards_put_four_thirds_of_a_blip_in_an_area_and_rarely_leave_a_board_empty():
    areas = Battle().dealt()
    blanks = areas.count([])
    assert moments(deck().sum(axis=1))[0] * (len(areas) - blanks) / len(areas) == Fraction(4, 3)
    assert Fraction(comb(blanks, 6), comb(len(areas), 6)) == Fraction(26, 437)


def test_the_d10_puts_six_fifths_of_a_blip_in_an_area():
    rules = Battle(blip_source="dice").table.rules
    d10, areas = rules.solo.d10, rules.blip_count
    mean, variance = moments(d10)
    assert (mean, variance) == (Fraction(6, 5), Fraction(89, 25))
    assert (areas * mean, areas * variance) == (Fraction(144, 5), Fraction(2136, 25))
    assert (areas * min(d10), areas * max(d10)) == (0, 120)
    assert Fraction(d10.count(0), 10) ** 6 == Fraction("0.117649")
    kept = [kind for kind in rules.solo.d100 if kind != REROLL]
    other = 1 - kept.count(D) / len(kept)
    assert np.mean([other**blips for blips in d10]) ** areas == pytest.approx(0.41803, abs=5e-6)
    assert areas * mean * points_a_blip() == Fraction(684, 5)


@pytest.mark.parametrize(
    ("chaos_ship", "rows", "gap"),
    [
        (
            False,
            {D: (0, 2), A: (3, 14), C: (16, 18), H: (19, 21), M: (22, 30), O: (31, 54)}
            | {G: (55, 96), STEALER: (97, 99)},
            15,
        ),
        (
            True,
            {D: (0, 4), A: (5, 24), C: (26, 35), H: (36, 45), M: (46, 95), STEALER: (96, 99)},
            25,
        ),
    ],
)
def test_the_d100_tables_as_printed(chaos_ship, rows, gap):
    """Special is read as a genestealer, to tell it from the gap."""
    battle = Battle(blip_source="dice", chaos_ship=chaos_ship, d100_special="genestealer")
    printed = {n: kind for kind, (low, high) in rows.items() for n in range(low, high + 1)}
    assert dict(enumerate(battle.table.rules.solo.d100)) == printed | {gap: REROLL}


@pytest.mark.parametrize(
    ("chaos_ship", "each", "figures", "worth"),
    [(False, 3, BOX, Fraction(19, 4)), (True, 5, [0, 0, 10, 2, 2, 4, 1], Fraction(155, 19))],
)
def test_numbers_a_miniature_and_points_a_blip(chaos_ship, each, figures, worth):
    numbers = Counter(Battle(blip_source="dice", chaos_ship=chaos_ship).table.rules.solo.d100)
    assert [numbers[kind] for kind in range(len(BOX))] == [each * count for count in figures]
    assert points_a_blip(chaos_ship=chaos_ship) == worth


def test_one_face_in_six_wakes_a_card():
    woken = []
    for face in range(1, 7):
        position = Position({})
        position.card(ROOM_E, G)
        woken.append(position.end_round(str(face)).result.wakings)
    assert woken == [0, 0, 0, 0, 0, 1]


@pytest.mark.parametrize(
    ("handful", "chances"),
    [(2 * WHITE, "5/9 1/3 1/12 1/36 0"), (2 * RED, "3/4 7/12 7/18 1/6 1/12")],
)
def test_the_chance_to_beat_each_armour(handful, chances):
    totals, expected = rolled(handful), list(map(Fraction, chances.split()))
    assert [Fraction(sum(t > armour for t in totals), 36) for armour in range(5)] == expected
    assert [chance_to_beat(handful, armour) for armour in range(5)] == expected


def test_the_chance_that_two_white_dice_tie_with_two():
    ties = sum(one == other for one, other in product(rolled(2 * WHITE), repeat=2))
    assert Fraction(ties, 36**2) == Fraction(203, 648)
