import pandas as pd
import pytest

from sim.commands.topics import Draft, Point, Topic
from sim.experiment.claims import Claim, Claims
from sim.page.sections import Advice, Chapter, Concern, Finding, Section
from sim.studies.report.verdict import with_verdict
from tests.toy_game import context

CONDITIONS = {
    "rules in force": "rules in force",
    "bot=a": "bot",
    "b=1": "reading",
    "c=1": "reading",
}
VERDICTS = {"+": "holds", "?": "too close to call", "-": "does not hold"}


def advice(**by_ship):
    """Each ship has a mark for each condition."""
    trials = pd.DataFrame(
        {
            "finding": ship,
            "condition": name,
            "kind": kind,
            "verdict": VERDICTS[mark],
            "played": True,
        }
        for ship, marks in by_ship.items()
        for (name, kind), mark in zip(CONDITIONS.items(), marks, strict=True)
    )
    tables = {"robustness": trials} if by_ship else {}
    chapter = Chapter(Section("Prices", Finding("", "", Concern.ACT)), tables)
    claims = Claims([Claim(ship, "value", about=ship) for ship in by_ship], None)
    point = Point("Prices", Advice("", "", ""), claims)
    topic = Topic("Prices", lambda draft: [chapter], 0, point=lambda draft: point)
    (advised,) = with_verdict([chapter], Draft(context(), topics=[topic], chapters={"": [chapter]}))
    return advised.section.finding.advice


@pytest.mark.parametrize(
    ("marks", "standing", "evidence"),
    [
        ("++++", "holds", "Shown to hold with every other bot and reading tried."),
        ("?+++", "holds", "Shown to hold with every other bot and reading tried."),
        ("+???", "too close to call", "Not settled with any other bot or reading."),
        (
            "++?+",
            "too close to call",
            "Not settled under the reading b=1. Shown to hold with the rest.",
        ),
        (
            "+?-+",
            "depends",
            "Overturned by the reading b=1. Shown to hold under the reading c=1. "
            "Not settled with the rest.",
        ),
        (
            "+--?",
            "depends",
            "Overturned by the bot a and the reading b=1. Not settled with the rest.",
        ),
        ("-+++", "depends", "Overturned by fresh deals. Shown to hold with the rest."),
    ],
)
def test_a_point_stands_as_its_trials_say(marks, standing, evidence):
    given = advice(Dart=marks)
    assert given.standing == standing
    assert given.evidence == evidence


def test_of_several_ships_the_one_that_is_overturned_is_named():
    assert "by the reading c=1 (for Moth)" in advice(Dart="++++", Moth="+++-").evidence


def test_a_condition_is_shown_only_if_it_bears_out_every_ship():
    evidence = advice(Dart="++++", Moth="+?++").evidence
    assert evidence == "Not settled with the bot a. Shown to hold with the rest."


def test_with_no_finding_there_is_nothing_to_hold():
    assert advice().standing == "not tried"
