import pytest

from sim.studies.effects import play_paired
from sim.studies.metrics import CREDITS, ROUNDS
from tests.toy_game import Toy, bench


def paired(extra_rounds):
    setups = [Toy(), Toy(extra_rounds=extra_rounds)]
    return play_paired(
        bench(), "test", setups, [ROUNDS, CREDITS], 12_000, lambda o: o.games["rounds"] > 11
    )


def test_a_rule_compared_with_itself_differs_by_exactly_zero():
    effects = paired(0).effects(1, "nothing")
    assert (effects[["difference", "difference_low", "difference_high"]] == 0).all(axis=None)
    assert set(effects["verdict"]) == {"much the same"}


def test_a_rare_event_is_large_where_it_happens_and_small_overall():
    games = paired(2)
    low, high = games.marked_share().interval()
    assert low < 1 / 7 < high
    where_seen = games.effects(1, "longer", marked=True).iloc[0]
    assert where_seen[["baseline", "difference", "relative"]].tolist() == pytest.approx(
        [11, 2, 2 / 11]
    )
    assert where_seen["verdict"] == "rises"
    overall = games.effects(1, "longer").iloc[0]
    assert overall["difference_low"] < 2 / 7 < overall["difference_high"]
    assert overall["verdict"] == "much the same"
