from pandas.testing import assert_frame_equal

from sim.kit.fleets import legal_fleets
from sim.studies.simulate.plays import raw_plays
from tests.toy_game import Toy, context


def test_exactly_the_plays_asked_for_are_given_and_more_only_add_to_them():
    few, many = (raw_plays(context(), [], plays)["plays"] for plays in (7, 3001))
    assert few["play"].tolist() == sorted(list(range(7)) * 3)
    assert few["seat"].tolist() == [1, 2, 3] * 7
    assert len(many) == 3 * 3001
    assert_frame_equal(few, many.head(21))


def test_a_random_fleets_name_is_that_of_the_fleet_that_played():
    plays = raw_plays(context(), [], 120)["plays"]
    ships = [sum(fleet.counts) for fleet in legal_fleets(plays["fleet"].tolist(), Toy())]
    assert ships == plays["actions"].tolist()


def test_endings_are_words():
    plays = raw_plays(context(Toy(capped_one_in=2)), [], 120)["plays"]
    assert set(plays["ending"]) == {"done", "capped"}
