"""Do bought troops snowball a campaign, do marks make up for it, and do Eldar keep pace?"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.analyses.space_crusade.report.answers import (
    CLEAR,
    FALLS,
    NO_CHANGE,
    RISES,
    SAME,
    UNSETTLED,
    clear_first,
    concern_of,
)
from sim.analyses.space_crusade.report.conditions import Changes, open_battle
from sim.analyses.space_crusade.report.gauges import Gauge, of_seat
from sim.analyses.space_crusade.report.questions import (
    Answer,
    Contrast,
    Design,
    Evidence,
    Question,
    Term,
)
from sim.core.contract import Outcomes, Setup
from sim.reporting.sections import Concern
from sim.stats.verdicts import TOO_CLOSE
from sim.studies.metrics import per_game, per_player

SQUADS = 2
BOTH, EXTRAS, MARKS, NEITHER = "Extras and marks", "Extras only", "Marks only", "Neither"
FIRST, SECOND = "Eldar in seat 1", "Eldar in seat 2"
BATTLES = per_game("battles")


def _first_winner_wins(outcomes: Outcomes) -> NDArray[Any]:
    seats = np.arange(1, outcomes.seats["win_share"].shape[1] + 1)
    is_first = outcomes.games["first_winner"][:, None] == seats
    return np.asarray((outcomes.seats["win_share"] * is_first).sum(axis=1))


REPEATS = Gauge("repeats", "repeat wins", "Repeat wins", per_game("repeats"), per_game("defences"))
FIRST_WINNER = Gauge(
    "first_winner",
    "the first winner's share of the campaigns that squads win",
    "First winner's share",
    _first_winner_wins,
    lambda outcomes: outcomes.games["wins"] * (outcomes.games["first_winner"] > 0),
)
CAMPAIGNS = Gauge("wins", "the marines' campaign wins", "Marines win", per_game("wins"))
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
    gauges = {REPEATS: "repeat wins", FIRST_WINNER: "first winner", CAMPAIGNS: "marines' wins"}
    contrasts = {
        f"{key} {gauge.name}": Contrast(
            subject, _terms(after, gauge), _terms(before, gauge), f"{subject}: {label}"
        )
        for key, (subject, after, before) in causes.items()
        for gauge, label in gauges.items()
    }
    return Design(conditions, contrasts)


def _terms(conditions: Sequence[str], gauge: Gauge) -> list[Term]:
    return [Term(condition, gauge) for condition in conditions]


def _judge_snowball(found: Evidence) -> Answer:
    signs = [f"extras {gauge.name}" for gauge in (REPEATS, FIRST_WINNER)]
    rising = [key for key in signs if found.verdict(key) == RISES]
    keys = [*dict.fromkeys([*rising, *signs]), "extras wins", "marks repeats", "marks wins"]
    if not rising:
        if all(found.verdict(key) in (SAME, FALLS) for key in signs):
            return Answer("Bought extras do not snowball a campaign", Concern.FINE, NO_CHANGE, keys)
        headline = f"Whether bought extras snowball a campaign is {TOO_CLOSE}"
        return Answer(headline, Concern.OPEN, UNSETTLED, keys)
    both = rising[0].replace("extras", "both")
    keys.insert(1, both)
    if found.verdict(both) in (SAME, FALLS):
        headline = "Bought extras snowball a campaign, but marks make up for it"
        return Answer(headline, Concern.FINE, "Keep the marks if you keep the extras.", keys)
    marks = ", and marks do not make up for it" * (found.verdict(both) == RISES)
    suggestion = "For a closer campaign, play with extras=false."
    return Answer(f"Bought extras snowball a campaign{marks}", Concern.ACT, suggestion, keys)


def _pace(seat: int) -> Gauge:
    words, heading = "ranks gained as a share of battles", f"Seat {seat + 1}: ranks a battle"
    return Gauge(f"pace_{seat + 1}", words, heading, of_seat("promotions", seat), BATTLES, False)


def _victories(seat: int) -> Gauge:
    heading = f"Seat {seat + 1} wins"
    return Gauge(f"wins_{seat + 1}", "campaign wins", heading, of_seat("win_share", seat))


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
    answer = Answer(headline, concern_of(pace), suggestion, ("pace", "wins"))
    if pace not in CLEAR and (wins := found.verdict("wins")) in CLEAR:
        headline += f", but they win {'more' if wins == RISES else 'fewer'} campaigns"
        return replace(answer, headline=headline, told=clear_first(found, *answer.told))
    return answer


SNOWBALL = Question(
    "snowball",
    "6. Bought extras and marks of chaos",
    f"{SQUADS} squads played campaigns of open battles, with and without extras, and with and "
    "without the blips that marks bring. The effect of each is averaged over the other. A campaign "
    "snowballs if winning helps a squad to win again. Repeat wins are the share that go to the "
    "same squad, when squads win two battles running. The first winner is the first squad to win a "
    "battle outright. Both leave out what extras do for all squads alike. Marks make up for "
    "extras if having both snowballs no more than neither.",
    _snowball_design,
    _judge_snowball,
    (CAMPAIGNS, REPEATS, FIRST_WINNER, LENGTH, BOUGHT, HELD),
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
