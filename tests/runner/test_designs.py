from collections import Counter
from itertools import combinations, permutations

import numpy as np
import pytest

from sim.inputs.errors import InputError
from sim.kit.bots.bot import Bot
from sim.kit.fleets import legal_fleets
from tests.toy_game import Toy, context


def named(count, seats=3, **options):
    setup = Toy(seats=seats, points=(200,), fleet_limit=200)
    fleets = legal_fleets([f"{n + 1} darts" for n in range(count)], setup)
    return context(setup, **options).named_fleets(fleets)


def seatings_by_deal(design, cycles=1):
    batch = design.batch(range(cycles * design.whole_cycles(1)))
    return [list(map(tuple, deal.tolist())) for deal in np.split(batch.players, batch.starts[1:])]


def test_each_deal_is_played_in_every_seating_order():
    assert seatings_by_deal(named(3), cycles=2) == [list(permutations(range(3)))] * 2


def test_fixed_seats_play_one_game_a_deal_in_typed_order():
    assert seatings_by_deal(named(3, fixed_seats=True), cycles=2) == [[(0, 1, 2)]] * 2


def test_with_more_fleets_than_seats_every_subset_has_its_own_deal():
    expected = [list(permutations(lineup)) for lineup in combinations(range(5), 3)]
    assert seatings_by_deal(named(5)) == expected
    assert [named(5).whole_cycles(plays) for plays in (1, 60, 61)] == [60, 60, 120]


def test_with_fewer_fleets_than_seats_every_lineup_holds_each_and_no_game_repeats():
    deals = seatings_by_deal(named(2, seats=4))
    assert [sorted(deal[0]) for deal in deals] == [[0, 0, 0, 1], [0, 0, 1, 1], [0, 1, 1, 1]]
    assert [len(deal) for deal in deals] == [len(set(deal)) for deal in deals] == [4, 6, 4]
    assert seatings_by_deal(named(1), cycles=2) == [[(0, 0, 0)]] * 2


def test_a_bot_moves_with_its_fleet():
    schedule = named(3, bots=[Bot(name, name) for name in "abc"]).batch(range(6)).schedule
    names = np.array([bot.name for bot in schedule.bots])[schedule.seated_bots]
    assert set(zip(names.flat, schedule.fleets[..., 0].flat, strict=True)) == {
        ("a", 1),
        ("b", 2),
        ("c", 3),
    }


def test_a_budget_moves_with_its_player():
    batch = context(Toy(points=(7, 5, 4))).usual_rosters().batch(range(60))
    assert ((batch.schedule.fleets @ [1, 1, 2, 3]) == np.array([7, 5, 4])[batch.players]).all()


@pytest.mark.parametrize("design", [context().usual_rosters(), named(5), named(2, seats=4)])
def test_any_play_can_be_rebuilt_from_its_number(design):
    whole = design.batch(range(200)).schedule
    for play in (0, 7, 61, 199):
        alone = design.batch(range(play, play + 1)).schedule
        assert alone.deals[0] == whole.deals[play]
        assert (alone.fleets[0] == whole.fleets[play]).all()


def test_random_fleets_are_drawn_evenly_and_independently():
    design = context(Toy(points=(3,), seats=2), fixed_seats=True).usual_rosters()
    fleets = design.batch(range(49_000)).schedule.fleets
    pairings = Counter(map(tuple, fleets.reshape(len(fleets), -1).tolist()))
    assert len(pairings) == 7 * 7
    assert 870 < min(pairings.values()) <= max(pairings.values()) < 1130


def test_a_wrong_number_of_bots_and_too_many_fleets_are_refused():
    with pytest.raises(InputError, match="2 bots were named for 3 fleets"):
        named(3, bots=[Bot("a", "a"), Bot("b", "b")])
    with pytest.raises(InputError, match="Name fewer fleets"):
        named(40)
