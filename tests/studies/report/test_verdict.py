import pandas as pd
import pytest

from sim.commands.topics import Draft, Point, Topic
from sim.experiment.claims import Claim, Claims
from sim.page.sections import Advice, Chapter, Concern, Finding, Section, Statement, Sureness
from sim.studies.report.verdict import with_verdict
from sim.studies.robustness.standing import standing
from tests.toy_game import context

CONDITIONS = {
    "rules in force": "rules in force",
    "bot=greedy": "bot",
    "bot=expert": "bot",
    "b=1": "reading",
    "c=1": "reading",
}
VERDICTS = {"+": "holds", "~": "too close to call", "?": "too close to call", "-": "does not hold"}


def advice(each_rated=False, **by_ship):
    """Each ship has a mark for each condition. A ~ is a doubt that leans the right way."""
    trials = pd.DataFrame(
        {
            "finding": ship,
            "condition": name,
            "kind": kind,
            "verdict": VERDICTS[mark],
            "played": True,
            "holds": mark in "+~",
        }
        for ship, marks in by_ship.items()
        for (name, kind), mark in zip(CONDITIONS.items(), marks, strict=True)
    )
    tables = {"robustness": trials} if by_ship else {}
    chapter = Chapter(Section("Prices", Finding("", "", Concern.ACT)), tables)
    claims = Claims([Claim(ship, "value", about=ship) for ship in by_ship], None)
    own = (Statement(ship, "", Concern.ACT, Sureness.LIKELY, about=ship) for ship in by_ship)
    point = Point("Prices", Advice("", "", "", statements=tuple(own) if each_rated else ()), claims)
    topic = Topic("Prices", lambda draft: [chapter], 0, point=lambda draft: point)
    (advised,) = with_verdict([chapter], Draft(context(), topics=[topic], chapters={"": [chapter]}))
    return advised.section.finding.advice


@pytest.mark.parametrize(
    ("marks", "stands", "sureness", "exceptions"),
    [
        ("+++++", "holds", "sure", ""),
        ("?++++", "holds", "sure", ""),
        ("+????", "too close to call", "likely", ""),
        ("+++?+", "too close to call", "likely", ""),
        ("++?-+", "depends", "likely", "Not true if “b” is 1."),
        ("+-?-+", "depends", "likely", "Not true with beginners, or if “b” is 1."),
        ("+--++", "depends", "unsure", "Not true with beginners, or with experts."),
        ("-++++", "depends", "unsure", "Not true in a second set of games."),
    ],
)
def test_a_point_stands_as_its_trials_say(marks, stands, sureness, exceptions):
    (statement,) = (given := advice(Dart=marks)).statements
    assert (given.standing, statement.sureness, statement.exceptions) == (
        stands,
        sureness,
        exceptions,
    )


@pytest.mark.parametrize(
    ("marks", "evidence"),
    [
        ("+++++", "The finding is still true with every other kind of player and reading."),
        ("+????", "The finding is too close to call with every other kind of player and reading."),
        (
            "+++?+",
            "The finding is too close to call if “b” is 1. "
            "It is still true in our other tests of it.",
        ),
        (
            "+??-+",
            "Not true if “b” is 1. The finding is still true if “c” is 1. "
            "It is too close to call in our other tests of it.",
        ),
    ],
)
def test_the_evidence_names_the_shorter_list(marks, evidence):
    assert advice(Dart=marks).evidence == evidence


@pytest.mark.parametrize(
    ("marks", "sureness"),
    [("+" * 9 + "~", "sure"), ("+" * 9 + "?", "likely"), ("+" * 8 + "~", "likely")],
)
def test_a_finding_is_sure_only_if_all_tests_agree_and_nine_in_ten_clearly(marks, sureness):
    trials = pd.DataFrame(
        {"condition": f"rule={n}", "verdict": VERDICTS[mark], "holds": mark != "?", "played": True}
        for n, mark in enumerate(marks)
    )
    assert standing(trials).sureness == sureness


def test_of_several_findings_the_one_that_is_overturned_is_named():
    assert "if “c” is 1 (for Moth)" in advice(Dart="+++++", Moth="++++-").evidence


def test_a_condition_is_shown_only_if_it_bears_out_every_finding():
    assert advice(Dart="+++++", Moth="+?+++").statements[0].sureness == "likely"


def test_ships_with_statements_of_their_own_are_not_pooled():
    dart, moth = advice(each_rated=True, Dart="+++++", Moth="++++-").statements
    assert (dart.sureness, dart.exceptions) == ("sure", "")
    assert (moth.sureness, moth.exceptions) == ("likely", "Not true if “c” is 1.")


def test_with_no_finding_there_is_nothing_to_hold():
    assert advice().standing == "not tried"
