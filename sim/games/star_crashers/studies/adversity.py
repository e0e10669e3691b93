"""Adversity, with players who hold back and with players who make the most of it.

Raiders would brawl for ever, so their games end when the bot tires. No figure of theirs leads.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import pandas as pd

from sim.experiment.context import (
    WIN_SHARE_THAT_MATTERS,
    Condition,
    StudyContext,
    Tables,
    rule_value,
)
from sim.experiment.experiment import Experiment
from sim.experiment.metrics import MINUTES, ROUNDS, Metric, share_metric
from sim.experiment.teams import even_share
from sim.kit.bots.weight_files import TUNED
from sim.page.sections import Chapter, Concern, Finding, Section, View
from sim.page.wording import Row, finding_of, listed, percent, rows, sentences, tenths
from sim.stats.verdicts import TOO_CLOSE, Verdicts
from sim.studies.bots.duels import Duel, Record, duel_condition, duel_tally
from sim.studies.bots.duels_wording import side_of

from ..bots.using import PATIENT_ROUNDS
from ..rules.variants import LOOT_PER_CRIPPLING
from .metrics import CREDITS, CRIPPLED, HITS, MARGIN

OPTION, CAPS = "adversity", "loop_caps"
TOPIC = "Adversity"
RAIDER = "raider"
PLAYS = BASELINE, RESTRAINED, UNCAPPED, RAIDING = "baseline", "restrained", "uncapped", "raiding"
CONDITIONS = len(PLAYS) + 1
SHOWN = (ROUNDS, MINUTES, CREDITS, HITS, CRIPPLED, MARGIN)
QUOTED = (ROUNDS, MARGIN)
OUTLASTS = share_metric(
    "outlasts",
    "Games that go on after the bots begin to tire of their rivals",
    lambda outcomes: outcomes.games["rounds"] > PATIENT_ROUNDS,
)
RAID = Verdicts(under="loses", within="gains nothing", over="pays")
HEADLINES = {
    RAID.over: "In the variant Adversity, it pays to attack your rivals",
    RAID.within: "Under Adversity, attacking rivals gains nothing",
    RAID.under: "Under Adversity, attacking rivals does not pay",
    TOO_CLOSE: f"Whether it pays to attack rivals under Adversity is {TOO_CLOSE}",
}
CAVEAT = (
    "Under Adversity, our practised players loot a rival's crippled ship, but attack no rival. "
    f"Those who do attack, such as raiders, begin to tire of it after round {PATIENT_ROUNDS}, and "
    "that sets the length of their games and all that grows with it. How far looting widens the "
    f"winning margin depends on our limit on it ({CAPS})."
)
METHOD = (
    "Random fleets played the same deals without the variant, and with it. Restrained "
    "players loot a rival's ship that something else has crippled, and attack none. "
    "Raiders cripple rivals in order to loot them. One raider then met restrained "
    "players with the same fleet, from every seat. Nobody strikes back in revenge, or makes peace."
)


def _declared(context: StudyContext) -> tuple[dict[str, Condition], StudyContext, Duel]:
    """The conditions of its experiment; and the lone raider's duel, with the context of that."""
    restrained, raider = context.setup.bot(TUNED), context.setup.bot(RAIDER)
    off, on = (context.under(context.setup.changed({OPTION: each})) for each in (False, True))
    uncapped = on.setup.changed({CAPS: False})
    contexts = {
        BASELINE: replace(off, bots=[restrained]),
        RESTRAINED: replace(on, bots=[restrained]),
        UNCAPPED: replace(on.under(uncapped), bots=[restrained]),
        RAIDING: replace(on, bots=[raider]),
    }
    conditions = {play: each.condition(f"{OPTION}: {play}") for play, each in contexts.items()}
    duel = Duel(f"{OPTION}: one raider", (raider, restrained), OPTION, both_ways=False)
    return conditions, on, duel


def adversity_conditions(context: StudyContext) -> list[Condition]:
    conditions, on, duel = _declared(context)
    return [*conditions.values(), duel_condition(on, duel)]


def adversity_tables(context: StudyContext, plays: int, usual: Mapping[str, float]) -> Tables:
    conditions, on, duel = _declared(context)
    results = Experiment(conditions, [*SHOWN, OUTLASTS]).run(context, plays)
    levels = (
        {"metric": metric.name, "unit": metric.unit}
        | {k: x for play in PLAYS for k, x in results.mean(play, metric).columns(play).items()}
        | _as_usual(context, metric, usual)
        for metric in SHOWN
    )
    share = Record(duel_tally(replace(on, precision=None), duel, plays), 0).win_share()
    raid = (
        share.columns("win_share")
        | RAID.columns(share, even_share(on.setup), WIN_SHARE_THAT_MATTERS, 1)
        | results.columns(RAIDING, [OUTLASTS])
    )
    return {OPTION: pd.DataFrame(levels), RAIDING: pd.DataFrame([raid])}


def _as_usual(
    context: StudyContext, metric: Metric, usual: Mapping[str, float]
) -> dict[str, float]:
    """Its cells for whichever way of playing is the game as it stands."""
    if metric.name not in usual or context.bots[0] != context.setup.bot(TUNED):
        return {}
    is_on, has_caps = (rule_value(context.setup, key) for key in (OPTION, CAPS))
    plays = [BASELINE] if not is_on else [RESTRAINED] if has_caps else [RESTRAINED, UNCAPPED]
    return {play + end: usual[metric.name + end] for play in plays for end in ("", "_low", "_high")}


def adversity_chapter(
    context: StudyContext, plays: int, usual: Mapping[str, float] | None = None
) -> Chapter:
    """`plays` is for each condition. `usual` has figures that are already given."""
    tables = adversity_tables(context, plays, usual or {})
    view = View(
        OPTION,
        ("metric", *PLAYS),
        "An average game. The last column depends on when our computer players tire of fighting",
        dict.fromkeys(PLAYS, "tenths"),
        headings={
            BASELINE: "Without Adversity",
            RESTRAINED: "Looting, but no attacks",
            UNCAPPED: "The same, with no limit on looting",
            RAIDING: "Everyone attacks",
        },
    )
    finding = _finding(rows(tables[OPTION]), rows(tables[RAIDING])[0], context)
    return Chapter(Section(TOPIC, finding, METHOD, views=(view,)), tables)


def _finding(levels: Sequence[Row], raid: Row, context: StudyContext) -> Finding:
    by_name = {row["metric"]: row for row in levels}

    def restrained(metric: Metric) -> str:
        row = by_name[metric.name]
        now = row.quoted(RESTRAINED, tenths)
        return f"{metric.words} from {tenths(row[BASELINE])} to {now}"

    detail = sentences(
        "If players loot crippled rivals but attack none, the variant takes",
        f"{listed(map(restrained, QUOTED))}.",
        f"That is with our limit of {LOOT_PER_CRIPPLING} credits of loot from each crippling. "
        f"With no limit, {MARGIN.words} is "
        f"{by_name[MARGIN.name].quoted(UNCAPPED, tenths)}."
        if rule_value(context.setup, CAPS)
        else "",
        f"One {side_of(context.setup)} who attacks while the others hold back wins "
        f"{raid.quoted('win_share', percent)}, where {percent(even_share(context.setup))} would "
        "be a fair share.",
        f"If everyone attacks, {percent(raid[OUTLASTS.name])} of games go on past round "
        f"{PATIENT_ROUNDS}, where our computer players begin to tire of it. The rules put no end "
        "to a brawl, so only that patience sets the length of those games."
        if raid[OUTLASTS.name]
        else "",
    )
    figure = by_name[ROUNDS.name].key_figure("rounds under restrained play", RESTRAINED)
    concern = Concern.OPEN if raid["verdict"] == TOO_CLOSE else Concern.NOTE
    return finding_of(HEADLINES[raid["verdict"]], detail, concern, figure)
