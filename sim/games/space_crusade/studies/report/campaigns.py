"""Do bought troops snowball a campaign, do marks make up for it, and do Eldar keep pace?"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.experiment.metrics import per_game, per_player
from sim.games.space_crusade.studies.report.answers import (
    CLEAR,
    FALLS,
    NO_CHANGE,
    RISES,
    SAME,
    UNSETTLED,
    clear_first,
)
from sim.games.space_crusade.studies.report.conditions import Changes, open_battle
from sim.games.space_crusade.studies.report.dangers import dangers, in_brief
from sim.games.space_crusade.studies.report.gauges import (
    BATTLES,
    PRIMARY,
    SURVIVAL,
    WINS,
    Gauge,
    of_seat,
)
from sim.games.space_crusade.studies.report.questions import (
    Answer,
    Contrast,
    Design,
    Evidence,
    Question,
    Term,
)
from sim.kit.contract import Outcomes, Setup
from sim.page.sections import Concern
from sim.page.wording import sentences
from sim.stats.verdicts import TOO_CLOSE

SQUADS = 2
BOTH, EXTRAS, MARKS, NEITHER = "Extras and marks", "Extras only", "Marks only", "Neither"
FIRST, SECOND = "Eldar in seat 1", "Eldar in seat 2"


def _first_winner_wins(outcomes: Outcomes) -> NDArray[Any]:
    seats = np.arange(1, outcomes.seats["win_share"].shape[1] + 1)
    is_first = outcomes.games["first_winner"][:, None] == seats
    return np.asarray((outcomes.seats["win_share"] * is_first).sum(axis=1))


REPEATS = Gauge(
    "repeats",
    "repeat wins",
    "Repeat wins",
    per_game("repeats"),
    per_game("defences"),
    between_seats=True,
)
FIRST_WINNER = Gauge(
    "first_winner",
    "the first winner's share of the campaigns that squads win",
    "First winner's share",
    _first_winner_wins,
    lambda outcomes: outcomes.games["wins"] * (outcomes.games["first_winner"] > 0),
    between_seats=True,
)
LENGTH = Gauge("battles", "battles a campaign", "Battles", BATTLES, is_share=False)
BOUGHT = Gauge("bought", "points bought", "Points bought", per_player("bought"), is_share=False)
HELD = Gauge("marks", "marks held", "Marks held", per_game("marks"), BATTLES, is_share=False)


def _campaign(**changes: object) -> Changes:
    return open_battle(SQUADS, campaign=True, **changes)


def _snowball_design(setup: Setup) -> Design:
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
    gauges = {REPEATS: "repeat wins", FIRST_WINNER: "first winner"}
    contrasts = {
        f"{key} {gauge.name}": Contrast(
            subject, _terms(after, gauge), _terms(before, gauge), f"{subject}: {label}"
        )
        for key, (subject, after, before) in causes.items()
        for gauge, label in gauges.items()
    }
    for key in ("extras", "marks"):
        subject, after, before = causes[key]
        contrasts |= dangers(key, subject, before, after)
    return Design(conditions, contrasts)


def _terms(conditions: Sequence[str], gauge: Gauge) -> list[Term]:
    return [Term(condition, gauge) for condition in conditions]


def _judge_snowball(found: Evidence) -> Answer:
    signs = [f"extras {gauge.name}" for gauge in (REPEATS, FIRST_WINNER)]
    rising = [key for key in signs if found.verdict(key) == RISES]
    keys = [*dict.fromkeys([*rising, *signs]), "marks repeats"]
    remark = sentences(*in_brief(found, "extras", "marks"))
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


def _pace(seat: int) -> Gauge:
    words, heading = "ranks gained as a share of battles", f"Seat {seat + 1}: ranks a battle"
    ranks = of_seat("promotions", seat)
    return Gauge(f"pace_{seat + 1}", words, heading, ranks, BATTLES, False, between_seats=True)


def _victories(seat: int) -> Gauge:
    heading = f"Seat {seat + 1} wins"
    wins = of_seat("win_share", seat)
    return Gauge(f"wins_{seat + 1}", "campaign wins", heading, wins, between_seats=True)


PACES, VICTORIES = (tuple(map(gauge, range(SQUADS))) for gauge in (_pace, _victories))


def _eldar_design(setup: Setup) -> Design:
    def against_fists(by_seat: Sequence[Gauge], label: str) -> Contrast:
        eldar, fists = (list(map(Term, (FIRST, SECOND), g)) for g in (by_seat, by_seat[::-1]))
        return Contrast("Advancing as Eldar, not as marines,", eldar, fists, label)

    conditions = {
        FIRST: _campaign(chapters="eldar + imperial fists"),
        SECOND: _campaign(chapters="imperial fists + eldar"),
    }
    contrasts = {
        "pace": against_fists(PACES, "Ranks gained in 100 battles"),
        "wins": against_fists(VICTORIES, "Campaigns won in 100"),
    }
    return Design(conditions, contrasts)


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
    return Answer(headline, concern, suggestion, clear_first(found, "pace", "wins"), sure)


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
    _snowball_design,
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
    _eldar_design,
    _judge_eldar,
    (*PACES, *VICTORIES, LENGTH),
    "Eldar, less Imperial Fists",
)
