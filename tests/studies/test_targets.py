import pytest

from sim.experiment.metrics import common_metrics
from sim.inputs.errors import InputError
from sim.kit.catalogue import DEFAULT_GAME, find_game
from sim.optimize.targets import BEST_FLEET, SEAT_GAP, read_targets
from sim.studies.tune.bounds import read_bounds
from sim.studies.tune.mixes import Mixes


def mixes(*bounds, **settings):
    setup = find_game(DEFAULT_GAME).configure(settings)
    return Mixes(setup, read_bounds(bounds, setup))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("rounds=8", "rounds=8"),
        (" Rounds == 7,5 ", "rounds=7.5"),
        ("minutes.p90<=20", "minutes.p90<=20"),
        ("minute.median ≥ 20", "minutes.p50>=20"),
        ("ties<5%", "ties<=0.05"),
        ("first seat edge=-0.01", "first_seat_edge=-0.01"),
    ],
)
def test_targets_are_read_as_people_type_them(typed, meant):
    assert list(map(str, read_targets([typed], common_metrics("credit")))) == [meant]


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("rounds=8", "about 8 rounds a game"),
        ("credits>=1", "at least 1 credit a player"),
        ("margin<=3", "at most 3 for the winning margin"),
        ("minutes.p90<=20", "at most 20 minutes a game, in 90% of games"),
        ("rounds.p10>=5", "at least 5 rounds a game, in 90% of games"),
        ("ties<5%", "at most 5% for ties"),
        ("best_fleet<=38%", "the strongest fleet wins at most 38%"),
        ("seat_gap<=1%", "each seat's wins differ from a fair share by at most 1 game in 100"),
    ],
)
def test_targets_are_told_in_words(typed, told):
    (target,) = read_targets([typed], [*common_metrics("credit"), BEST_FLEET, SEAT_GAP])
    assert target.in_words == told


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("rounds", "not a target"),
        ("rounds=nan", "not a target"),
        ("runds=8", "Did you mean 'rounds'"),
        ("ties<=5", "from 0 to 1"),
        ("rounds=8%", "Leave out the %"),
        ("rounds.p100=8", "p1 to p99"),
        ("ties.p90=0.1", "no percentiles"),
    ],
)
def test_a_bad_target_is_refused(typed, message):
    with pytest.raises(InputError, match=message):
        read_targets([typed], common_metrics("credit"))


def test_the_start_is_the_nearest_deck_of_the_same_size_within_the_bounds():
    allowed = mixes("Ambushes=0..2", "black holes=5", "blip_count=8..15")
    start = dict(zip(allowed.names, allowed.mix(allowed.start), strict=True))
    assert (start["ambush"], start["black_hole"], start["blip_count"], start["probe"]) == (
        2,
        5,
        15,
        0,
    )
    assert allowed.mix(allowed.start)[:-1].sum() == 33


def test_a_scenario_keeps_the_blip_that_it_needs():
    assert mixes(scenario="prison-break").low[0] == 1
    with pytest.raises(InputError, match="need some ambush"):
        mixes("ambush=0", scenario="prison-break")
