"""Pairings: bots on two fixed sides, each against each, or against a copy that lacks an ability."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations, product

import pandas as pd

from sim.experiment.context import WIN_SHARE_THAT_MATTERS, Condition, StudyContext, Tables
from sim.experiment.experiment import Contrast, Experiment
from sim.experiment.metrics import WINS
from sim.experiment.results import Results
from sim.experiment.teams import EVEN, are_alike
from sim.kit.bots.bot import Bot
from sim.kit.contract import Setup
from sim.kit.parts import Ability, Side
from sim.page.wording import Row, rows
from sim.stats.verdicts import TOO_CLOSE, Verdicts
from sim.studies.bots.ability_worth import EITHER, WORTH, without, worth_row
from sim.studies.bots.ladder import ladder_row

GAIN = Verdicts(under="does worse", within="does as well", over="does better")
NONE_FORBIDDEN = "abilities: none forbidden"


def pairings(context: StudyContext, bots: Sequence[Bot]) -> Experiment:
    """On the deals of `simulate`. The conditions go by the names of their two bots."""
    conditions = {
        (a.name, b.name): context.seating(a, b).condition(f"{a.name} v {b.name}")
        for a, b in product(bots, repeat=2)
    }
    shares = [partial(Results.mean, condition=pair, metric=WINS) for pair in conditions]
    return Experiment(conditions, [WINS], shares)


def on_both_sides(context: StudyContext, bot: Bot, other: Bot, label: str) -> list[Condition]:
    """With the bot on the first side, and then on the second, on the same deals."""
    return [context.seating(*pair).condition(label, label) for pair in ((bot, other), (other, bot))]


def pairing_tables(context: StudyContext, bots: Sequence[Bot], plays: int) -> Tables:
    """The ladder's shares are over both sides, so that an uneven game favours neither bot."""
    results, names = pairings(context, bots).run(context, plays), [bot.name for bot in bots]
    meetings = list(combinations(names, 2))
    ladder = (
        ladder_row(pair, results.over_both_sides(pair, pair[::-1], WINS), EVEN, len(meetings))
        for meeting in meetings
        for pair in (meeting, meeting[::-1])
    )
    shares = (
        {"first": a, "second": b, **results.mean((a, b), WINS).columns("win_share")}
        for a, b in product(names, repeat=2)
    )
    return {
        "ladder": pd.DataFrame(ladder),
        "ladder_by_side": pd.DataFrame(_by_side(results, names, context.setup.sides)),
        "pairings": pd.DataFrame(shares),
    }


def _by_side(
    results: Results, names: Sequence[str], sides: Sequence[Side]
) -> Iterator[dict[str, object]]:
    """What a side gains by one bot in place of another, on average over all the opponents."""
    meetings = list(combinations(names, 2))
    for (seat, side), (bot, other) in product(enumerate(sides), meetings):
        weights = {
            (opponent, own) if seat else (own, opponent): (-sign if seat else sign) / len(names)
            for opponent, (own, sign) in product(names, ((bot, 1), (other, -1)))
        }
        gain = results.total(weights, WINS)
        yield (
            {"side": side.name, "bot": bot, "instead_of": other, **gain.columns("gain")}
            | GAIN.columns(gain, 0, WIN_SHARE_THAT_MATTERS, len(sides) * len(meetings))
        )


def side_abilities(context: StudyContext) -> Experiment:
    """The context's first bot plays both sides, and each in turn does without each ability."""
    bot, sides = context.bots[0], context.setup.sides
    conditions: dict[object, Condition] = {
        NONE_FORBIDDEN: context.seating(bot, bot).condition(NONE_FORBIDDEN, "abilities")
    }
    contrasts = []
    for ability, _, seats in _holders(context.setup):
        weights: dict[object, float] = {}
        for seat in seats:
            bots = [without(bot, ability) if each == seat else bot for each in (0, 1)]
            name = f"abilities: {sides[seat].name} without {ability.name}"
            conditions[ability, seat] = context.seating(*bots).condition(name, "abilities")
            weights[ability, seat] = (1 if seat else -1) / len(seats)
        contrasts.append(Contrast(WINS, weights | {NONE_FORBIDDEN: -sum(weights.values())}))
    return Experiment(conditions, [WINS], contrasts)


def side_ability_tables(context: StudyContext, plays: int) -> Tables:
    worths = side_abilities(context).run(context, plays).contrasts()
    table = (
        worth_row(ability, side, worth, len(worths))
        for (ability, side, _), worth in zip(_holders(context.setup), worths, strict=True)
    )
    return {"abilities": pd.DataFrame(table)}


def restated_worth(
    tables: Tables,
    ability: str,
    side: str,
    column: str,
    verdicts: Verdicts,
    sign: int,
    start: float,
) -> Row | None:
    """An ability's worth, if a report has measured it, as `start` plus `sign` times that.

    A topic that asks the same question in other words then gives the same answer.
    """
    measured = rows(tables.get("abilities", pd.DataFrame()))
    row = next((r for r in measured if (r["ability"], r["side"]) == (ability, side)), None)
    if row is None:
        return None

    def ends(*names: str) -> list[float]:
        return [start + sign * row[name] for name in names][::sign]

    under, over = (verdicts.under, verdicts.over)[::sign]
    words = {WORTH.under: under, WORTH.over: over, TOO_CLOSE: TOO_CLOSE}
    cells = (
        *ends("worth"),
        *ends("worth_low", "worth_high"),
        words.get(row["verdict"], verdicts.within),
        *ends("corrected_from", "corrected_to"),
    )
    columns = (
        column,
        f"{column}_low",
        f"{column}_high",
        "verdict",
        "corrected_from",
        "corrected_to",
    )
    return Row(zip(columns, cells, strict=True))


def _holders(setup: Setup) -> list[tuple[Ability, str, Sequence[int]]]:
    """Each ability with a side that has it, and that side's seats. Sides that are alike are one."""
    everyone = range(setup.seats)
    if are_alike(setup):
        return [(ability, EITHER, everyone) for ability in setup.abilities]
    return [
        (ability, setup.sides[seat].name, [seat])
        for ability in setup.abilities
        for seat in ability.seats or everyone
    ]
