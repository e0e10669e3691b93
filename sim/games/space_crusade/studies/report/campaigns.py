"""Do bought troops snowball a campaign, do marks make up for it, and do Eldar keep pace?"""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.commands.topics import NO_CHANGE, UNSETTLED
from sim.experiment.metrics import Metric, of_seat, per_game, per_player, share_metric
from sim.kit.contract import Setup
from sim.kit.plays import Outcomes
from sim.page.sections import Concern
from sim.page.wording import sentences
from sim.stats.verdicts import TOO_CLOSE

from .conditions import Changes, open_battle
from .evidence import CLEAR, FALLS, RISES, SAME, Evidence
from .metrics import BATTLES, PRIMARY, SURVIVAL, WINS, amount, seat_wins
from .questions import Answer, Comparison, Plan, Question, terms

SQUADS = 2
BOTH, EXTRAS, MARKS, NEITHER = "Extras and marks", "Extras only", "Marks only", "Neither"
CAUSES = {
    "extras": "Buying troops",
    "marks": "Letting the aliens' marks bring more blips",
    "both": "Having both extras and marks",
}
FIRST, SECOND = "Eldar in seat 1", "Eldar in seat 2"


def _first_winner_wins(outcomes: Outcomes) -> NDArray[Any]:
    seats = np.arange(1, outcomes.seats["win_share"].shape[1] + 1)
    is_first = outcomes.games["first_winner"][:, None] == seats
    return np.asarray((outcomes.seats["win_share"] * is_first).sum(axis=1))


def _won_after_a_first_win(outcomes: Outcomes) -> NDArray[Any]:
    return np.asarray(outcomes.games["wins"] * (outcomes.games["first_winner"] > 0))


REPEATS = share_metric(
    "repeats",
    "Repeat wins",
    per_game("repeats"),
    "the share of wins that go to the last battle's winner",
    per_game("defences"),
)
FIRST_WINNER = share_metric(
    "first_winner",
    "First winner's share",
    _first_winner_wins,
    "the first winner's share of the campaigns that squads win",
    _won_after_a_first_win,
)
LENGTH = amount("battles", "Battles", BATTLES)
BOUGHT = amount("bought", "Points spent on extras", per_player("bought"))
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
    for key, (name, after, before) in causes.items():
        for metric, label in ((REPEATS, "repeat wins"), (FIRST_WINNER, "first winner")):
            sides = terms(after, metric), terms(before, metric)
            comparison = Comparison(CAUSES[key], *sides, f"{name}: {label}", between_seats=True)
            plan.wanted[f"{key} {metric.name}"] = comparison
    for key in ("extras", "marks"):
        name, after, before = causes[key]
        plan.compare(key, CAUSES[key], before, after, name)
    return plan


def _judge_snowball(found: Evidence) -> Answer:
    signs = [f"extras {metric.name}" for metric in (REPEATS, FIRST_WINNER)]
    rising = [key for key in signs if found.verdict(key) == RISES]
    keys = [*dict.fromkeys([*rising, *signs]), "marks repeats"]
    remark = found.in_brief("extras", "marks")
    if not rising:
        if all(found.verdict(key) in (SAME, FALLS) for key in signs):
            headline = "In campaigns, extra troops do little to help a winner win again"
            return Answer(headline, Concern.FINE, NO_CHANGE, keys, signs, remark)
        headline = f"In campaigns, whether extra troops help a winner to win again is {TOO_CLOSE}"
        return Answer(headline, Concern.OPEN, UNSETTLED, keys, (), remark)
    both = rising[0].replace("extras", "both")
    keys, sure = [*dict.fromkeys([rising[0], both, *keys])], [rising[0], both]
    headline = "In campaigns, extra troops help a winner to win again"
    if found.verdict(both) in (SAME, FALLS):
        headline += ", but the aliens' extra blips make up for it"
        suggestion = "If you keep the extra troops, keep the blips that the aliens' marks bring."
        return Answer(headline, Concern.FINE, suggestion, keys, sure, remark)
    if found.verdict(both) == RISES:
        remark = sentences("The blips that marks bring do not make up for extra troops.", remark)
    else:
        sure.remove(both)
    suggestion = "For a closer campaign, play without buying extra troops (extras=false)."
    return Answer(headline, Concern.ACT, suggestion, keys, sure, remark)


def _pace(seat: int) -> Metric:
    heading, ranks = f"Seat {seat + 1}: ranks a battle", of_seat("promotions", seat)
    pace = amount(f"pace_{seat + 1}", heading, ranks, BATTLES)
    return replace(pace, noun="the ranks gained in 100 battles")


PACES = [_pace(seat) for seat in range(SQUADS)]
VICTORIES = [
    seat_wins(seat, f"Seat {seat + 1} wins", "the chance to win the campaign")
    for seat in range(SQUADS)
]


def _eldar_plan(setup: Setup) -> Plan:
    seatings = {FIRST: "eldar + imperial fists", SECOND: "imperial fists + eldar"}
    plan = Plan(setup, {name: _campaign(chapters=each) for name, each in seatings.items()})
    subject = "Playing Eldar, not marines,"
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
        RISES: "In campaigns, Eldar gain ranks faster than marines",
        FALLS: "In campaigns, Eldar gain ranks more slowly than marines",
        SAME: "In campaigns, Eldar gain ranks as fast as marines",
    }.get(pace, f"In campaigns, whether Eldar gain ranks as fast as marines is {TOO_CLOSE}")
    suggestion = NO_CHANGE if pace == SAME else UNSETTLED
    if pace in CLEAR:
        suggestion = "In campaigns, let Eldar gain ranks by the same rules as marines."
    concern = Concern.ACT if pace in CLEAR else Concern.FINE if pace == SAME else Concern.OPEN
    sure = [] if concern == Concern.OPEN else ["pace"]
    if pace not in CLEAR and (wins := found.verdict("wins")) in CLEAR:
        headline += f", but they win {'more' if wins == RISES else 'less'} often"
        sure.append("wins")
    return Answer(headline, concern, suggestion, found.clear_first("pace", "wins"), sure)


SNOWBALL = Question(
    "snowball",
    "Extra troops in a campaign",
    f"{SQUADS} squads played campaigns of open battles, with and without extra troops (extras), "
    "and with and without the blips that the aliens' marks bring. The effect of each is averaged "
    "over campaigns with and without the other. Repeat wins are the share that go to the same "
    "squad, when squads win two battles running. The first winner is the first squad to win a "
    "battle outright. Both figures leave out what extras do for all squads alike. Marks make up "
    "for extras if having both helps a winner no more than having neither. Survival and missions "
    "are shares of battles, and wins are shares of campaigns.",
    _snowball_plan,
    _judge_snowball,
    (SURVIVAL, PRIMARY, WINS, REPEATS, FIRST_WINNER, LENGTH, BOUGHT, HELD),
    "The change",
    watch="In a campaign, can a squad that falls behind catch up?",
    background="A high score buys extra troops, or extras, for the next battle.",
)
ELDAR = Question(
    "eldar",
    "The pace of the Eldar",
    "Eldar played campaigns of open battles beside Imperial Fists, a chapter of marines, in each "
    "seat in turn. They take the Fists' cards and the marines' profiles, so only the way that they "
    "gain ranks differs. Their own event cards are not played. Ranks gained are counted before any "
    "are lost again.",
    _eldar_plan,
    _judge_eldar,
    (*PACES, *VICTORIES, LENGTH),
    "Eldar, compared with marines",
    watch="In a campaign, do Eldar keep up with the marines?",
    background="The top rank wins a campaign, and Eldar squads have their own rules for promotion.",
)
