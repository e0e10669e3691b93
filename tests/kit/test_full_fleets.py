from fractions import Fraction
from itertools import product

import numpy as np
import pytest

from sim.inputs.errors import InputError
from sim.kit.full_fleets import FullFleets


def fractions(text):
    return [None if word == "-" else Fraction(word) for word in text.split()]


def by_brute_force(costs, budget, limit):
    cheapest = min(cost for cost in costs if cost is not None)
    for fleet in product(*(range(1 if cost is None else limit + 1) for cost in costs)):
        left = budget - sum(n * (cost or 0) for n, cost in zip(fleet, costs, strict=True))
        if left >= 0 and (sum(fleet) == limit or (sum(fleet) < limit and left < cheapest)):
            yield fleet


def test_seven_points_buy_436_full_fleets():
    assert FullFleets(fractions("1 1 1 1 2 2 3 3"), Fraction(7), 16).count == 436


@pytest.mark.parametrize(
    ("costs", "budget", "limit"),
    [
        ("1 1 2 3", "7", 8),
        ("0.9 1.25 - 2.6", "6.5", 8),
        ("2 4 9", "7", 6),
        ("0.5 1 3", "7", 5),
        ("0 1 2", "3", 4),
        ("0 0", "3", 3),
        ("1 2", "1000", 4),
    ],
)
def test_the_ranks_number_each_full_fleet_once(costs, budget, limit):
    costs, budget = fractions(costs), Fraction(budget)
    full = FullFleets(costs, budget, limit)
    numbered = sorted(map(tuple, full.at(np.arange(full.count)).tolist()))
    assert numbered == sorted(by_brute_force(costs, budget, limit))


@pytest.mark.parametrize(
    ("costs", "budget", "limit", "least"),
    [
        ("0.9 1.2 - 2.8", "7", 8, "6.65"),
        ("1 1.9", "2", 8, "1.9"),
        ("2 4 9", "7", 6, "6"),
        ("0.5 1 3", "7", 5, "6.65"),
        ("1 2", "1000", 4, "8"),
        ("0 0", "3", 3, "0"),
    ],
)
def test_the_field_spends_95_percent_of_the_budget_or_the_nearest(costs, budget, limit, least):
    costs, budget = fractions(costs), Fraction(budget)
    full, field = [*by_brute_force(costs, budget, limit)], FullFleets(costs, budget, limit).field
    wanted = [f for f in full if np.dot(f, [cost or 0 for cost in costs]) >= Fraction(least)]
    assert sorted(map(tuple, field.at(np.arange(field.count)).tolist())) == wanted
    assert [*filter(field.holds, full)] == wanted


def test_at_the_printed_costs_the_field_is_every_full_fleet():
    full = FullFleets(fractions("1 1 1 1 2 2 3 3"), Fraction(7), 16)
    assert full.field is full


def test_fleets_too_many_to_list_can_be_drawn():
    full = FullFleets([Fraction(1)] * 30, Fraction(16), 16)
    assert full.count > 10**11
    assert full.at(np.array([0, full.count // 3, full.count - 1])).sum(axis=1).tolist() == [16] * 3


def test_a_count_past_64_bits_is_refused():
    with pytest.raises(InputError, match="too many fleets"):
        FullFleets([Fraction(1)] * 100, Fraction(60), 60)


def test_a_budget_that_buys_nothing_is_refused():
    with pytest.raises(InputError, match="Nothing can be bought with 1 points"):
        FullFleets(fractions("2 -"), Fraction(1), 8)


@pytest.mark.parametrize("limit", [4, 32])
def test_a_fleets_neighbours_are_full_fleets_too(limit):
    pool = FullFleets([Fraction("0.9"), None, Fraction("1.4"), Fraction(3)], Fraction(7), limit)
    full = {tuple(fleet) for fleet in pool.at(np.arange(pool.count)).tolist()}
    for fleet in full:
        plain, mixed = ({*map(tuple, pool.neighbours(fleet, kinds).tolist())} for kinds in (1, 2))
        assert {fleet} < plain <= full
        assert {fleet} < mixed <= full


def test_a_neighbour_trades_some_of_one_unit_for_one_or_two_others():
    pool = FullFleets(fractions("1 2 3"), Fraction(6), 8)
    assert pool.neighbours((0, 0, 2)).tolist() == [
        *([0, 0, 2], [0, 3, 0], [1, 1, 1], [2, 2, 0], [3, 0, 1], [4, 1, 0], [6, 0, 0])
    ]


def test_trades_among_some_units_buy_no_others_but_with_the_change():
    pool = FullFleets(fractions("1 2 3 3"), Fraction(6), 8)
    assert pool.neighbours((0, 0, 2, 0), among=[1]).tolist() == [
        *([0, 0, 2, 0], [0, 3, 0, 0], [1, 1, 1, 0])
    ]


@pytest.mark.parametrize("most", [(1, 2, None, 1), (None, 1, 1, None), (2, 1, 1, 1), (1, 1, 1, 1)])
@pytest.mark.parametrize(("budget", "room"), [(7, 32), (12, 32), (7, 3)])
def test_with_limits_a_fleet_is_full_once_all_that_it_could_afford_are_at_theirs(
    most, budget, room
):
    costs = [Fraction(1), Fraction(3, 2), Fraction(2), Fraction(3)]

    def is_legal(fleet):
        within = all(count <= (limit or room) for count, limit in zip(fleet, most, strict=True))
        return within and sum(fleet) <= room and np.dot(fleet, costs) <= budget

    legal = {*filter(is_legal, product(range(13), range(3), range(7), range(5)))}
    expected = {
        f for f in legal if not any(tuple(f + more) in legal for more in np.eye(4, dtype=int))
    }
    full = FullFleets(costs, Fraction(budget), room, most)
    assert sorted(map(tuple, full.at(np.arange(full.count)).tolist())) == sorted(expected)
    assert {*map(tuple, full.neighbours(min(expected)).tolist())} <= expected
    assert full.field.count > 0
