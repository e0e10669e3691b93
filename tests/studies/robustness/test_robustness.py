import pytest

from sim.commands.request import Given, Request
from sim.experiment.claims import Claim, Claims
from sim.experiment.context import rule_value
from sim.stats.estimates import Estimate
from sim.studies.robustness.standing import find_conditions, try_claims
from sim.studies.robustness.study import find_claims


def planted():
    """A figure of 1 that only one reading moves, and that one bot measures badly."""

    def measure(under, name, plays):
        value = -1 if rule_value(under.setup, "dice") == "sum" else 1
        variance = 9 if under.bots[0].name == "hunter" else 0.01
        return [Estimate(value, variance, 99), Estimate(1, variance, 99), Estimate(1, 0.01, 99)]

    claims = [Claim(name, "figure", low=0) for name in ("fragile", "unsure", "sound")]
    return [Claims(claims, measure)]


@pytest.fixture(scope="module")
def tables():
    context = Request("test").context()
    return try_claims(planted(), find_conditions(context, 200), 200)


def test_a_finding_holds_or_depends_on_a_named_condition(tables):
    reliance = tables["reliance"]
    assert reliance["verdict"].tolist() == ["depends", "too close to call", "holds"]
    assert reliance["fails_under"].tolist() == ["dice=sum", "", ""]
    assert reliance["unsettled_under"].tolist() == ["bot=hunter", "bot=hunter", ""]
    assert tables["robustness"].query("not holds")["condition"].tolist() == ["dice=sum"]


def test_every_style_and_reading_is_tried_and_idle_ones_are_not_played(tables):
    played = tables["robustness"].groupby("condition")["played"].all()
    assert played[["bot=greedy", "bot=cautious", "hits=per-die", "start_aboard=false"]].all()
    assert not played[["station_fire=focused", "team_fleets=shared"]].any()


def test_the_games_own_headlines_find_what_was_planted():
    rules = {"players": 2, "ship.bomber.points": 0.5, "seat_credits": "5,0"}
    context = Request("test", Given(set=rules, bot="greedy")).context()
    found = find_claims(context, 300)
    claims = {
        claim.finding: claim.low <= figure.value <= claim.high
        for each in found
        for claim, figure in zip(each.claims, each.measure(context, "again", 300), strict=False)
    }
    assert claims["Bomber is underpriced"]
    assert claims["Seat 1 has an advantage"]
    assert any("Bombers" in finding and holds for finding, holds in claims.items())
