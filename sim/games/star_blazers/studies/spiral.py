"""Do random discards turn one lost encounter into the next, until the first decides the game?"""

from dataclasses import replace
from itertools import chain, product
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from sim.commands.topics import experiment_topic
from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext, Tables, rule_value
from sim.experiment.effects import EFFECT
from sim.experiment.experiment import Experiment
from sim.experiment.metrics import WINS, Metric, Together, share_metric
from sim.experiment.results import Results
from sim.experiment.teams import EVEN
from sim.kit.plays import Outcomes
from sim.page.sections import Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import Row, finding_of, percent, rows, sentences
from sim.stats.verdicts import TOO_CLOSE
from sim.studies.seats.sides_wording import BAND

from ..options import MAX_TURNS

TOPIC, OPTION = "After a lost encounter", "random_discards"
EVER, NEVER = "any turn", "never"
TURNS = {
    NEVER: (0, 0),
    "turn 1": (1, 1),
    "turn 2": (2, 2),
    "turns 3 to 4": (3, 4),
    "turns 5 to 8": (5, 8),
    "turn 9 or later": (9, MAX_TURNS),
    EVER: (1, MAX_TURNS),
}
SELDOM = 0.2
"""A first loss all but decides the game if the Star Force then wins less often than this."""
STREAK = "one lost encounter lead to the next"
DISCARDS = "By the rulebook, the Star Force discards cards at random when it loses an encounter."


def _first_loss(turns: tuple[int, int]) -> list[Metric]:
    """How often it comes in those turns, and the wins that follow."""

    def is_then(outcomes: Outcomes) -> NDArray[Any]:
        return np.isin(outcomes.games["first_loss"], range(turns[0], turns[1] + 1))

    return [share_metric("share", "Games", is_then), replace(WIN_SHARE, only_where=is_then)]


WIN_SHARE = replace(WINS, name="win_share")
FIRST_LOSSES = {when: _first_loss(turns) for when, turns in TURNS.items()}
AFTER_LOSS = share_metric(
    "after_loss",
    "Turns after a loss that bring another",
    lambda outcomes: outcomes.details["losses_after_loss"],
    over=lambda outcomes: outcomes.details["chances_after_loss"],
)
OTHERWISE = share_metric(
    "otherwise",
    "Other turns that bring a loss",
    lambda outcomes: outcomes.games["losses"] - outcomes.details["losses_after_loss"],
    over=lambda o: o.details["encounter_phases"] - o.details["chances_after_loss"],
)
RISKS = (AFTER_LOSS, OTHERWISE)


def _experiment(context: StudyContext) -> Experiment:
    """By whether there are discards. The rules in force come last, as `only_where` needs."""
    now = rule_value(context.setup, OPTION)
    setups = {not now: context.setup.changed({OPTION: not now}), now: context.setup}
    metrics = [*chain(*FIRST_LOSSES.values()), *RISKS, WIN_SHARE]
    return Experiment(context.conditions_together("spiral", setups), [*metrics, Together(RISKS)])


def _tables(in_force: bool, results: Results) -> Tables:
    first_losses = (
        {"first_loss": when} | results.columns(in_force, metrics)
        for when, metrics in FIRST_LOSSES.items()
    )
    risks = (
        {"discards": words} | results.columns(discards, [*RISKS, WIN_SHARE])
        for words, discards in (("with", True), ("without", False))
    )
    streak = zip(product((True, False), RISKS), (1, -1, -1, 1), strict=True)
    changes = {
        "extra risk after a loss": results.total_across([*streak]),
        "win share of the Star Force": results.total({True: 1, False: -1}, WIN_SHARE),
    }
    effects = (
        {"measure": measure, **change.columns("difference")}
        | EFFECT.columns(change, 0, WIN_SHARE_THAT_MATTERS, len(changes))
        for measure, change in changes.items()
    )
    return {
        "first_losses": pd.DataFrame(first_losses),
        "spiral": pd.DataFrame(risks),
        "discards": pd.DataFrame(effects),
    }


def _chapter(context: StudyContext, results: Results) -> Chapter:
    has_discards = rule_value(context.setup, OPTION)
    tables = _tables(has_discards, results)
    chart = chart_of(
        "dots",
        "first_losses",
        "first_loss",
        "win_share",
        "Games won by the Star Force",
        title="The Star Force's wins, by when it first loses an encounter",
    ).around(EVEN, WIN_SHARE_THAT_MATTERS, BAND)
    views = (
        View(
            "first_losses",
            ("first_loss", "share", "win_share"),
            "When the Star Force first loses an encounter, and how often it then wins the game",
            dict.fromkeys(("share", "win_share"), "percent"),
            headings={"share": "Share of all games", "win_share": "Won, of those"},
        ),
        View(
            "spiral",
            ("discards", "after_loss", "otherwise"),
            "The Star Force's chance of losing an encounter in a turn",
            dict.fromkeys(("after_loss", "otherwise"), "percent"),
            headings={"after_loss": "Just after a loss", "otherwise": "In other turns"},
        ),
    )
    method = (
        f"The same deals were played with random discards and without ({OPTION}). Losses can bunch "
        "for other reasons, so we blame the discards only for how much they add to the extra risk "
        "after a loss. When the first loss comes may not be the cause of what follows: an early "
        "loss goes with a poor hand. What the discards do to the wins is given with the other "
        "changes to the rules."
    )
    return Chapter(Section(TOPIC, _finding(tables, has_discards), method, (chart,), views), tables)


def _finding(tables: Tables, has_discards: bool) -> Finding:
    by_turn = {row["first_loss"]: row for row in rows(tables["first_losses"])}
    ever, (risk, spared) = by_turn[EVER], rows(tables["spiral"])
    streak = rows(tables["discards"])[0]
    if ever["share"] == 0:
        detail = "So these games cannot show whether one loss leads to the next."
        return Finding("The Star Force lost no encounter", detail, Concern.NOTE)
    headline = {
        EFFECT.over: f"Random discards make {STREAK}",
        TOO_CLOSE: f"Whether random discards make {STREAK} is {TOO_CLOSE}",
    }.get(streak["verdict"], f"Random discards do not make {STREAK}")
    figure = ever.key_figure("win share of the Star Force after a loss", "win_share")
    is_decisive = ever["win_share_high"] < SELDOM
    # If the Star Force seldom wins at all, the fault to mend is the balance between the sides.
    is_a_match = risk["win_share_high"] >= EVEN - WIN_SHARE_THAT_MATTERS
    if has_discards and is_a_match and is_decisive and streak["verdict"] == EFFECT.over:
        seldom = f"After its first loss, it wins only {percent(ever['win_share'])} of games."
        detail = sentences(DISCARDS, seldom, "Try playing without the discards.")
        return Finding(headline, detail, Concern.ACT, figure)
    detail = sentences(
        DISCARDS,
        _if_known(
            "With that rule, {} of the turns after a loss bring another.", risk, "after_loss"
        ),
        _if_known("Of other turns, {} bring a loss.", risk, "otherwise"),
        _if_known("Without the discards, it is {} just after a loss.", spared, "after_loss"),
        _if_known("In other turns it is then {}.", spared, "otherwise"),
        "The Star Force seldom wins after its first loss." if is_decisive else "",
        "The first loss does not decide the game." if ever["win_share_low"] > SELDOM else "",
        f"The Star Force loses an encounter in {ever.quoted('share', percent)} of games, and "
        f"wins {ever.quoted('win_share', percent)} of those.",
        _if_known("With no such loss, it wins {}.", by_turn[NEVER], "win_share"),
    )
    concern = Concern.OPEN if streak["verdict"] == TOO_CLOSE else Concern.NOTE
    return finding_of(headline, detail, concern, figure)


def _if_known(words: str, row: Row, column: str) -> str:
    return "" if pd.isna(row[column]) else words.format(row.quoted(column, percent))


SPIRAL = experiment_topic(TOPIC, _experiment, _chapter, 40_000)
