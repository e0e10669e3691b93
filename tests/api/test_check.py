import json
import shutil
from pathlib import Path

import pandas as pd
import pytest

import sim
from sim.cli import main
from sim.inputs.errors import InputError
from sim.runner.resuming import Checkpoints

EXAMPLE = Path(__file__).parents[2] / "experiments" / "game-log.csv"
FLEETS = ("carrier, 4 fighters", "3 cruisers, scout")
SMALL = {"plays": 100, "jobs": 1}


@pytest.fixture(autouse=True)
def _in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    return sim.check(EXAMPLE, out=tmp_path_factory.mktemp("example"), **SMALL)


def checked(text, **options):
    Path("log.csv").write_text(text, encoding="utf-8")
    return sim.check("log.csv", **SMALL | options)


def simulated_log(games, change=None):
    """The `plays` table is itself a log, with a row for each player."""
    result = sim.simulate(*FLEETS, set=change, fixed_seats=True, plays=games, seed=5, jobs=1)
    plays = result.tables["plays"]
    minutes = plays.groupby("play")["actions"].transform("sum") * 12 / 60
    return plays[["play", "seat", "fleet", "score", "rounds"]].assign(minutes=minutes)


def verdicts(result):
    return result.tables["check"].set_index("metric")["verdict"].to_dict()


def said(result):
    findings = [section.finding for section in result.sections if section.finding]
    return " ".join(f"{finding.headline}. {finding.detail}" for finding in findings)


def test_the_simulators_own_games_agree_and_give_their_pace_back():
    log = simulated_log(150)
    result = checked(log.to_csv(index=False), plays=2000)
    assert verdicts(result) == {
        "rounds": "agrees",
        "credits": "agrees",
        "margin": "too close to call",
        "minutes": "higher",
    }
    logged = result.tables["check"].set_index("metric")["logged"]
    assert logged["rounds"] == pytest.approx(log["rounds"].mean())
    assert logged["credits"] == pytest.approx(log["score"].mean())
    (pace,) = result.tables["pace"].itertuples()
    assert pace.corrected_from < pace.seconds_per_action_low < 12 < pace.seconds_per_action_high
    assert f"Use --set {pace.set} " in said(result)

    paced = sim.check("log.csv", set=pace.set, plays=2000, jobs=1).tables["check"].iloc[-1]
    assert paced["verdict"] == "agrees"
    assert paced["simulated"] == pytest.approx(paced["logged"], rel=0.005)


def test_a_house_rule_is_flagged_until_it_is_given():
    log = simulated_log(12, "blip_count=28").to_csv(index=False)
    result = checked(log)
    assert verdicts(result)["credits"] == "higher"
    assert "higher in credits" in said(result)
    assert "is too many" in said(result)
    assert verdicts(checked(log, set="blip_count=28"))["credits"] != "higher"


def test_each_game_is_held_against_its_own_line_up():
    log = "fleets,rounds\nfighter | fighter,9\n7 fighters | 7 fighters,9\n"
    slow, quick = checked(log).tables["percentiles"].itertuples()
    assert slow.simulated > 2 * quick.simulated
    assert slow.percentile < 10 < 50 < quick.percentile


def test_a_few_games_never_agree_however_near(example):
    assert set(verdicts(checked("players,rounds\n" + "3,8\n" * 9, plays=1000)).values()) == {
        "too close to call"
    }
    assert "8 games cannot rule one out" in said(example)


def test_one_game_gives_a_pace_without_an_interval():
    result = checked("minutes\n45\n")
    assert result.tables["pace"]["seconds_per_action_low"].isna().all()
    for words in (
        "it takes 3 timed games to show how much your pace varies",
        "Random fleets stood in",
        "cannot show that any seat or fleet is too strong",
    ):
        assert words in said(result)
    assert "no number of players for 1 game, so we took 3" in result.meta["read"]["log.csv"][0]


def test_one_forgotten_timer_does_not_set_the_pace():
    log = "game,credits,minutes\na,7|9,31\nb,11|4,27\nc,8|8,35\nd,13|6,{}\n"
    left_on, untimed = checked(log.format(740)), checked(log.format(""))
    for name in ("check", "pace", "limits", "percentiles"):
        pd.testing.assert_frame_equal(left_on.tables[name], untimed.tables[name])
    assert left_on.tables["check"]["games"].tolist() == [4, 4, 3]
    assert "game d (row 5) at 740 minutes" in left_on.meta["read"]["log.csv"][2]
    assert "without game d, whose time is doubtful" in said(left_on)


def test_a_wild_game_is_pointed_out_and_no_interval_is_impossible():
    result = checked("game,rounds,minutes\nfirst,8,20\nsecond,80,90\n")
    assert "game second, at 80 for rounds" in said(result)
    assert "is it typed right?" in said(result)
    rounds, minutes = result.tables["check"]["corrected_from"]
    assert rounds == -1
    assert pd.isna(minutes)


def test_a_pace_that_the_rules_refuse_is_not_suggested():
    result = checked("minutes\n9000\n9100\n9050\n")
    assert "--set" not in said(result)
    assert "Are these minutes?" in said(result)


def test_teams_may_be_logged_by_seat_or_by_team():
    by_seat = "fleets,credits\n7 scouts | 7 fighters | 3 cruisers | 7 fighters,9|4|7|6\n"
    by_team = "fleets,credits\n7 scouts & 3 cruisers | 7 fighters,16|10\n"
    first, second = (checked(log, set="teams=true").tables["check"] for log in (by_seat, by_team))
    pd.testing.assert_frame_equal(first, second)
    assert first["logged"].tolist() == [6.5, 6]


def test_a_handicap_goes_by_seat():
    assert len(checked("fleets,rounds\n5 scouts | 9 scouts,8\n", set="points=5,9").tables["check"])
    with pytest.raises(InputError, match=r"row 2, column 'fleets'.*over the budget of 5"):
        checked("fleets,rounds\n9 scouts | 5 scouts,8\n", set="points=5,9")


def test_the_manifest_holds_the_log_and_the_result_loads_back(example):
    manifest = json.loads((example.folder / "manifest.json").read_text(encoding="utf-8"))
    assert manifest["input"]["log"] in (EXAMPLE.name, f"experiments/{EXAMPLE.name}")
    cells = pd.read_csv(EXAMPLE, dtype=str, keep_default_na=False).drop(columns="notes")
    assert manifest["log"] == cells.to_dict("records")
    loaded = sim.load(example.folder)
    for name, table in example.tables.items():
        pd.testing.assert_frame_equal(loaded.tables[name], table)


def test_the_log_as_we_read_it_is_a_log_and_is_never_overwritten(example):
    logged = example.folder / "tables" / "logged.csv"
    again = sim.check(logged, plays=100, jobs=2)
    pd.testing.assert_frame_equal(again.tables["check"], example.tables["check"])
    with pytest.raises(InputError, match="which this result is made from"):
        sim.check(logged, out=example.folder)


def test_an_edited_log_does_not_resume_from_the_old_ones_games(monkeypatch):
    edited = "fleets,rounds\n7 scouts | 7 scouts,8\n"
    expected = checked(edited).tables["check"]
    monkeypatch.setattr(Checkpoints, "forget", lambda _: None)  # as if it had been cut off
    checked("fleets,rounds\nscout | scout,8\n")
    pd.testing.assert_frame_equal(checked(edited).tables["check"], expected)


def test_an_experiment_finds_its_log_beside_it(example):
    Path("club").mkdir()
    shutil.copy(EXAMPLE, "club/log.csv")
    Path("club/night.toml").write_text('study = "check"\nlog = "log.csv"\nplays = 100\n')
    result = sim.run("club/night.toml", jobs=1)
    pd.testing.assert_frame_equal(result.tables["check"], example.tables["check"])


def test_the_command_prints_the_promised_table(capsys):
    with pytest.raises(SystemExit) as exit:
        main(["check", str(EXAMPLE), "-n", "100", "--jobs", "1", "--json"])
    assert not exit.value.code
    row = json.loads(capsys.readouterr().out)["tables"]["check"][0]
    assert list(row)[:6] == [
        *("metric", "logged", "simulated", "simulated_low", "simulated_high", "verdict")
    ]


def test_the_figure_has_a_mark_for_each_logged_figure(example):
    table = example.tables["percentiles"]
    panels = zip(example.figures["percentiles"].axes, table["metric"].unique(), strict=True)
    for axes, metric in panels:
        marks = [x for line in axes.lines for x in line.get_xdata()]
        assert marks == table["logged"][table["metric"] == metric].tolist()


def test_the_page_fits_a_phone(example, visit):
    page = visit(example, screen={"width": 375, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    assert page.locator("picture").count() == 2
