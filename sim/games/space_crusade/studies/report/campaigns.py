"""Do bought troops snowball a campaign, do marks make up for it, and do Eldar keep pace?"""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.commands.topics import NO_CHANGE, UNSETTLED
from sim.experiment.metrics import Metric, of_seat, per_game, per_player, share_metric
from sim.kit.contract import Outcomes, Setup
from sim.page.sections import Concern
from sim.stats.verdicts import TOO_CLOSE

from .conditions import Changes, open_battle
from .evidence import CLEAR, FALLS, RISES, SAME, Evidence
from .metrics import BATTLES, PRIMARY, SURVIVAL, WINS, amount, seat_wins
from .questions import Answer, Comparison, Plan, Question, terms

SQUADS = 2
BOTH, EXTRAS, MARKS, NEITHER = "Extras and marks", "Extras only", "Marks only", "Neither"
FIRST, SECOND = "Eldar in seat 1", "Eldar in seat 2"


def _first_winner_wins(outcomes: Outcomes) -> NDArray[Any]:
    seats = np.arange(1, outcomes.seats["win_share"].shape[1] + 1)
    is_first = outcomes.games["first_winner"][:, None] == seats
    return np.asarray((outcomes.seats["win_share"] * is_first).sum(axis=1))


def _won_after_a_first_win(outcomes: Outcomes) -> NDArray[Any]:
    return np.asarray(outcomes.games["wins"] * (outcomes.games["first_winner"] > 0))


REPEATS = share_metric(
    "repeats", "Repeat wins", per_game("repeats"), "repeat wins", per_game("defences")
)
FIRST_WINNER = share_metric(
    "first_winner",
    "First winner's share",
    _first_winner_wins,
    "the first winner's share of the campaigns that squads win",
    _won_after_a_first_win,
)
LENGTH = amount("battles", "Battles", BATTLES)
BOUGHT = amount("bought", "Points bought", per_player("bought"))
HELD = amount("marks", "Marks held", per_game("marks"), BATTLES)


def _campaign(**changes: object) -> Changes:
    return open_battle(SQUADS, campaign=True, **changes)


def _snowball_plan(setup: Setup) -> Plan:
    switches = {BOTH: (True, True), EXTRAS: (True, False), MARKS: (False, True)}
    conditions = {
        name: _campaign(extras=extras, marks_help=marks)
        for name, (extras, marks) in (switches | {NEITHER: (False, False)}).items()
    }
    causes = {
        "extras": ("Buying extras", (BOTH, EXTRAS), (MARKS, NEITHER)),
        "marks": ("Help from marks", (BOTH, MARKS), (EXTRAS, NEITHER)),
        "both": ("Having both", (BOTH,), (NEITHER,)),
    }
    plan = Plan(setup, conditions)
    for key, (subject, after, before) in causes.items():
        for metric, label in ((REPEATS, "repeat wins"), (FIRST_WINNER, "first winner")):
            sides = terms(after, metric), terms(before, metric)
            comparison = Comparison(subject, *sides, f"{subject}: {label}", between_seats=True)
            plan.wanted[f"{key} {metric.name}"] = comparison
    for key in ("extras", "marks"):
        subject, after, before = causes[key]
        plan.compare(key, subject, before, after)
    return plan


def _judge_snowball(found: Evidence) -> Answer:
    signs = [f"extras {metric.name}" for metric in (REPEATS, FIRST_WINNER)]
    rising = [key for key in signs if found.verdict(key) == RISES]
    keys = [*dict.fromkeys([*rising, *signs]), "marks repeats"]
    remark = found.in_brief("extras", "marks")
    if not rising:
        if all(found.verdict(key) in (SAME, FALLS) for key in signs):
            headline = "Bought extras do not snowball a campaign"
            return Answer(headline, Concern.FINE, NO_CHANGE, keys, signs, remark)
        headline = f"Whether bought extras snowball a campaign is {TOO_CLOSE}"
        return Answer(headline, Concern.OPEN, UNSETTLED, keys, (), remark)
    both = rising[0].replace("extras", "both")
    keys.insert(1, both)
    headline, sure = "Bought extras snowball a campaign", [rising[0], both]
    if found.verdict(both) in (SAME, FALLS):
        headline += ", but marks make up for it"
        suggestion = "Keep the marks if you keep the extras."
        return Answer(headline, Concern.FINE, suggestion, keys, sure, remark)
    if found.verdict(both) == RISES:
        headline += ", and marks do not make up for it"
    else:
        sure.remove(both)
    suggestion = "For a closer campaign, play with extras=false."
    return Answer(headline, Concern.ACT, suggestion, keys, sure, remark)


def _pace(seat: int) -> Metric:
    heading, ranks = f"Seat {seat + 1}: ranks a battle", of_seat("promotions", seat)
    pace = amount(f"pace_{seat + 1}", heading, ranks, BATTLES)
    return replace(pace, noun="ranks gained as a share of battles")


PACES = [_pace(seat) for seat in range(SQUADS)]
VICTORIES = [seat_wins(seat, f"Seat {seat + 1} wins", "campaign wins") for seat in range(SQUADS)]


def _eldar_plan(setup: Setup) -> Plan:
    seatings = {FIRST: "eldar + imperial fists", SECOND: "imperial fists + eldar"}
    plan = Plan(setup, {name: _campaign(chapters=each) for name, each in seatings.items()})
    subject = "Advancing as Eldar, not as marines,"
    for key, (one, two), label in (
        ("pace", PACES, "Ranks gained in 100 battles"),
        ("wins", VICTORIES, "Campaigns won in 100"),
    ):
        eldar, fists = [(FIRST, one), (SECOND, two)], [(FIRST, two), (SECOND, one)]
        plan.wanted[key] = Comparison(subject, eldar, fists, label, between_seats=True)
    return plan


def _judge_eldar(found: Evidence) -> Answer:
    pace = found.verdict("pace")
    headline = {
        RISES: "Eldar still advance faster than marines",
        FALLS: "Eldar now advance more slowly than marines",
        SAME: "Eldar now advance at the marines' pace",
    }.get(pace, f"Whether Eldar advance at the marines' pace is {TOO_CLOSE}")
    suggestion = NO_CHANGE if pace == SAME else UNSETTLED
    if pace in CLEAR:
        suggestion = "For the same pace, let Eldar earn badges just as marines do."
    concern = Concern.ACT if pace in CLEAR else Concern.FINE if pace == SAME else Concern.OPEN
    sure = [] if concern == Concern.OPEN else ["pace"]
    if pace not in CLEAR and (wins := found.verdict("wins")) in CLEAR:
        headline += f", but they win {'more' if wins == RISES else 'fewer'} campaigns"
        sure.append("wins")
    return Answer(headline, concern, suggestion, found.clear_first("pace", "wins"), sure)


SNOWBALL = Question(
    "snowball",
    "6. Bought extras and marks of chaos",
    f"{SQUADS} squads played campaigns of open battles, with and without extras, and with and "
    "without the blips that marks bring. The effect of each is averaged over the other. A campaign "
    "snowballs if winning helps a squad to win again. Repeat wins are the share that go to the "
    "same squad, when squads win two battles running. The first winner is the first squad to win a "
    "battle outright. Both leave out what extras do for all squads alike. Marks make up for "
    "extras if having both snowballs no more than neither. Survival and missions are shares of "
    "battles, and wins are of campaigns.",
    _snowball_plan,
    _judge_snowball,
    (SURVIVAL, PRIMARY, WINS, REPEATS, FIRST_WINNER, LENGTH, BOUGHT, HELD),
    "Change in the share",
)
ELDAR = Question(
    "eldar",
    "7. The pace of the Eldar",
    "Eldar played campaigns of open battles beside Imperial Fists, in each seat in turn. They take "
    "the Fists' cards and the marines' profiles, so only the way that they advance differs. Their "
    "own event cards are not played. Ranks gained are counted before any are lost again.",
    _eldar_plan,
    _judge_eldar,
    (*PACES, *VICTORIES, LENGTH),
    "Eldar, less Imperial Fists",
)
