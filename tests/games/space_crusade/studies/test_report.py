"""The report: its exact figures, its estimates, and the words that follow from them."""

from collections import Counter
from copy import copy

import numpy as np
import pytest

import sim
from sim.commands.topics import NO_CHANGE
from sim.experiment.context import StudyContext
from sim.experiment.effects import CANNOT_TELL
from sim.experiment.experiment import tally_batch
from sim.experiment.metrics import Together
from sim.experiment.results import Results
from sim.games.space_crusade.decks import CHAOS_D100, D100
from sim.games.space_crusade.game import GAME
from sim.games.space_crusade.studies.report import odds
from sim.games.space_crusade.studies.report.answers import told
from sim.games.space_crusade.studies.report.arithmetic import statements_of
from sim.games.space_crusade.studies.report.baseline_results import in_battles
from sim.games.space_crusade.studies.report.campaigns import ELDAR, FIRST_WINNER, SNOWBALL
from sim.games.space_crusade.studies.report.dice import DICE
from sim.games.space_crusade.studies.report.errata_effects import ERRATA
from sim.games.space_crusade.studies.report.evidence import FALLS, RISES, SAME, Evidence
from sim.games.space_crusade.studies.report.extra_players import EXTRA_PLAYERS
from sim.games.space_crusade.studies.report.metrics import PRIMARY, SURVIVAL, WINS
from sim.games.space_crusade.studies.report.mixes import mixes_of
from sim.games.space_crusade.studies.report.questions import Comparison, change_rows
from sim.games.space_crusade.studies.report.squads import SQUADS
from sim.games.space_crusade.studies.report.threats import HARDER_SHIPS
from sim.games.space_crusade.studies.report.topics import EIGHT, QUESTIONS
from sim.kit.plays import Outcomes
from sim.page.outline import Outline
from sim.page.sections import Sureness
from sim.page.wording import rows
from sim.stats.verdicts import TOO_CLOSE
from sim.studies.diff.tables import UNKNOWN
from tests.games.space_crusade.quantities import QUANTITIES, sides_of
from tests.page.quantities import Namer, disagreements, figures_written

pytestmark = pytest.mark.usefixtures("drawn_once")
USUAL = GAME.configure({})


def failures(**settings):
    return {s.about: s.computed for s in statements_of(GAME.configure(settings)) if not s.holds}


def test_the_claims_that_fail():
    assert Counter(failures().values()) == Counter(
        [
            *("1.2", "None for 15", "None for 25", "4 and 5", "50.67"),
            *("35, 40 and 45", "66 of 12,870", "None for exactly 51 and 61"),
        ]
    )


def test_a_claim_holds_once_the_rules_are_mended():
    mended = failures(d10="0 0 0 0 0 0 2 3 4 5", **{"chaos_d100.special": 5})
    assert set(failures().values()) - set(mended.values()) == {"1.2", "None for 25", "4 and 5"}


def test_the_exact_odds_of_the_starting_ship():
    cards, dice = odds.ship_of_cards(USUAL), odds.ship_of_dice(USUAL)
    figures = [
        [ship.mean, ship.variance, ship.points, ship.empty_board, ship.no_dreadnought]
        for ship in (cards, dice)
    ]
    assert figures[0] == pytest.approx([32, 3.2, 152, 26 / 437, 7 / 30])
    assert figures[1] == pytest.approx([28.8, 85.44, 136.8, 0.117649, 0.41803], abs=1e-5)
    worths = [odds.points_a_blip(USUAL, table) for table in (D100, CHAOS_D100)]
    assert worths == pytest.approx([19 / 4, 155 / 19])


def test_each_allowance_for_an_extra_player_has_a_mix():
    assert [mix.points for mix in mixes_of(USUAL)] == [64, 56, 51]
    own = GAME.configure({"extra_blips": "10 orks"})
    assert [mix.points for mix in mixes_of(own)] == [30, 64, 56, 51]


def results_of(metric, **played):
    """As if each condition had had these outcomes."""
    metrics, count = [metric, Together([metric])], len(next(iter(played.values())).games["wins"])
    batch = StudyContext(None, USUAL, [None]).usual_rosters().batch(range(count))
    tallies = tally_batch(metrics, USUAL.teams, batch, [*played.values()])
    return Results(tallies, metrics, dict.fromkeys(played, 1))


def games(wins, **more):
    return Outcomes({"wins": np.array(wins, float), **more}, {}, [])


@pytest.mark.parametrize(
    ("plays", "gained", "responds", "verdict", "words"),
    [
        (1000, 300, False, RISES, ")."),
        (1000, 25, True, TOO_CLOSE, "real, but whether it matters is too close to call."),
        (1000, 5, True, SAME, "too small to matter."),
        (1000, 5, False, CANNOT_TELL, "even a drastic change did not clearly move it."),
        (20, 2, True, TOO_CLOSE, "), too close to call."),
    ],
)
def test_a_verdict_needs_its_whole_interval(plays, gained, responds, verdict, words):
    results = results_of(WINS, old=games([0] * plays), new=games(np.arange(plays) < gained))
    contrast = Comparison("It", [("new", WINS)], [("old", WINS)])
    row = change_rows({"": contrast}, results, lambda _: responds)[""]
    assert row["verdict"] == verdict
    assert told([row]).endswith(words)


def test_campaigns_that_the_aliens_win_are_no_sign_of_a_snowball():
    shares = np.array([[1, 0], [0, 1], [0, 0], [0, 0]])
    played = games(shares.sum(axis=1), first_winner=np.array([1, 1, 1, 0]))
    played.seats["win_share"] = shares
    assert results_of(FIRST_WINNER, only=played).mean("only", FIRST_WINNER).value == 0.5


FIVE = "5 players, 64 points"
EVERY_MIX = [f"5 players, {points} points survival" for points in (64, 56, 51)]
EVERY_GAP = [f"{change} primary" for change in ("three", "triple gap", "split gap")]
LEANS = "too close to call, but surely falls"
INTERVALS = {RISES: (0.03, 0.05), FALLS: (-0.05, -0.03), LEANS: (-0.03, -0.01)}


@pytest.mark.parametrize(
    ("question", "verdicts", "headline", "suggestion"),
    [
        (EXTRA_PLAYERS, {}, "keeps an open battle steady", NO_CHANGE),
        (EXTRA_PLAYERS, {f"{FIVE} survival": FALLS}, "survive less often with 5", "cost 56 points"),
        (EXTRA_PLAYERS, {f"{FIVE} primary": RISES, f"{FIVE} wins": FALLS}, "mission more", "add 6"),
        (EXTRA_PLAYERS, dict.fromkeys(EVERY_MIX, RISES), "survive more", "more than the present"),
        (EXTRA_PLAYERS, dict.fromkeys(EVERY_MIX, FALLS), "survive less", "less than the present"),
        (EXTRA_PLAYERS, {f"{FIVE} primary": TOO_CLOSE}, TOO_CLOSE, "more games"),
        (SQUADS, {"three primary": RISES}, "mission more often", "triple_auto_defence=true"),
        (SQUADS, {"three wins": FALLS, "triple gap wins": FALLS}, "win less often", "split_alien"),
        (SQUADS, dict.fromkeys(EVERY_GAP, RISES), "more often than one", "fewer blips for one"),
        (SQUADS, dict.fromkeys(EVERY_GAP, FALLS), "less often than one", "more blips for one"),
        (DICE, {"dice wins": CANNOT_TELL}, "about as often with blips dealt by dice as", NO_CHANGE),
        (DICE, {"dice primary": FALLS}, "mission less often with blips dealt by dice", "by cards"),
        (DICE, {"dice primary": LEANS}, "changes the battle, though perhaps", "by cards"),
        (DICE, {"swing survival": FALLS}, "less often when the dice deal many", "by cards"),
        (DICE, {"dice survival": CANNOT_TELL, "dice primary": CANNOT_TELL}, TOO_CLOSE, "more"),
        (HARDER_SHIPS, {"ship survival": LEANS}, "is harder, though perhaps", "Do not count"),
        (HARDER_SHIPS, {"ship survival": RISES}, "more often on the Chaos ship", "stronger aliens"),
        (SNOWBALL, {}, "do little to help a winner", NO_CHANGE),
        (SNOWBALL, {"extras repeats": CANNOT_TELL}, TOO_CLOSE, "more games"),
        (SNOWBALL, {"extras repeats": RISES}, "make up for it", "keep the blips"),
        (SNOWBALL, {"extras repeats": RISES, "both repeats": RISES}, "to win again", "=false"),
        (ELDAR, {"pace": FALLS}, "more slowly", "same rules as marines"),
        (ELDAR, {"wins": RISES}, "as fast as marines, but they win more", NO_CHANGE),
        (ERRATA, {}, "No mistake", "play as before"),
        (ERRATA, {"d10 survival": TOO_CLOSE}, TOO_CLOSE, "more games"),
        (ERRATA, {"gap d100 android survival": FALLS}, "the battle: the gaps", "Correct the gaps"),
    ],
)
@pytest.mark.compiles
def test_an_answer_follows_from_its_verdicts(report, question, verdicts, headline, suggestion):
    def row(key, contrast):
        verdict = verdicts.get(key, SAME)
        low, high = INTERVALS.get(verdict, (-0.01, 0.01))
        cells = {"subject": contrast.subject, "corrected_from": low, "corrected_to": high}
        return cells | {"verdict": TOO_CLOSE if verdict == LEANS else verdict}

    rows = {key: row(key, each) for key, each in question.plan(USUAL).comparisons.items()}
    answer = question.judge(Evidence(USUAL, rows, report.tables))
    assert verdicts.keys() <= rows.keys()
    assert headline in answer.headline
    assert suggestion in answer.suggestion
    # What is not settled has nothing to try again, and so cannot also be said to hold.
    assert bool(answer.rests_on) != (TOO_CLOSE in answer.headline)


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    return sim.report(game="space-crusade", budget=6000, out=folder / "out")


def test_the_report_answers_each_question_and_says_what_is_assumed(report, visit):
    findings = report.tables["findings"].set_index("topic")
    assert all(findings["verdict"][question.topic] for question in EIGHT)
    assert not findings["detail"].str.contains(r"\bnan\b").any()
    text = visit(report).text_content("body")
    for words in ("gives 1.2 a room, not 1.4", "no entry for 25", "each can be changed"):
        assert words in text


@pytest.mark.compiles
def test_the_report_leads_with_survival_and_missions(report):
    findings = report.tables["findings"].set_index("topic")
    assert findings["finding"]["How the squads fare"].startswith("A squad survives about")
    for question in (
        question
        for question in QUESTIONS
        if question.metrics[0] is SURVIVAL and question is not SNOWBALL
    ):
        assert list(report.tables[question.changes]["of"][:3]) == [
            metric.words for metric in (SURVIVAL, PRIMARY, WINS)
        ]


@pytest.mark.compiles
def test_a_condition_is_the_games_of_simulate_under_its_settings(report):
    for table, name in (("extra_players", "5 players, 56 points"), ("slips", "Chaos ship")):
        row = report.tables[table].set_index("condition").loc[name]
        settings, count = row["settings"].split("; "), int(row["plays"])
        plays = sim.simulate(game="space-crusade", set=settings, plays=count).tables["plays"]
        assert plays["win_share"].sum() / count == pytest.approx(row["wins"])
        assert plays["survived"].mean() == pytest.approx(row["survival"])


@pytest.mark.compiles
def test_each_change_runs_between_the_figures_of_its_conditions(report):
    name, figures = Namer(report), {}
    for table in ("ship_sizes", *(question.name for question in QUESTIONS)):
        for row in rows(report.tables[table]):
            for column in (column for column in row if f"{column}_low" in row):
                figures[QUANTITIES[table, "*"](name, row, column)] = row[column]
    for question in QUESTIONS:
        for row in rows(report.tables[question.changes]):
            sides = [[figures[each] for each in side] for side in sides_of(question, name, row)]
            means = [np.mean(side or 0.5) for side in sides]
            assert [row["before"], row["after"]] == pytest.approx(means, nan_ok=True)


@pytest.mark.compiles
@pytest.mark.slow
def test_a_precision_gives_the_questions_the_same_games_of_the_rules_in_force(monkeypatch):
    monkeypatch.setattr(sim.Result, "save", lambda *_: None)
    with figures_written() as figures:
        report = sim.report(game="space-crusade", budget=500, precision=0.05)
    assert disagreements(report, figures, QUANTITIES) == []


@pytest.mark.compiles
def test_other_ways_to_play_come_last_are_never_sure_and_stay_out_of_the_brief(report):
    shown = [section.finding for section in Outline(report.sections).unfolded]
    assert [each.advice.is_aside for each in shown] == sorted(
        each.advice.is_aside for each in shown
    )
    findings = (section.finding for section in report.sections if section.finding)
    asides = [each for each in findings if each.advice and each.advice.is_aside]
    assert all(each.is_exact or each.sureness != Sureness.SURE for each in asides)
    brief = report.files["brief.html"]
    assert "Score of the aliens" in brief
    assert not any(words in brief for words in ("skirmish", "campaign", "open battle"))


@pytest.mark.compiles
def test_every_side_has_a_margin_of_error(report):
    assert np.isfinite([row.ends("win_share") for row in rows(report.tables["fare"])]).all()


@pytest.mark.compiles
def test_a_lopsided_game_is_the_headline(monkeypatch):
    monkeypatch.setattr(sim.Result, "save", lambda *_: None)
    report = sim.report(game="space-crusade", set={"primary_points": 900}, budget=3000)
    assert Outline(report.sections).problems[0].statement.headline == (
        "The aliens win over three battles in four"
    )


@pytest.mark.parametrize(
    ("share", "words"),
    [(0.3345, "1 battle in 3"), (0.02, "1 battle in 50"), (0.96, "24 battles in 25"), (0, "no")],
)
def test_a_share_as_odds(share, words):
    assert words in in_battles(share)


@pytest.mark.compiles
def test_diff_knows_every_estimate_of_the_report(report):
    coverage = sim.diff(report, report).tables["coverage"].set_index("table")
    assert not coverage["note"].str.contains(UNKNOWN).any()
    assert all(coverage["compared"][question.changes] for question in EIGHT)


@pytest.mark.parametrize(
    "settings",
    [
        {"mode": "skirmish", "skirmish_rounds": 1},
        {"mode": "open-battle", "campaign": True, "campaign_cap": 2},
        {"squad": "commander + marine + 3 heavies", "blip_count": 0, "primary": "none"},
    ],
)
@pytest.mark.compiles
@pytest.mark.slow
def test_a_report_can_be_written_under_other_rules(settings, monkeypatch):
    monkeypatch.setattr(sim.Result, "save", lambda *_: None)
    with figures_written() as figures:
        report = sim.report(game="space-crusade", set=settings, plays=3)
    findings = report.tables["findings"]
    assert disagreements(report, figures, QUANTITIES) == []
    if settings.get("mode") == "skirmish":
        assert "squad" not in report.files["brief.html"]
    assert {question.topic for question in EIGHT} < set(findings["topic"])
    assert not (findings["finding"] + findings["detail"]).str.contains(r"\bnan\b").any()


@pytest.mark.compiles
def test_diff_does_not_compare_survival_with_that_of_any_squad_in_an_earlier_report(report):
    earlier = copy(report)
    earlier.tables = {
        **report.tables,
        "summary": report.tables["summary"].query("metric != 'survival'"),
    }
    compared = sim.diff(earlier, report).tables["coverage"].set_index("table")["compared"]
    in_full = sim.diff(report, report).tables["coverage"].set_index("table")["compared"]
    assert compared["squads"] == in_full["squads"] - len(report.tables["squads"])
