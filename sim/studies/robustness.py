"""Do the findings hold with other bots, and under other readings of the rules?"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pandas as pd

from sim.core.contract import READING, Outcomes, Setup
from sim.runner.designs import Batch
from sim.stats.estimates import Estimate
from sim.stats.verdicts import TOO_CLOSE
from sim.studies.bench import Bench, Tables
from sim.studies.claims import Claim, Claims, Headline
from sim.studies.values import NOT_MEASURED
from sim.studies.variants import BASELINE, every_variant

HOLDS, FAILS, DEPENDS = "holds", "does not hold", "depends"
BOT = "bot"
PROBE = 1 / 4
"""Games to see whether a reading changes any, as a share of those that a fleet gets."""


class Condition(NamedTuple):
    name: str
    kind: str
    bench: Bench
    idle: bool = False
    """It changed none of the games tried, so it takes the figures of the rules in force."""


def robustness_tables(bench: Bench, headlines: Sequence[Headline], plays: int) -> Tables:
    found = [claims for find in headlines for claims in find(bench, plays)]
    return try_claims(found, find_conditions(bench, plays), plays)


def find_conditions(bench: Bench, plays: int) -> list[Condition]:
    return [Condition(BASELINE, BASELINE, bench), *_styles(bench), *_readings(bench, plays)]


def try_claims(found: Sequence[Claims], conditions: Sequence[Condition], plays: int) -> Tables:
    found = [each for each in found if each.claims]
    claims = [claim for each in found for claim in each.claims]
    figures = {
        name: [figure for each in found for figure in each.measure(under, name, plays)]
        for name, _, under, idle in conditions
        if not idle
    }
    table = pd.DataFrame(
        {"finding": claim.finding, "condition": condition.name}
        | _judged(claim, figures.get(condition.name, figures[BASELINE])[number], len(figures))
        | {"kind": condition.kind, "played": not condition.idle}
        for number, claim in enumerate(claims)
        for condition in conditions
    )
    return {"robustness": table, "reliance": pd.DataFrame(_reliance(table))}


def _styles(bench: Bench) -> Iterator[Condition]:
    for bot in map(bench.setup.bot, bench.runner.game.styles):
        if bot != bench.bots[0]:
            yield Condition(f"{BOT}={bot.name}", BOT, replace(bench, bots=[bot]))


def _readings(bench: Bench, plays: int) -> Iterator[Condition]:
    for change, setup in every_variant(bench.setup, [READING]).setups.items():
        idle = _is_idle(bench, setup, math.ceil(PROBE * plays))
        yield Condition(str(change), READING, bench.under(setup), idle)


def _is_idle(bench: Bench, setup: Setup, plays: int) -> bool:
    if (setup.units, setup.shared_fleets) != (bench.setup.units, bench.setup.shared_fleets):
        return False
    design, both = bench.random_fleets("readings").with_own_deals(), [bench.setup, setup]
    some = range(design.whole_cycles(plays))
    return not bench.runner.run("readings tried", design, some, both, _games_changed)


def _games_changed(batch: Batch, played: Sequence[Outcomes]) -> int:
    first, second = (np.column_stack([*o.games.values(), *o.seats.values()]) for o in played)
    return int((first != second).any(axis=1).sum())


def _judged(claim: Claim, figure: Estimate, conditions: int) -> dict[str, object]:
    """To hold everywhere, each interval must lie inside, which needs no correction. To fail
    somewhere is a pick from many, which does."""
    (low, high), (least, most) = figure.interval(), figure.interval(conditions)
    verdict = HOLDS if claim.low <= low and high <= claim.high else TOO_CLOSE
    verdict = FAILS if most < claim.low or least > claim.high else verdict
    return {
        "holds": claim.low <= figure.value <= claim.high,
        "verdict": NOT_MEASURED if math.isnan(figure.value) else verdict,
        "measure": claim.measure,
        **figure.columns("estimate"),
        "holds_from": claim.low if math.isfinite(claim.low) else math.nan,
        "holds_to": claim.high if math.isfinite(claim.high) else math.nan,
        "is_share": claim.is_share,
    }


def _reliance(table: pd.DataFrame) -> Iterator[dict[str, object]]:
    """A row for each finding, over the conditions that were played."""
    for finding, rows in table[table["played"]].groupby("finding", sort=False):
        failing = rows["condition"][rows["verdict"] == FAILS].tolist()
        unsure = rows["condition"][~rows["verdict"].isin([FAILS, HOLDS])].tolist()
        yield {
            "finding": finding,
            "verdict": DEPENDS if failing else TOO_CLOSE if unsure else HOLDS,
            "holds_under": len(rows) - len(failing) - len(unsure),
            "conditions": len(rows),
            "fails_under": ", ".join(failing),
            "unsettled_under": ", ".join(unsure),
        }
