"""Why a fleet wins, with the cause planted in a copy of one of its ships."""

from pathlib import Path

import pytest

import sim

pytestmark = pytest.mark.usefixtures("unsaved")

CRUISER = {"points": 2, "dice": 2, "trans": 1, "rerolls": "shoot defend"}
EXPANSION = Path(__file__).parents[4] / "experiments/expansions/deep-space.toml"
SMALL = {"points": 4, "blip_count": 8}


def why(result):
    return next(section.finding for section in result.sections if section.topic == "Why")


def twins(**better):
    return {f"ship.twin.{column}": cell for column, cell in (CRUISER | better).items()}


@pytest.mark.parametrize(
    ("better", "cause"),
    [
        ({"shoot": 1}, "from fighting"),
        ({"repair": 1}, "from salvage"),
        ({"escape": 1}, "from traps"),
        ({"speed": 1.5}, "by reaching more blips"),
    ],
)
def test_a_planted_cause_is_the_one_named(better, cause):
    result = sim.compare("3 cruisers", "3 twins", set=twins(**better), plays=2000)
    assert why(result).headline == f"“3 twins” earns more credits, above all {cause}"


def test_identical_fleets_get_no_cause():
    result = sim.compare("3 cruisers", "3 twins", set=twins(), plays=400)
    assert why(result).headline == "“3 cruisers” earns about as much as “3 twins”"


def test_a_seats_starting_credits_count_only_for_a_fleet_that_keeps_the_seat():
    asked = {"set": SMALL | {"seat_credits": [0, 5]}, "plays": 200}
    kept = why(sim.compare("4 scouts", "4 scouts", fixed_seats=True, **asked))
    assert kept.headline == "“4 scouts #2” earns more credits, above all from a head start"
    assert kept.detail.endswith("their different seats.")
    assert "head start" not in why(sim.compare("4 scouts", "4 bombers", **asked)).detail


@pytest.mark.parametrize(
    "asked",
    [
        {"set": SMALL | {"teams": True, "adversity": True, "goodwill": True}},
        {"set": {"points": [7, 5, 4], "scenario": "graveyard", "advanced_blips": True}},
        {"set": SMALL | {"players": 2, "scenario": "nebula"}},
        {"set": {"players": 4}, "rules": EXPANSION},
    ],
)
def test_the_sources_add_up_to_the_credits_of_the_standings(asked):
    tables = sim.compare("4 fighters", "3 scouts", "2 freighters", plays=72, **asked).tables
    reasons, credits = tables["reasons"], tables["fleets"]["credits"].to_numpy()
    gaps = credits - (credits.sum() - credits) / 2
    assert "credits from other sources" not in set(reasons["measure"])
    for kind in ("source", "total"):
        sums = reasons[reasons["kind"] == kind].groupby("fleet", sort=False)[["mean", "gap"]].sum()
        assert sums["mean"].tolist() == pytest.approx(credits)
        assert sums["gap"].tolist() == pytest.approx(gaps)


def test_the_best_fleet_is_explained_against_the_field_by_a_designers_own_effect():
    bounty = {"ability.old_money.when": "game-start", "ability.old_money.do": "credits 3"}
    rules = {"points": 2, "blip_count": 6, "ship.cruiser.abilities": "old_money"}
    result = sim.fleets(set=rules | bounty, plays=120)
    assert why(result).headline == "“Cruiser” earns more credits, above all from “old money”"
    means = result.tables["reasons"].set_index(["measure", "fleet"])["mean"]
    assert means["credits from “old money”", "Cruiser"] == 3
    assert means["credits from “old money”", "the field"] < 1
