"""How much does skill matter on each side? Every bot meets every bot, itself included."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, product

import pandas as pd

from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext, Tables
from sim.experiment.paired import Paired, play_contexts
from sim.kit.contract import Bot
from sim.stats.estimates import widest
from sim.stats.verdicts import Verdicts
from sim.studies.bots.ladder import SKILL
from sim.studies.seats.sides import EVEN, WINS

GAIN = Verdicts(under="does worse", within="does as well", over="does better")


def seated(context: StudyContext, bots: Sequence[Bot]) -> StudyContext:
    """With these bots, side by side in order."""
    return replace(context, bots=bots, fixed_seats=True)


def pairing_tables(context: StudyContext, bots: Sequence[Bot], plays: int) -> Tables:
    """On the deals of `simulate`, so that `replay` shows any of these games."""
    pairs = list(product(bots, repeat=2))
    conditions = {f"{a.name} v {b.name}": seated(context, [a, b]) for a, b in pairs}

    def half_width(paired: Paired) -> float:
        return widest(paired.mean(number, WINS) for number in range(len(pairs)))

    paired = play_contexts(replace(context, metrics=[WINS]), conditions, plays, half_width)
    pairings = (
        {"first": a.name, "second": b.name, **paired.mean(number, WINS).columns("win_share")}
        for number, (a, b) in enumerate(pairs)
    )
    names, sides = [bot.name for bot in bots], [side.name for side in context.setup.sides]
    return {
        "ladder": pd.DataFrame(_ladder(paired, names)),
        "ladder_by_side": pd.DataFrame(_by_side(paired, names, sides)),
        "pairings": pd.DataFrame(pairings),
    }


def _ladder(paired: Paired, names: Sequence[str]) -> Iterator[dict[str, object]]:
    """A bot's win share over both sides, so that an uneven game favours neither."""
    count, meetings = len(names), list(combinations(range(len(names)), 2))
    for meeting in meetings:
        for bot, other in (meeting, meeting[::-1]):
            share = paired.over_both_sides(bot * count + other, other * count + bot, WINS)
            yield (
                {"bot": names[bot], "opponent": names[other]}
                | share.columns("win_share")
                | SKILL.columns(share, EVEN, WIN_SHARE_THAT_MATTERS, len(meetings))
            )


def _by_side(
    paired: Paired, names: Sequence[str], sides: Sequence[str]
) -> Iterator[dict[str, object]]:
    """What a side gains by one bot in place of another, on average over all the opponents."""
    count, meetings = len(names), list(combinations(range(len(names)), 2))
    for (seat, side), (bot, other) in product(enumerate(sides), meetings):
        parts = {}
        for opponent, (own, sign) in product(range(count), ((bot, 1), (other, -1))):
            first, second = (opponent, own) if seat else (own, opponent)
            parts[first * count + second] = -sign if seat else sign
        gain = paired.total(parts, WINS).scaled(1 / count)
        yield (
            {"side": side, "bot": names[bot], "instead_of": names[other], **gain.columns("gain")}
            | GAIN.columns(gain, 0, WIN_SHARE_THAT_MATTERS, len(sides) * len(meetings))
        )
