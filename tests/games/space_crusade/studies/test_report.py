"""The report: its exact figures, its estimates, and the words that follow from them."""

from collections import Counter
from copy import copy

import numpy as np
import pytest

import sim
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
from sim.games.space_crusade.studies.report.campaigns import ELDAR, FIRST_WINNER, SNOWBALL
from sim.games.space_crusade.studies.report.dice import DICE
from sim.games.space_crusade.studies.report.errata_effects import ERRATA
from sim.games.space_crusade.studies.report.evidence import FALLS, RISES, SAME, Evidence
from sim.games.space_crusade.studies.report.extra_players import EXTRA_PLAYERS
from sim.games.space_crusade.studies.report.metrics import PRIMARY, SURVIVAL, WINS
from sim.games.space_crusade.studies.report.mixes import mixes_of
from sim.games.space_crusade.studies.report.questions import Comparison, change_rows
from sim.games.space_crusade.studies.report.squads import SQUADS
from sim.games.space_crusade.studies.report.topics import EIGHT
from sim.kit.contract import Outcomes
from sim.stats.verdicts import TOO_CLOSE
from sim.studies.diff.tables import UNKNOWN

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
        (1000, 25, True, TOO_CLOSE, "real but may be small."),
        (1000, 5, True, SAME, "too small to matter."),
        (1000, 5, False, CANNOT_TELL, "did not respond to a planted change either."),
        (20, 2, True, TOO_CLOSE, "too close to call."),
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
LEANS = "too close to call, but surely falls"
INTERVALS = {RISES: (0.03, 0.05), FALLS: (-0.05, -0.03), LEANS: (-0.03, -0.01)}


@pytest.mark.parametrize(
    ("question", "verdicts", "headline", "suggestion"),
    [
        (EXTRA_PLAYERS, {}, "hold the battle steady", "No change"),
        (EXTRA_PLAYERS, {f"{FIVE} survival": FALLS}, "to 5 lowers a squad's", "Give 56 points"),
        (EXTRA_PLAYERS, {f"{FIVE} primary": RISES, f"{FIVE} wins": FALLS}, "but lowers", "Give"),
        (EXTRA_PLAYERS, {f"{FIVE} primary": TOO_CLOSE}, TOO_CLOSE, "more games"),
        (SQUADS, {"three primary": RISES}, "raises primary", "triple_auto_defence=true"),
        (SQUADS, {"three wins": FALLS, "triple gap wins": FALLS}, "lowers the", "split_alien"),
        (DICE, {"dice wins": CANNOT_TELL}, "is close enough", "No change"),
        (DICE, {"dice primary": FALLS}, "is not close enough", "by cards"),
        (DICE, {"dice primary": LEANS}, "lowers primary missions done, though", "by cards"),
        (DICE, {"swing survival": FALLS}, "an overrun one lowers", "by cards"),
        (DICE, {"dice survival": CANNOT_TELL, "dice primary": CANNOT_TELL}, TOO_CLOSE, "more"),
        (SNOWBALL, {}, "do not snowball", "No change"),
        (SNOWBALL, {"extras repeats": CANNOT_TELL}, TOO_CLOSE, "more games"),
        (SNOWBALL, {"extras repeats": RISES}, "marks make up", "Keep the marks"),
        (SNOWBALL, {"extras repeats": RISES, "both repeats": RISES}, "do not make up", "=false"),
        (ELDAR, {"pace": FALLS}, "more slowly", "badges"),
        (ELDAR, {"wins": RISES}, "pace, but they win more", "No change"),
        (ERRATA, {}, "None of the slips", "play as before"),
        (ERRATA, {"d10 survival": TOO_CLOSE}, TOO_CLOSE, "more games"),
        (ERRATA, {"gap d100 android survival": FALLS}, "changed by the gaps", "Correct the gaps"),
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
    text = visit(report).inner_text("body")
    for words in ("1.2 blips a room, not 1.4", "no entry for 25", "each can be changed"):
        assert words in text


@pytest.mark.compiles
def test_the_report_leads_with_survival_and_missions(report):
    findings = report.tables["findings"].set_index("topic")
    assert findings["finding"]["How the squads fare"].startswith("A squad survives about")
    for question in (*EIGHT[:5], ERRATA):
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
def test_a_report_can_be_written_under_other_rules(settings, monkeypatch):
    monkeypatch.setattr(sim.Result, "save", lambda *_: None)
    findings = sim.report(game="space-crusade", set=settings, plays=3).tables["findings"]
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
