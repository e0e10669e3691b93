"""Is the D10 close enough to the cards: on average, and from one ship to the next?"""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from sim.commands.topics import NO_CHANGE, UNSETTLED
from sim.experiment.context import Tables
from sim.experiment.metrics import Metric, per_game, share_metric
from sim.experiment.results import Results
from sim.kit.contract import Setup
from sim.kit.plays import Outcomes
from sim.page.sections import Chart, Concern, View, chart_of
from sim.page.wording import percent, rows, sentences, tenths

from .conditions import CARDS, NORMAL_SHIP, solo
from .evidence import AS_HARD, OF_HARDNESS, PERHAPS, SLIGHT, Evidence
from .metrics import SURVIVAL, amount
from .odds import ship_of_cards
from .questions import Answer, Plan, Played, Question

BY_CARDS, BY_DICE = "Cards", "Dice"
BLIPS = amount("blips_dealt", "Blips dealt", per_game("blips_dealt"))


@dataclass(frozen=True)
class Band:
    """A range of starting blips. As a measure, it picks out the games that fall in it."""

    least: float
    beyond: float

    def __call__(self, outcomes: Outcomes) -> NDArray[Any]:
        blips = BLIPS.measure(outcomes)
        return np.asarray((self.least <= blips) & (blips < self.beyond))

    def metrics(self) -> list[Metric]:
        """How often a ship is in it, and how the squad does then."""
        within = (replace(metric, only_where=self) for metric in OF_HARDNESS)
        return [share_metric("share", "Of ships", self), *within]


def _bands(setup: Setup) -> dict[str, Band]:
    """Fewer than the cards can deal, the lower and upper half of their range, and more."""
    ship = ship_of_cards(setup)
    fewest, most = min(ship.blips), max(ship.blips)
    edges = sorted({fewest, round(ship.mean), most + 1})
    return {
        f"Under {fewest}": Band(-np.inf, fewest),
        **{f"{low} to {high - 1}": Band(low, high) for low, high in pairwise(edges)},
        f"Over {most}": Band(most + 1, np.inf),
    }


def _plan(setup: Setup) -> Plan:
    sparse, *_, crowded = bands = _bands(setup).values()
    swing = "Rolling a crowded ship in place of a sparse one"
    plan = Plan(setup, {BY_CARDS: solo(1, **CARDS), BY_DICE: solo(1, **NORMAL_SHIP)})
    plan.compare(
        "dice", "Dealing blips by dice, not cards,", [BY_CARDS], [BY_DICE], "Dealing by dice"
    )
    plan.compare("swing", swing, [BY_DICE], [BY_DICE], "Crowded against sparse", (sparse, crowded))
    plan.metrics = [BLIPS, *(each for band in bands for each in band.metrics())]
    return plan


def _spread(setup: Setup, results: Results, played: Played) -> Tables:
    by_band = (
        {"blips": name, "source": source} | results.columns(source, band.metrics())
        for name, band in _bands(setup).items()
        # Only the dice have a figure in every band, so leading with them keeps the charts' colours.
        for source in (BY_DICE, BY_CARDS)
    )
    dealt = {source: games.games["blips_dealt"] for source, games in played.items()}
    spread = (
        {"source": source, **results.mean(source, BLIPS).columns("mean")}
        | {"deviation": blips.std(), "fewest": int(blips.min()), "most": int(blips.max())}
        for source, blips in dealt.items()
    )
    return {"ship_spread": pd.DataFrame(spread), "ship_sizes": pd.DataFrame(by_band)}


def _judge(found: Evidence) -> Answer:
    dice, swing = found.hardness("dice"), found.hardness("swing")
    keys, cards = dice.keys, "Under the solo rules, deal blips by cards, which vary less than dice."
    remark = sentences(_of_the_spread(found.tables), found.in_brief("swing"))
    headline = dice.headline("squads", "with blips dealt by dice", "by cards")
    if dice.is_change:
        return Answer(headline, Concern.ACT, cards, keys, dice.rests_on, remark)
    if swing.is_change:
        headline = swing.headline("squads", "when the dice deal many blips", "when they deal few")
        keys, remark = swing.keys + keys, _of_the_spread(found.tables)
        return Answer(headline, Concern.ACT, cards, keys, swing.rests_on, remark)
    if dice.verdict == SLIGHT:
        headline = f"Dealing blips by dice, not cards, changes the battle{PERHAPS}"
    concern, suggestion = {SLIGHT: (Concern.NOTE, cards), AS_HARD: (Concern.FINE, NO_CHANGE)}.get(
        dice.verdict, (Concern.OPEN, UNSETTLED)
    )
    return Answer(headline, concern, suggestion, keys, dice.rests_on, remark)


def _of_the_spread(tables: Tables) -> str:
    cards, dice = rows(tables["ship_spread"])
    sparse, *_, crowded = (row for row in rows(tables["ship_sizes"]) if row["source"] == BY_DICE)
    return (
        f"The cards dealt from {cards['fewest']} to {cards['most']} blips, "
        f"{tenths(cards['mean'])} on average, and the dice from {dice['fewest']} to "
        f"{dice['most']}, {tenths(dice['mean'])} on average. By dice, "
        f"{sparse.quoted('share', percent)} of ships are sparse "
        f"({sparse['blips'].lower()} blips) and {crowded.quoted('share', percent)} are crowded "
        f"({crowded['blips'].lower()})."
    )


def _by_size(estimate: str, title: str, axis: str) -> Chart:
    name = f"ship_sizes_{estimate}"
    return chart_of(
        "series", "ship_sizes", "blips", estimate, axis, name=name, title=title, series="source"
    )


_HEADINGS = {"share": "Of ships"} | {metric.name: metric.meaning for metric in OF_HARDNESS}
DICE = Question(
    "dice",
    "Dealing blips by dice or by cards",
    "The solo rules deal blips by cards, or by rolling a ten-sided die for each area. One squad "
    "played the normal ship both ways. A sparse ship has fewer starting blips than the cards can "
    "ever deal, and a crowded one has more. The cards are dealt again until they hold the "
    "mission's target, but the dice may never roll it. The exact odds are with our check of the "
    "sums in the written rules.",
    _plan,
    _judge,
    watch="Do some ships feel empty, and others hopeless?",
    more_tables=_spread,
    charts=(
        _by_size("share", "How many blips a ship starts with", "Share of ships"),
        _by_size(SURVIVAL.name, "Survival, by the blips dealt", "Share of battles survived"),
    ),
    views=(
        View(
            "ship_spread",
            ("source", "mean", "deviation", "fewest", "most"),
            "Blips dealt",
            {"mean": "tenths", "deviation": "tenths"},
            headings={"source": "Dealt by", "deviation": "Usual distance from the average"},
        ),
        View(
            "ship_sizes",
            ("blips", "source", *_HEADINGS),
            "By the blips dealt",
            dict.fromkeys(_HEADINGS, "percent"),
            headings={"source": "Dealt by"} | _HEADINGS,
        ),
    ),
)
