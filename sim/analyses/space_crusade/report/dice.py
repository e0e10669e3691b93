"""Is the D10 close enough to the cards: on average, and from one ship to the next?"""

from dataclasses import replace
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from sim.analyses.space_crusade.report.answers import (
    CLEAR,
    FALLS,
    NO_CHANGE,
    SAME,
    UNSETTLED,
    clear_first,
)
from sim.analyses.space_crusade.report.conditions import CARDS, NORMAL_SHIP, solo
from sim.analyses.space_crusade.report.gauges import SURVIVAL, WINS, Gauge, level
from sim.analyses.space_crusade.report.odds import ship_of_cards
from sim.analyses.space_crusade.report.questions import (
    Answer,
    Contrast,
    Design,
    Evidence,
    Played,
    Question,
    Term,
    dangers,
    survival,
)
from sim.core.contract import Outcomes, Setup
from sim.reporting.sections import Chart, Concern, View
from sim.reporting.wording import percent, quoted, rows, tenths
from sim.stats.verdicts import TOO_CLOSE
from sim.studies.bench import Tables
from sim.studies.metrics import Measure, per_game

BY_CARDS, BY_DICE = "Cards", "Dice"
BLIPS = Gauge("blips_dealt", "blips dealt", "Blips dealt", per_game("blips_dealt"), is_share=False)


def _bands(setup: Setup) -> dict[str, Measure]:
    """Fewer than the cards can deal, the lower and upper half of their range, and more."""
    ship = ship_of_cards(setup)
    fewest, most = min(ship.blips), max(ship.blips)
    edges = sorted({fewest, round(ship.mean), most + 1})
    return {
        f"Under {fewest}": _dealt(-np.inf, fewest),
        **{f"{low} to {high - 1}": _dealt(low, high) for low, high in pairwise(edges)},
        f"Over {most}": _dealt(most + 1, np.inf),
    }


def _dealt(least: float, beyond: float) -> Measure:
    def is_in(outcomes: Outcomes) -> NDArray[Any]:
        blips = outcomes.games["blips_dealt"]
        return np.asarray((least <= blips) & (blips < beyond))

    return is_in


def _among(gauge: Gauge, band: Measure) -> Gauge:
    return replace(gauge, total=lambda outcomes: gauge.total(outcomes) * band(outcomes), count=band)


def _design(setup: Setup) -> Design:
    thin, *_, overrun = _bands(setup).values()
    subject = "An overrun ship in place of a thin one"
    swings = {
        key: Contrast(
            subject,
            [Term(BY_DICE, _among(gauge, overrun))],
            [Term(BY_DICE, _among(gauge, thin))],
            f"Overrun against thin ships: {gauge.name}",
        )
        for key, gauge in (("swing", WINS), (survival("swing"), SURVIVAL))
    }
    contrasts = dangers("dice", "Dealing by dice", BY_CARDS, BY_DICE) | swings
    return Design({BY_CARDS: solo(1, **CARDS), BY_DICE: solo(1, **NORMAL_SHIP)}, contrasts)


def _spread(setup: Setup, played: Played) -> Tables:
    bands = _bands(setup)
    by_band = (
        {"blips": name, "source": source}
        | level(replace(WINS, total=band), games).columns("share")
        | level(_among(WINS, band), games).columns("wins")
        | level(_among(SURVIVAL, band), games).columns("survival")
        for name, band in bands.items()
        # Only the dice have a figure in every band, so leading with them keeps the charts' colours.
        for source, games in reversed([*played.items()])
    )
    dealt = {source: games.games["blips_dealt"] for source, games in played.items()}
    spread = (
        {"source": source, **level(BLIPS, played[source]).columns("mean")}
        | {"deviation": blips.std(), "fewest": int(blips.min()), "most": int(blips.max())}
        for source, blips in dealt.items()
    )
    return {"ship_spread": pd.DataFrame(spread), "ship_sizes": pd.DataFrame(by_band)}


def _judge(found: Evidence) -> Answer:
    wins = found.verdict("dice")
    swings = any(found.verdict(key) in CLEAR for key in ("swing", survival("swing")))
    keys = ("dice", *clear_first(found, "swing", survival("swing")), survival("dice"))
    remark, cards = _of_the_spread(found.tables), "Deal by cards, for a ship of steady size."
    if wins in CLEAR:
        way = "less" if wins == FALLS else "more"
        headline = f"The D10 is not close enough: the marines win {way} often than with cards"
        return Answer(headline, Concern.ACT, cards, keys, remark)
    if swings:
        average = "is close to the cards on average" if wins == SAME else "may match on average"
        headline = f"The D10 {average}, but the size of ship that it rolls sways the game"
        return Answer(headline, Concern.ACT, cards, keys, remark)
    if wins == SAME:
        headline = "The D10 is close enough to the cards on average"
        return Answer(headline, Concern.FINE, NO_CHANGE, keys, remark)
    headline = f"Whether the D10 is close enough to the cards is {TOO_CLOSE}"
    return Answer(headline, Concern.OPEN, UNSETTLED, keys, remark)


def _of_the_spread(tables: Tables) -> str:
    cards, dice = rows(tables["ship_spread"])
    thin, *_, overrun = (row for row in rows(tables["ship_sizes"]) if row["source"] == BY_DICE)
    return (
        f"The cards dealt from {cards['fewest']} to {cards['most']} blips, "
        f"{tenths(cards['mean'])} on average, and the dice from {dice['fewest']} to "
        f"{dice['most']}, {tenths(dice['mean'])} on average. By dice, "
        f"{quoted(thin, 'share', percent)} of ships are thin ({thin['blips'].lower()} blips) and "
        f"{quoted(overrun, 'share', percent)} are overrun ({overrun['blips'].lower()})."
    )


def _by_size(estimate: str, title: str, axis: str) -> Chart:
    name = f"ship_sizes_{estimate}"
    return Chart(name, "series", title, "ship_sizes", "blips", estimate, axis, series="source")


DICE = Question(
    "dice",
    "3. The D10 against the cards",
    "One solo squad played the normal ship both ways. A thin ship has fewer starting blips than "
    "the cards can ever deal, and an overrun one has more. The exact odds, with those of an empty "
    "board, are under “The texts' arithmetic”.",
    _design,
    _judge,
    axis="Change in the share of battles",
    more_tables=_spread,
    charts=(
        _by_size("share", "How many blips a ship starts with", "Share of ships"),
        _by_size("wins", "The marines' wins, by the blips dealt", "Share of battles won"),
    ),
    views=(
        View(
            "ship_spread",
            ("source", "mean", "deviation", "fewest", "most"),
            "Blips dealt",
            {"mean": "tenths", "deviation": "tenths"},
            headings={"deviation": "Standard deviation"},
        ),
        View(
            "ship_sizes",
            ("blips", "source", "share", "wins", "survival"),
            "By the blips dealt",
            dict.fromkeys(("share", "wins", "survival"), "percent"),
            headings={"share": "Of ships", "wins": WINS.heading, "survival": SURVIVAL.heading},
        ),
    ),
)
