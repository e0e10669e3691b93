import pytest

import sim
from sim.analyses import Analysis, find_analysis
from tests.toy_game import ToyGame


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    return sim.report(plays=2400, out=tmp_path_factory.mktemp("report"))


def test_every_topic_has_a_finding_with_an_interval_and_a_figure(report):
    findings = report.tables["findings"]
    assert set(findings["topic"]) == {
        *("Ship values", "League of fleets", "Seat advantage", "Game length", "Galleon of Death"),
        *("How much does skill matter?", "Abilities"),
    }
    assert findings.eval("estimate_low < estimate < estimate_high").all()
    pictures = {path.stem for path in (report.folder / "figures").glob("*.png")}
    assert pictures == {"values", "fleets", "seats", "length", "galleon", "ladder", "abilities"}


def test_the_reports_values_are_those_of_the_values_command(report):
    assert report.tables["values"].equals(sim.values(plays=2400).tables["values"])


@pytest.mark.parametrize(
    "changes",
    [
        {"players": 2, "points": 1},
        {"players": 4, "points": 3},
        {"points": "7,5,5"},
        {"teams": True},
        {"teams": True, "team_fleets": "shared", "points": "7,5,7,5"},
    ],
    ids=str,
)
def test_a_report_on_a_single_deal_claims_nothing(changes, tmp_path):
    findings = sim.report(plays=1, set=changes, out=tmp_path).tables["findings"]
    assert "balanced" not in set(findings["status"])
    assert not findings["detail"].str.contains(r"\bnan\b").any()


def test_a_game_needs_no_analysis_of_its_own():
    assert find_analysis(ToyGame()) == Analysis()
