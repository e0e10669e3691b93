"""The figures of a glance, as the rows of a panel."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sim.commands.game_studies import game_studies
from sim.experiment.context import WIN_SHARE_THAT_MATTERS
from sim.experiment.effects import FAIR_WITHIN
from sim.experiment.metrics import MINUTES, ROUNDS, SHARE, Metric
from sim.experiment.teams import even_share
from sim.kit.contract import Game, Setup
from sim.page.names import VERDICTS
from sim.page.sections import Concern
from sim.page.wording import Row, Style, number, opening, percent, rows, signed, signed_in_100, span
from sim.stats.verdicts import BY_COMPANY, NOT_MEASURED
from sim.studies.fleets.ranking import most_for_best
from sim.studies.glance.looks import MOVE
from sim.studies.glance.wording import verdict_on_best
from sim.studies.seats.shares import SEAT
from sim.studies.values.tables import PRICE, UNPRICED

WORTH_REACH, SHARE_REACH = 0.4, 0.16
"""How far a bar runs on each side of fair: as a share of the cost, and of all games."""
TONES = dict.fromkeys([PRICE.under, PRICE.over, BY_COMPANY, SEAT.under, SEAT.over], Concern.ACT)
TONES |= dict.fromkeys([PRICE.within, SEAT.within], Concern.FINE)


class Bar(NamedTuple):
    """Places along it, in percent, with fair at 50."""

    fair_from: float
    fair_to: float
    low: float
    value: float
    high: float


@dataclass
class Figure:
    """One estimate, in words. Until it has one, it has only its name."""

    name: str
    detail: str = ""
    text: str = ""
    interval: str = ""
    verdict: str = ""
    tone: str = ""
    bar: Bar | None = None
    move: str = ""
    """Its paired difference from the pinned version, if there is one to see."""
    move_interval: str = ""
    is_compared: bool = False
    price: str = ""
    """For a unit with no cost: the nearest to its worth."""


class Note(NamedTuple):
    headline: str
    detail: str


@dataclass
class Group:
    table: str
    title: str
    meaning: str
    figures: list[Figure] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)


def groups_of(tables: Mapping[str, Any], game: Game, setup: Setup) -> list[Group]:
    """Those that apply to the game. `tables` are whichever the glance has so far."""
    found = {name: rows(table) for name, table in tables.items()}
    moves = {(row["table"], row["name"]): row for row in found.get("differences", ())}
    metrics = game_studies(game).metrics_under(setup)
    groups = [*_of_fleets(found, setup), *_of_seats(found, setup), *_of_games(found, metrics)]
    by_words = {_label(metric): metric for metric in metrics}
    for group in groups:
        for figure in group.figures:
            metric = by_words.get(figure.name) if group.table == "summary" else None
            if move := moves.get((group.table, metric.name if metric else figure.name)):
                is_share = metric.unit == SHARE if metric else group.table != "values"
                _add_move(figure, move, signed_in_100 if is_share else signed)
    return groups


def _of_fleets(found: Mapping[str, Sequence[Row]], setup: Setup) -> list[Group]:
    if not setup.budgets:
        return []
    say = setup.words.say
    worth = Group(
        "values",
        say("What each {unit} is worth"),
        f"What it should cost. The green band is its cost, ±{FAIR_WITHIN:.0%}.",
        [*map(_worth, found.get("values", ()))]
        or [Figure(unit.name, _cost(unit.cost)) for unit in setup.units],
    )
    if uses := found.get("by_company"):
        worth.notes.append(_on_company(uses))
    limit = f"{even_share(setup):.0%} is even, {most_for_best(setup):.0%} the limit."
    best = Group("best", "The best fleet so far", f"Wins against random fleets: {limit}")
    best.figures = [_best(row, setup) for row in found.get("best", ())]
    return [worth, best]


def _on_company(uses: Sequence[Row]) -> Note:
    figures = (f"{opening(use['use'])} is worth {use.quoted('value', number)}." for use in uses)
    return Note(
        f"What “{VERDICTS[BY_COMPANY]}” means",
        "The figure above is an average, and no one cost is fair in every fleet. That matters most "
        f"if the best fleet wins too often. {' '.join(figures)}",
    )


def _worth(row: Row) -> Figure:
    cost, name = row["printed"], row["name"]
    if row["verdict"] == NOT_MEASURED:
        return Figure(name, _cost(cost), "–", verdict=f"{NOT_MEASURED}: {row['note']}")
    figure = _judged(Figure(name, _cost(cost)), row, "value", number)
    if row["verdict"] == UNPRICED:
        figure.verdict, figure.price = "", _round_price(row["value"])
    else:
        figure.bar = _bar(row, "value", cost, FAIR_WITHIN * cost, WORTH_REACH * cost)
    return figure


def _cost(cost: Any) -> str:
    return "no cost yet" if cost is None or math.isnan(cost) else f"costs {float(cost):g}"


def _round_price(worth: float) -> str:
    """The roundest that is well within the fair band."""
    prices = (round(worth / step) * step for step in (1, 0.5, 0.25, 0.1, 0.01))
    return next((f"{p:g}" for p in prices if abs(p - worth) <= FAIR_WITHIN / 2 * p and p > 0), "")


def _best(row: Row, setup: Setup) -> Figure:
    figure, even = _judged(Figure(row["fleet"]), row, "win_share", percent), even_share(setup)
    figure.verdict, concern = verdict_on_best(row, most_for_best(setup))
    figure.tone = concern.name.lower()
    figure.bar = _bar(row, "win_share", even, most_for_best(setup) - even, SHARE_REACH)
    return figure


def _of_seats(found: Mapping[str, Sequence[Row]], setup: Setup) -> list[Group]:
    if len(setup.teams) == 1 or setup.opponent:
        return []
    even = even_share(setup)
    seats = Group("seats", "The seats", f"The games that each wins. A fair share is {even:.0%}.")
    for row in found.get("seats", ()):
        seats.figures.append(figure := _judged(Figure(row["name"]), row, "win_share", percent))
        figure.bar = _bar(row, "win_share", even, WIN_SHARE_THAT_MATTERS, SHARE_REACH)
    return [seats]


def _of_games(found: Mapping[str, Sequence[Row]], metrics: Sequence[Metric]) -> list[Group]:
    by_name = {metric.name: metric for metric in metrics}
    main, rest = Group("summary", "A game, on average", ""), Group("summary", "More figures", "")
    for row in found.get("summary", ()):
        metric = by_name[row["metric"]]
        style = percent if metric.unit == SHARE else number
        is_main = metric.leads or metric.name in (ROUNDS.name, MINUTES.name)
        figure = _estimated(Figure(_label(metric)), row, "mean", style)
        (main if is_main else rest).figures.append(figure)
    return [main, rest]


def _label(metric: Metric) -> str:
    return opening(metric.words.removeprefix("the "))


def _estimated(figure: Figure, row: Row, column: str, style: Style) -> Figure:
    if math.isnan(row[column]):
        figure.text = "–"
    else:
        figure.text, figure.interval = style(row[column]), span(*row.ends(column), style)
    return figure


def _judged(figure: Figure, row: Row, column: str, style: Style) -> Figure:
    figure.verdict = VERDICTS.get(row["verdict"], row["verdict"])
    figure.tone = TONES.get(row["verdict"], Concern.OPEN).name.lower()
    return _estimated(figure, row, column, style)


def _bar(row: Row, column: str, fair: float, margin: float, reach: float) -> Bar | None:
    value, low, high = row.with_ends(column)
    if math.isnan(value + low + high):
        return None

    def place(figure: float) -> float:
        return round(min(98, max(2, 50 + 50 * float(figure - fair) / reach)), 1)

    return Bar(*map(place, (fair - margin, fair + margin, low, value, high)))


def _add_move(figure: Figure, move: Row, style: Style) -> None:
    figure.is_compared = True
    if move["verdict"] in (MOVE.under, MOVE.over):
        figure.move = style(move["difference"])
        figure.move_interval = span(*move.ends("difference"), style)
