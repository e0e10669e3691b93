"""The commands on the real engine, under the rules that are not the basic game."""

import pytest

import sim

pytestmark = pytest.mark.usefixtures("drawn_once")
TEAMS = ["carrier, 4 fighters & 7 scouts", "7 grapplers"]


def test_a_team_comparison_sums_the_partners_rows_of_simulate(luck_left_in):
    options = {"set": {"teams": True}, "plays": 80}
    plays = sim.simulate(TEAMS, **options).tables["plays"]
    by_team = plays.groupby(["play", "team"]).agg(
        {"fleet": "max", "win_share": "sum", "score": "sum"}
    )
    winners = by_team["score"] == by_team.groupby("play")["score"].transform("max")
    assert (winners == (by_team["win_share"] > 0)).all()
    means = by_team.groupby("fleet").mean().loc[["carrier, 4 fighters", "7 grapplers"]]
    fleets = sim.compare(TEAMS, **options).tables["fleets"]
    assert fleets[["win_share", "credits"]].to_numpy() == pytest.approx(means.to_numpy())


@pytest.mark.parametrize(
    ("scenario", "points", "unmeasured"),
    [
        ("nebula", 7, {"Bomber", "Cruiser", "Battleship", "Carrier"}),
        ("graveyard", 5, set()),
    ],
)
@pytest.mark.slow
def test_a_report_follows_a_scenarios_bans_and_budget(scenario, points, unmeasured, unsaved):
    tables = sim.report(budget=12_000, set={"scenario": scenario}).tables
    values = tables["values"].set_index("name")
    assert set(values.index[values["value"].isna()]) == unmeasured
    assert values["value"].sum() == pytest.approx(values["printed"].drop(unmeasured).sum())
    assert not any(ship in fleet for ship in unmeasured for fleet in tables["ranking"]["fleet"])
    assert set(tables["ranking"].query("typical")["points"]) == {points}
