"""The one fix that a report recommends, and the page for playtesters."""

import csv
import io
import re
import shlex
import shutil

import pandas as pd
import pytest

import sim
from sim.cli import main
from sim.commands.fixes import Band, Shift, helps
from sim.stats.estimates import Estimate

SMALL = {"players": 2, "points": 4, "blip_count": 6}


def recommendation(report):
    (section,) = (each for each in report.sections if each.recommendation)
    return section


def test_the_fix_mends_both_planted_faults_in_games_of_another_seed(report):
    files = {"rules": report.folder / "rules.toml", "ships": report.folder / "ships.csv"}
    fixed = files | {"bot": "greedy", "seed": 1}
    before, after = report.tables, sim.fleets(plays=400, **fixed).tables
    assert after["ranking"]["win_share_high"][0] < before["ranking"]["win_share_low"][0]
    plays = sim.simulate(plays=3000, **fixed).tables["plays"]
    edges = (
        before["seats"]["win_share"][0] - 0.5,
        plays.query("seat == 1")["win_share"].mean() - 0.5,
    )
    assert abs(edges[1]) < edges[0] / 3


def test_an_edit_to_the_ships_file_is_not_overruled_by_the_rules_file(report, tmp_path):
    edited = pd.read_csv(report.folder / "ships.csv", dtype=str).assign(points="3")
    edited.to_csv(tmp_path / "edited.csv", index=False)
    ships = sim.rules(rules=report.folder / "rules.toml", ships=tmp_path / "edited.csv").tables[
        "ships"
    ]
    assert set(ships["points"]) == {"3"}


def test_a_cost_that_is_far_out_is_simply_changed(report):
    assert recommendation(report).recommendation.steps[0].startswith("<b>X</b> costs 2, not 1.")


def test_reports_with_a_fix_can_be_compared(report):
    compared = sim.diff(report, report).tables["differences"]
    assert len(compared.query("table == 'patch_results'")) == 2 * len(
        report.tables["patch_results"]
    )


def test_each_change_is_there_for_a_finding_on_the_page(report):
    said = {s.headline for each in report.sections if each.finding for s in each.finding.statements}
    assert len(report.tables["patch"]) >= 2
    assert set(report.tables["patch"]["why"]) <= said


@pytest.mark.usefixtures("unsaved")
def test_no_ship_is_changed_that_the_findings_call_fair():
    report = sim.report(budget=120_000, set=SMALL | {"ship.fighter.shoot": 2}, bot="greedy")
    values = report.tables["values"]
    blamed = values["name"][
        values["verdict"].isin(["underpriced", "overpriced", "depends on company"])
    ]
    changed = set(report.tables["patch"]["key"].str.extract(r"^ship\.(\w+)")[0].dropna())
    assert "fighter" in changed
    assert changed <= set(blamed.str.lower())
    assert len(blamed) < len(values)


@pytest.mark.usefixtures("unsaved")
def test_a_ship_with_no_cost_is_given_a_round_one_that_is_fair(tmp_path):
    (ships := tmp_path / "new.csv").write_text(
        "type,points,dice\nDart,1,1\nBarge,,2\nFighter,1,1\n"
    )
    report = sim.report(budget=25_000, set=SMALL, ships=ships, bot="greedy")
    worth = report.tables["values"].set_index("name")["value"]["Barge"]
    cost = float(report.tables["patch"].set_index("key")["after"]["ship.barge.points"])
    assert (cost, cost % 0.25) == (pytest.approx(worth, rel=0.1), 0)
    assert recommendation(report).recommendation.steps[0] == f"Barge costs {cost:g}."


@pytest.mark.usefixtures("unsaved")
def test_with_too_few_games_to_find_a_fault_nothing_is_changed():
    report = sim.report(budget=1, set=SMALL, bot="greedy")
    assert recommendation(report).finding.headline == "Change nothing yet"
    assert "patch" not in report.tables
    assert "What has changed" not in report.files["brief.html"]


def shift(before, after, error=0.001):
    known = (before, before - 2 * error, before + 2 * error)
    return Shift("", "", known, Estimate(after, error**2, 1000), Band(0.5, 0.02))


@pytest.mark.parametrize(
    ("shifts", "does_help"),
    [
        ([shift(0.6, 0.51)], True),
        ([shift(0.6, 0.55)], True),
        ([shift(0.6, 0.55, error=0.03)], False),
        ([shift(0.6, 0.38)], False),
        ([shift(0.515, 0.5)], False),
        ([shift(0.56, 0.5), shift(0.5, 0.6)], False),
    ],
)
def test_a_fix_must_surely_help_and_do_less_harm_than_good(shifts, does_help):
    assert helps(shifts) == does_help


def test_a_fix_that_goes_too_far_is_told_from_one_that_falls_short():
    assert [shift(0.6, after).overshoots for after in (0.55, 0.5, 0.45)] == [False, False, True]


def test_the_brief_has_the_changes_as_the_report_words_them(report, chromium):
    chromium.goto((report.folder / "brief.html").as_uri())
    steps = chromium.locator("ol > li").all_inner_texts()
    assert tuple(steps) == recommendation(report).recommendation.steps
    assert chromium.locator("b").count() == 0


def test_check_reads_a_score_sheet_that_is_half_filled_in(report, tmp_path, monkeypatch, capsys):
    brief = report.files["brief.html"]
    lines = re.findall(r"<tr>(.*?)</tr>", brief, re.DOTALL)
    headings, *sheet = (re.findall(r"<t[hd][^>]*>(.*?)</t", line) for line in lines)
    for row, score in zip(sheet, (5, 7, 6, 4), strict=False):
        row[2:] = ["$x_1$", score, *([4, 20] if row[1] == "1" else ["", ""])]
    csv.writer(text := io.StringIO()).writerows([headings, *sheet])
    (tmp_path / "scores.csv").write_text(text.getvalue())
    for name in ("rules.toml", "ships.csv"):
        shutil.copy(report.folder / name, tmp_path)
    monkeypatch.chdir(tmp_path)
    command = shlex.split(re.search(r"<code>blipsim (.*)</code>", brief)[1])
    with pytest.raises(SystemExit) as ended:
        main([*command, "-n", "100", "--bot", "greedy", "--out", "checked"])
    assert ended.value.code == 0, capsys.readouterr().err
    logged = pd.read_csv("checked/tables/check.csv").set_index("metric")["logged"]
    assert (logged["credits"], logged["rounds"], logged["minutes"]) == (5.5, 4, 20)
