"""What is each ship really worth?"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from types import MappingProxyType

import pandas as pd

from sim.experiment.context import Condition, StudyContext, Tables
from sim.experiment.effects import FAIR_WITHIN
from sim.kit.parts import Unit
from sim.runner.precision import Settling
from sim.stats.estimates import Estimate
from sim.stats.verdicts import BY_COMPANY, NOT_MEASURED, TOO_CLOSE, Verdicts
from sim.studies.bots.duels import duel_condition
from sim.studies.values.ability_use import misusing_units, use_duels, use_tables, uses_for_each_unit
from sim.studies.values.regression import (
    TO_A_PRECISION,
    ValueGames,
    ValueRegression,
    play_for_values,
    telling_deals,
    values_design,
)
from sim.studies.values.synergies import ESCORTED, Split, splits, synergy_figures, synergy_tables

PRICE = Verdicts(under="overpriced", within="fair", over="underpriced")
METHODS = Verdicts(under="disagree", within="agree", over="disagree")
UNPRICED = "unpriced"
NO_UNITS: Mapping[int, str] = MappingProxyType({})
_OF_ANOTHER_BOT = ["value", "value_low", "value_high", "verdict"]
TOO_BIG = "its rulebook cost is beyond these budgets"
CHECKS = (
    ValueRegression.values_by_credits,
    ValueRegression.gaps_between_methods,
    synergy_figures,
    uses_for_each_unit,
)


def ship_values(context: StudyContext, plays: int) -> Tables:
    return checked_values(context, play_values(context, plays), plays)


def play_values(context: StudyContext, plays: int) -> ValueGames:
    return play_for_values(context, plays, main=True, also=CHECKS)


def own_values(context: StudyContext, games: ValueGames, withheld: Mapping[int, str]) -> Tables:
    """These games' values beside a second method's, and how often abilities were used."""
    tables = values_tables(games, withheld)
    tables |= use_tables(games.estimates(uses_for_each_unit), context.setup)
    return tables | {"values": tables["values"].join(_second_method(games, withheld))}


def checked_values(context: StudyContext, games: ValueGames, plays: int) -> Tables:
    """Their `own_values`, beside another bot's from up to `plays` more games."""
    withheld = misusing_units(context, plays)
    tables = own_values(context, games, withheld)
    values = tables["values"]
    for study, other in _second_opinions(context).items():
        most = min(plays, games.total_games // 2) if context.precision else plays
        looks = Settling.looks(most)
        until = Settling(partial(_may_differ, values["verdict"].tolist(), looks))
        again = play_for_values(other, most, study, also=[synergy_figures], until=until)
        theirs = values_tables(again, withheld, looks)["values"][_OF_ANOTHER_BOT]
        values = values.assign(other_bot=other.bots[0].name).join(theirs.add_prefix("other_"))
        sure = ~values[["verdict", "other_verdict"]].isin([TOO_CLOSE, NOT_MEASURED]).any(axis=1)
        differ = (values["verdict"] != values["other_verdict"]) | _far_apart(values)
        values["bots_differ"] = sure & differ
    return tables | {"values": values}


def _may_differ(verdicts: Sequence[str], looks: int, games: ValueGames, times: float) -> bool:
    """Whether so many times the games are likely to give some unit another verdict than these."""
    values, units = games.estimates(ValueRegression.values), games.latest.setup.units

    def verdict(unit: int, times: float) -> object:
        sharper = replace(values[unit], variance=values[unit].variance / times)
        return _row(units[unit], sharper, looks * len(values))["verdict"]

    in_doubt = (unit for unit in values if verdict(unit, 1) == TOO_CLOSE)
    return not values or any(verdict(u, times) not in (TOO_CLOSE, verdicts[u]) for u in in_doubt)


def _far_apart(values: pd.DataFrame) -> "pd.Series[bool]":
    """A ship with no cost has no verdict to differ in, so its two values are compared."""
    gap = values.filter(like="value_low").max(axis=1) - values.filter(like="value_high").min(axis=1)
    return (values["verdict"] == UNPRICED) & (gap > FAIR_WITHIN * values["value"].abs())


def values_conditions(context: StudyContext) -> list[Condition]:
    """Everything that `ship_values` plays."""
    contexts = {"values": context, **_second_opinions(context)}
    telling = telling_deals(context, "values").design
    return [
        *(Condition(name, c.setup, values_design(c, "values")) for name, c in contexts.items()),
        Condition(f"values{TO_A_PRECISION}", context.setup, telling),
        *(duel_condition(context, duel) for duel in use_duels(context).values()),
    ]


def values_tables(
    games: ValueGames, withheld: Mapping[int, str] = NO_UNITS, looks: int = 1
) -> Tables:
    """Each ship's value and verdict, and what company does to them. `withheld` says why not."""
    values, found = games.estimates(ValueRegression.values), games.estimates(synergy_figures)
    latest, tried = games.latest, splits(found)
    units, failure = latest.setup.units, "" if values else latest.why_no_values()
    values = {u: value for u, value in values.items() if u not in withheld}
    failures = dict.fromkeys(latest.fielded, failure) | dict(withheld)
    telling = {
        u: split
        for u, value in values.items()
        if (split := _telling_split(units[u], value, tried)) is not None
    }
    table = pd.DataFrame(
        _row(unit, values[u], looks * len(values)) | _verdict_by_company(unit, u in telling)
        if u in values
        else _unmeasured(unit, failures.get(u, unit.banned or TOO_BIG))
        for u, unit in enumerate(units)
    )
    tables = {"values": table, **synergy_tables(found, latest.setup)}
    parts = [*_parts(units, telling, 2 * len(tried))]
    return tables | {"by_company": pd.DataFrame(parts)} if parts else tables


def _telling_split(unit: Unit, value: Estimate, tried: Sequence[Split]) -> Split | None:
    """The surest of those that make one verdict untrue of the ship, if any does."""

    def tells(split: Split) -> bool:
        matters = FAIR_WITHIN * abs(float(unit.cost or value.value))
        least, most = split.extra.interval(len(tried))
        if not (least > matters or most < -matters):
            return False
        lower, higher = sorted(p.interval(2 * len(tried)) for p in (split.inside, split.outside))
        return unit.cost is None or any(
            lower.high < edge < higher.low for edge in fair_range(float(unit.cost))
        )

    own = filter(tells, (split for split in tried if split.name == unit.name))
    return max(
        own, key=lambda split: abs(split.extra.value) / split.extra.half_width(), default=None
    )


def fair_range(cost: float) -> tuple[float, float]:
    return (1 - FAIR_WITHIN) * cost, (1 + FAIR_WITHIN) * cost


def _verdict_by_company(unit: Unit, is_split: bool) -> dict[str, object]:
    return {"verdict": BY_COMPANY} if is_split and unit.cost is not None else {}


def _parts(
    units: Sequence[Unit], telling: Mapping[int, Split], comparisons: int
) -> Iterator[dict[str, object]]:
    """Two rows for each ship: its better use, and then its worse."""
    for u, split in telling.items():
        sides = [(True, split.inside), (False, split.outside)]
        for inside, value in sorted(sides, key=lambda side: -side[1].value):
            row = _row(units[u], value, comparisons)
            del row["note"]
            use = {"use": _use(split, inside), "partner": split.partner, "together": inside}
            yield {"name": split.name} | use | row


def _use(split: Split, inside: bool) -> str:
    if split.partner == split.name:
        return f"each later {split.name}" if inside else f"the first {split.name}"
    if not inside:
        return f"any other {split.name}"
    partner = split.partner if split.partner.startswith(ESCORTED) else f"any {split.partner}"
    return f"the first {split.name} in a fleet with {partner}"


def _second_method(games: ValueGames, withheld: Mapping[int, str]) -> pd.DataFrame:
    """The two agree if they are surely within a fair price's band of each other."""
    by_wins, by_credits = (
        games.estimates(ValueRegression.values),
        games.estimates(ValueRegression.values_by_credits),
    )
    by_credits = {u: value for u, value in by_credits.items() if u not in withheld}
    gaps = games.estimates(ValueRegression.gaps_between_methods)

    def agreement(unit: int) -> object:
        if unit not in gaps or unit in withheld:
            return NOT_MEASURED
        near = FAIR_WITHIN * abs(by_wins[unit].value)
        return METHODS.columns(gaps[unit], 0, near, len(gaps))["verdict"]

    return pd.DataFrame(
        by_credits.get(unit, Estimate()).columns("by_credits") | {"methods": agreement(unit)}
        for unit in range(len(games.latest.setup.units))
    )


def _second_opinions(context: StudyContext) -> dict[str, StudyContext]:
    other = context.second_opinion()
    return {f"values: {other.bots[0].name}": other} if other else {}


def _row(unit: Unit, value: Estimate, comparisons: int) -> dict[str, object]:
    printed = math.nan if unit.cost is None else float(unit.cost)
    verdict = PRICE.columns(value, printed, FAIR_WITHIN * printed, comparisons)
    if unit.cost is None:
        verdict["verdict"] = UNPRICED
    return {"name": unit.name, "printed": printed, **value.columns("value"), **verdict, "note": ""}


def _unmeasured(unit: Unit, why: str) -> dict[str, object]:
    return _row(unit, Estimate(), 1) | {"verdict": NOT_MEASURED, "note": why}
