import json
import shlex
from dataclasses import replace

import pytest

import sim
from sim.cli import main
from sim.commands.game_studies import game_studies
from tests.games.star_crashers.quantities import QUANTITIES
from tests.page.quantities import disagreements
from tests.studies.report.conftest import BUDGET
from tests.toy_game import ToyGame

SMALL = {"players": 2, "points": 3}


def verdict(report):
    return report.tables["findings"].query("verdict != ''").set_index("topic")


def test_the_verdict_leads_with_the_planted_faults_and_their_cures(report):
    points = verdict(report)
    assert set(points.index[:3]) == {"Ship values", "The best fleets", "Seat advantage"}
    assert set(points["status"][:3]) == {"look at this"}
    assert points["size"]["Ship values"].startswith("<b>X</b> costs 1 and is worth")
    assert points["verdict"]["The best fleets"] == "The fleet “4 <b>X</b>” wins too often"
    assert "<b>X</b>" in points["suggestion"]["Ship values"]
    assert "starts with" in points["suggestion"]["Seat advantage"]


def test_each_quantity_has_one_value_and_one_verdict(written):
    assert disagreements(*written, QUANTITIES) == []


def test_a_second_sample_of_the_seats_would_be_noticed(written):
    report, figures = written
    seats = report.tables["seats"]
    other = replace(
        report, tables=report.tables | {"seats": seats.eval("win_share = win_share + 0.01")}
    )
    assert any("wins of seat" in fault for fault in disagreements(other, figures, QUANTITIES))


def test_each_point_has_an_interval_a_suggestion_and_a_standing(report):
    points = verdict(report)
    assert 4 <= len(points) <= 5
    assert (points["detail"] + points["size"]).str.contains(r"\(\S+ to \S+\)").all()
    assert points.eval("estimate_low < estimate < estimate_high").all()
    assert (points[["suggestion", "holds"]] != "").all(axis=None)


def test_each_ship_has_a_sureness_of_its_own_which_is_the_same_everywhere(report):
    (finding,) = (each.finding for each in report.sections if each.topic == "Ship values")
    values, reliance = report.tables["values"], report.tables["reliance"].set_index("finding")
    assert finding.sureness is None
    assert {s.about: s.sureness for s in finding.statements} == dict(
        values[["name", "sureness"]].values
    )
    tried = [each for each in finding.statements if each.headline in reliance.index]
    assert tried
    assert all(each.sureness == reliance["sureness"][each.headline] for each in tried)


def test_what_is_tried_with_other_bots_and_readings_is_what_the_report_found(report):
    wrong = report.tables["values"].query("verdict in ['underpriced', 'overpriced']")
    tried = set(report.tables["robustness"]["finding"])
    assert set(wrong["name"] + " is " + wrong["verdict"]) <= tried
    assert f"The fleet “{report.tables['ranking']['fleet'][0]}” wins too often" in tried
    assert "Seat 1 has an advantage" in tried


def test_every_study_has_its_tables(report):
    assert set(report.tables) >= {
        *("values", "ranking", "patch", "patch_results", "matchups", "seats"),
        *("counts", "blips", "galleon", "effects", "ladder", "abilities", "robustness"),
    }


def test_the_studies_share_the_budget_and_those_of_the_verdict_come_first(report):
    spending = report.tables["budget"]
    assert spending["games"].sum() == report.meta["plays"] == pytest.approx(BUDGET, rel=0.03)
    assert spending["for_verdict"].is_monotonic_decreasing
    assert spending.query("for_verdict")["games"].sum() > 0.75 * BUDGET


def test_the_games_to_replay_are_typical_and_extreme_and_come_with_their_commands(
    report, capsys, monkeypatch
):
    monkeypatch.chdir(report.folder.parent)  # which has the ships file that they name
    examples, asked = report.tables["examples"].set_index("game"), report.meta["input"]
    given = {name: asked[name] for name in ("set", "ships", "bot")}
    plays = sim.simulate(plays=int(examples["among"].iloc[0]), **given).tables["plays"]
    margins = plays.groupby("play")["score"].agg(lambda scores: scores.max() - scores.min())
    assert margins[examples["play"]["extreme"]] == margins.max()
    assert abs(margins[examples["play"]["typical"]] - margins.median()) <= 1
    page = report.files["extreme-game.html"]
    command = page.partition("<pre><code>")[2].partition("</code>")[0]
    with pytest.raises(SystemExit):
        main([*shlex.split(command)[1:], "--json"])
    first, second = json.loads(capsys.readouterr().out)["tables"]["plays"]
    assert abs(first["score"] - second["score"]) == margins.max()


@pytest.mark.usefixtures("unsaved")
def test_with_plays_each_study_gives_what_its_own_command_does():
    given = {"plays": 240, "set": SMALL, "bot": "greedy"}
    tables = sim.report(**given).tables
    for command, table in ((sim.values, "values"), (sim.fleets, "ranking")):
        own = command(**given).tables[table]
        assert tables[table][own.columns].equals(own)


@pytest.mark.usefixtures("unsaved")
def test_precision_is_that_of_the_values():
    values = sim.report(budget=1, precision=0.3, set=SMALL, bot="greedy").tables["values"]
    assert 0.2 < (values["value_high"] - values["value"]).max() <= 0.3


@pytest.mark.parametrize(
    "changes",
    [
        {"players": 2, "points": 1},
        {"players": 4, "points": 3},
        {"points": "4,3,3"},
        {"teams": True, "points": 3},
        {"teams": True, "team_fleets": "shared", "points": "4,3,4,3"},
        {"scenario": "nebula", "points": 2, "round_cap": 1},
    ],
    ids=str,
)
@pytest.mark.usefixtures("unsaved")
@pytest.mark.compiles
@pytest.mark.slow
def test_a_report_on_next_to_no_games_claims_nothing(changes):
    report = sim.report(budget=1, set=changes)
    findings = report.tables["findings"]
    assert "balanced" not in set(findings["status"])
    assert "holds" not in set(findings["holds"])
    assert not findings.select_dtypes(exclude="number").stack().str.contains(r"\bnan\b").any()
    if changes["points"] == 1:
        assert "nan" not in report._repr_html_().partition("<section")[0].split()


@pytest.mark.usefixtures("unsaved")
def test_a_study_that_the_rules_bar_is_left_out_with_its_reason():
    report = sim.report(budget=1, set={"points": "3,2"})
    assert "ranking" not in report.tables
    (method,) = (
        each.method for each in report.sections if each.topic == "How many games each question got"
    )
    assert "“The best fleets” was left out. Fleets are ranked against others of the same" in method


@pytest.mark.usefixtures("unsaved")
def test_a_slow_bot_skips_the_searches_and_the_verdict_says_what_was_not_tried():
    options = {"set": SMALL | {"round_cap": 1}, "jobs": 1}
    report = sim.report(budget=1, bot=lambda view, actions: actions[-1], **options)
    assert not {"ranking", "robustness", "effects"} & set(report.tables)
    assert set(verdict(report)["holds"]) == {"not tried"}


@pytest.mark.parametrize(
    ("options", "message"),
    [({"plays": 5, "budget": 5}, "Give one of them"), ({"budget": 0}, "at least 1")],
)
def test_a_bad_budget_is_refused(options, message):
    with pytest.raises(sim.InputError, match=message):
        sim.report(**options)


def test_a_game_needs_no_analysis_of_its_own():
    studies = game_studies(ToyGame())
    assert (studies.topics, studies.metrics[3].unit) == ((), "credits a player")
