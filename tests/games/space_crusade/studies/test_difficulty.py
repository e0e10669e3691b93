"""Survival and missions feel a planted change in difficulty. A lone squad's wins do not."""

import re

import pytest

import sim
from sim.experiment.context import StudyContext
from sim.experiment.effects import CANNOT_TELL
from sim.experiment.outcome_cache import OutcomeCache
from sim.games.space_crusade.game import GAME
from sim.games.space_crusade.studies.report import planted_changes
from sim.games.space_crusade.studies.report.campaigns import PACES, REPEATS
from sim.games.space_crusade.studies.report.conditions import open_battle, skirmish, solo
from sim.games.space_crusade.studies.report.evidence import SAME
from sim.games.space_crusade.studies.report.playing import ask
from sim.games.space_crusade.studies.report.questions import Answer, Comparison, Plan, Question
from sim.games.space_crusade.studies.report.skirmish import SIDES
from sim.page.sections import Concern
from sim.runner.batches import Runner

pytestmark = pytest.mark.usefixtures("drawn_once")


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def context_of(**settings):
    setup = GAME.configure(settings)
    return StudyContext(Runner(GAME), setup, [setup.bot("tactician")])


def run(command, *arguments, **options):
    return getattr(sim, command)(*arguments, game="space-crusade", **options)


def findings(result):
    return result.tables["findings"].set_index("topic")


def verdicts_on_nothing(**settings):
    """By survival, missions and wins. The length of an action changes no game."""
    context = context_of(**settings)
    plan = Plan(context.setup, {"Slow": solo(seconds_per_action=20), "Fast": solo()})
    plan.compare("pace", "Haste", ["Slow"], ["Fast"])
    answer = Answer("", Concern.NOTE, "", ["pace survival"], ())
    question = Question("pace", "", "", lambda _: plan, lambda _: answer)
    asked = ask(question, context, OutcomeCache(), lambda _: 1500)
    return list(asked.chapter.tables["pace_changes"]["verdict"])


def test_no_effect_is_said_only_of_a_measure_that_feels_a_planted_change():
    assert verdicts_on_nothing() == [SAME, SAME, CANNOT_TELL]


def test_whether_a_measure_responds_is_found_under_the_rules_in_force():
    assert verdicts_on_nothing(primary="none")[1] == CANNOT_TELL


@pytest.mark.parametrize(
    ("kind", "metric"),
    [
        (skirmish(), SIDES[0]),
        (open_battle(campaign=True), REPEATS),
        (open_battle(campaign=True), PACES[0]),
    ],
)
def test_a_measure_between_seats_feels_a_hopeless_player(kind, metric, monkeypatch):
    context, cache = context_of(), OutcomeCache()
    plan = Plan(context.setup, {"even": kind})
    plan.wanted["edge"] = edge = Comparison("An edge", [("even", metric)], between_seats=True)
    assert planted_changes.responds(context, cache, lambda _: 40, "edges", plan, edge)
    monkeypatch.setattr(planted_changes, "HOPELESS", "tactician")
    assert not planted_changes.responds(context, cache, lambda _: 40, "edges", plan, edge)


def test_a_squad_whose_marines_are_all_stranded_has_not_survived():
    plays = run("simulate", plays=300, bot="random", set={"blip_count": 1}).tables["plays"]
    stranded = plays[(plays["ending"] == "out-of-time") & (plays["losses"] == 40)]
    assert len(stranded) > 0
    assert plays["survived"].equals((plays["losses"] < 40).astype(int))


def test_sweep_leads_with_survival_and_missions():
    result = run("sweep", "blip_count=1,16", plays=800)
    thin, full = result.tables["sweep"].to_dict("records")
    assert "takes survival from" in findings(result)["finding"]["Sweep"]
    assert thin["survival_low"] > full["survival_high"]
    assert thin["primary_low"] > full["primary_high"]


def test_variants_lead_with_survival_and_missions_though_other_things_move_more():
    finding = findings(run("variants", "blip_count=1", plays=800)).iloc[0]
    assert finding["finding"].startswith("Expect a rise in missions done if ")
    assert ", that changes survival by +" in finding["detail"]


def test_a_skirmish_leads_with_wins():
    result = run("sweep", "skirmish_rounds=1,2", set={"mode": "skirmish"}, plays=20)
    assert "wins" in findings(result)["finding"]["Sweep"]


def test_blips_judges_their_number_by_survival_and_missions():
    headline = findings(run("blips", plays=800))["finding"]["How many blips"]
    assert headline.endswith("less often with 12 blip cards than with 4")


def test_tune_takes_survival_as_a_target():
    result = run("tune", target="survival>=0.45", bound="blip_count=1..8", plays=600)
    (target,) = result.tables["targets"].to_dict("records")
    assert target["achieved_high"] > 0.45 > target["before_high"]


@pytest.mark.compiles
def test_tune_on_wins_says_what_the_mix_does_to_survival_and_missions():
    result = run("tune", target="wins=0.5", plays=300)
    assert list(result.tables["effects"]["metric"]) == ["survival", "primary"]
    assert "survival by" in findings(result)["detail"]["Beside the targets"]


@pytest.mark.parametrize(
    ("dealt", "headline", "moved"),
    [
        ("1..16", r"A mix can take wins from 3\d.\d% to 3\d.\d%, which falls short", "survival"),
        ("2..16", "No mix that we tried clearly moves wins", "missions done"),
    ],
)
@pytest.mark.slow
def test_tune_says_how_little_the_number_dealt_moves_wins_and_names_what_it_can(
    dealt, headline, moved
):
    bounds = {card: f"{count}" for card, count in GAME.configure({}).mix.items()}
    result = run("tune", target="wins=0.6", bound=bounds | {"blip_count": dealt}, plays=4000)
    finding = findings(result).loc["What a mix can move"]
    assert re.fullmatch(headline, finding["finding"])
    assert f"clearly move {moved} from" in finding["detail"]
    coverage = sim.diff(result, result).tables["coverage"].set_index("table")
    assert coverage["compared"]["reach"] > 0
