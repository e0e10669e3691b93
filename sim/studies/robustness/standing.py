"""Do the findings hold with other bots, and under other readings of the rules?"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pandas as pd

from sim.experiment.claims import Claim, Claims
from sim.experiment.context import StudyContext, Tables
from sim.experiment.effects import BASELINE
from sim.kit.bots.bot import Bot
from sim.kit.contract import Setup
from sim.kit.parameters import READING
from sim.kit.plays import Outcomes
from sim.page.sections import Sureness
from sim.runner.designs import Batch
from sim.stats.verdicts import FAILS, HOLDS, TOO_CLOSE
from sim.studies.robustness.retrials import BOT, Circumstance, Judgement, play_retrials
from sim.studies.variants.changes import every_variant

DEPENDS, NOT_TRIED = "depends", "not tried"
SHOWN_FOR_SURE = 9
"""The conditions that must confirm a finding for each that only leans its way."""
PROBE = 1 / 4
"""Games to see whether a reading changes any, as a share of those that a fleet gets."""


_AS_FOUND = [
    "estimate",
    "estimate_low",
    "estimate_high",
    "corrected_from",
    "corrected_to",
    "verdict",
]


class Standing(NamedTuple):
    """A finding's one verdict, and the names of the conditions by what their trials show."""

    verdict: str
    shown: list[str]
    unsettled: list[str]
    failed: list[str]
    all_agree: bool
    """Whether every figure fell where the finding holds, however wide its interval."""

    @property
    def sureness(self) -> Sureness:
        """A designer can choose a reading, but not who comes to play, so only bots can outvote."""
        against, in_favour = (sum(map(_is_a_bot, names)) for names in (self.failed, self.shown))
        if BASELINE in self.failed or against > in_favour + 1:  # the bot that found it is one
            return Sureness.UNSURE
        is_borne_out = len(self.shown) >= max(1, SHOWN_FOR_SURE * len(self.unsettled))
        is_sure = self.all_agree and is_borne_out and not self.failed
        return Sureness.SURE if is_sure else Sureness.LIKELY


def _is_a_bot(condition: str) -> bool:
    return condition.startswith(f"{BOT}=")


def find_conditions(
    context: StudyContext, plays: int, trained: Sequence[Bot] = ()
) -> list[Circumstance]:
    """`trained` has any bots that are better under these rules than the game's own."""
    game = context.runner.game
    ladder = [*map(context.setup.bot, game.skilled[::-1]), *trained]
    rungs = {bot: rung for rung, bot in enumerate(ladder)}
    others = [
        bot for bot in (*trained, *map(context.setup.bot, game.styles)) if bot != context.bots[0]
    ]
    return [
        Circumstance(BASELINE, BASELINE, context, rung=rungs.get(context.bots[0])),
        *(
            Circumstance(f"{BOT}={b.name}", BOT, replace(context, bots=[b]), rung=rungs.get(b))
            for b in others
        ),
        *_readings(context, plays),
    ]


def try_claims(found: Sequence[Claims], conditions: Sequence[Circumstance], plays: int) -> Tables:
    """`plays` is the most that a condition gets on average."""
    found = [each for each in found if each.claims]
    played = [condition for condition in conditions if not condition.idle]
    judged = {
        (claim, retrial.condition.name): judgement
        for retrial in play_retrials(found, played, plays)
        for claim, judgement in zip(retrial.claims.claims, retrial.judgements(), strict=True)
    }
    table = pd.DataFrame(
        {"finding": claim.finding, "condition": condition.name}
        | _columns(claim, judged[claim, BASELINE if condition.idle else condition.name])
        | {"kind": condition.kind, "played": not condition.idle}
        for each in found
        for claim in each.claims
        for condition in conditions
    )
    return {"robustness": table, "reliance": pd.DataFrame(_reliance(table))}


def standing(trials: pd.DataFrame) -> Standing:
    """Of these rows of `robustness`. A condition is shown only if all of its rows hold.

    The conditions share their deals, so how many agree is no evidence for the rest.
    """
    played = trials[trials["played"]]
    failed = list(dict.fromkeys(played["condition"][played["verdict"] == FAILS]))
    others = played[~played["condition"].isin([BASELINE, *failed])]
    sure = (others["verdict"] == HOLDS).groupby(others["condition"], sort=False).all()
    shown, unsettled = sure.index[sure].tolist(), sure.index[~sure].tolist()
    verdict = DEPENDS if failed else TOO_CLOSE if unsettled else HOLDS if shown else NOT_TRIED
    return Standing(verdict, shown, unsettled, failed, bool(others["holds"].all()))


def by_skill(
    trials: pd.DataFrame, conditions: Sequence[Circumstance], claims: Sequence[Claim]
) -> pd.DataFrame:
    """The rows of `robustness` that are of the rungs, each claim's from the beginner up."""
    rungs = sorted((c for c in conditions if c.rung is not None), key=lambda c: c.rung or 0)
    bots = {each.name: each.context.bots[0].name for each in rungs}
    wanted = pd.MultiIndex.from_product([[claim.finding for claim in claims], list(bots)])
    found = {(c.finding, BASELINE): (*c.found, *c.found[1:], HOLDS) for c in claims if c.found}
    table = trials.set_index(["finding", "condition"]).loc[wanted]
    table.update(pd.DataFrame(found.values(), list(found), _AS_FOUND))
    table = table.rename_axis(["finding", "bot"]).rename(index=bots, level="bot").reset_index()
    return table.drop(columns=["holds", "kind", "played"])


def _readings(context: StudyContext, plays: int) -> Iterator[Circumstance]:
    for change, setup in every_variant(context.setup, [READING]).setups.items():
        idle = _is_idle(context, setup, math.ceil(PROBE * plays))
        yield Circumstance(str(change), READING, context.under(setup), idle)


def _is_idle(context: StudyContext, setup: Setup, plays: int) -> bool:
    if (setup.units, setup.shared_fleets) != (context.setup.units, context.setup.shared_fleets):
        return False
    design, both = context.usual_rosters("readings").with_own_deals(), [context.setup, setup]
    some = range(design.whole_cycles(plays))
    return not context.runner.run("readings tried", design, some, both, _games_changed)


def _games_changed(batch: Batch, played: Sequence[Outcomes]) -> int:
    first, second = (np.column_stack([*o.games.values(), *o.seats.values()]) for o in played)
    return int((first != second).any(axis=1).sum())


def _columns(claim: Claim, judged: Judgement) -> dict[str, object]:
    return {
        "holds": claim.low <= judged.figure.value <= claim.high,
        "verdict": judged.verdict,
        "measure": claim.measure,
        **judged.figure.columns("estimate"),
        "corrected_from": judged.corrected.low,
        "corrected_to": judged.corrected.high,
        "holds_from": claim.low if math.isfinite(claim.low) else math.nan,
        "holds_to": claim.high if math.isfinite(claim.high) else math.nan,
        "is_share": claim.is_share,
    }


def _reliance(table: pd.DataFrame) -> Iterator[dict[str, object]]:
    """A row for each finding, over the conditions that were played."""
    for finding, rows in table[table["played"]].groupby("finding", sort=False):
        verdict, shown, unsettled, failed, _ = stands = standing(rows)
        yield {
            "finding": finding,
            "verdict": verdict,
            "holds_under": int((rows["verdict"] == HOLDS).sum()),
            "conditions": len(rows),
            "fails_under": ", ".join(failed),
            "unsettled_under": ", ".join(unsettled),
            "shown_under": ", ".join(shown),
            "sureness": str(stands.sureness),
        }
