from fractions import Fraction

import pytest

from sim.studies.reprice.repricing import reprice_tables
from tests.toy_game import UNITS, Toy, context, unit


def reprice(setup, step="0.1"):
    return reprice_tables(context(setup), 8000, Fraction(step))


def test_a_ship_planted_too_cheap_is_repriced_and_the_edge_at_least_halves():
    tables = reprice(Toy(units=(unit("Dart", 0.5, size=1), *UNITS[1:])))
    printed, proposed = tables["check"]["edge"]
    assert tables["check"]["best_fleet"][0] == "14 Darts"
    assert proposed < printed / 2
    prices = tables["prices"]
    assert prices["recommended"].equals(prices["proposed"])
    assert ((prices["proposed"] / prices["value"] - 1).abs() <= 0.15).all()


def test_prices_that_are_already_fair_are_kept():
    tables = reprice(Toy(), "0.25")
    assert not tables["gain"]["recommended"][0]
    assert tables["prices"]["recommended"].tolist() == [1, 1, 2, 3]
    assert (tables["prices"]["proposed"] % 0.25 == 0).all()


def test_the_printed_prices_cannot_beat_themselves():
    tables = reprice(Toy(), "1")
    assert tables["prices"]["proposed"].tolist() == [1, 1, 2, 3]
    assert tables["gain"].iloc[0].tolist() == [0, 0, 0, False]


def test_a_banned_ship_keeps_its_cost_and_a_new_one_gets_a_price():
    units = (unit("Dart", 0.5, size=1), *UNITS[1:], unit("Ark", 2, banned="lost"))
    setup = Toy(units=(*units, unit("Ghost", None, 2, own=True)), worth=(1, 1, 2, 3, 9, 2.5))
    ark, ghost = reprice(setup)["prices"]["recommended"][4:]
    assert (ark, ghost) == (2, pytest.approx(2.5, rel=0.2))
