"""Where do each bot's credits come from?"""

from collections import defaultdict
from collections.abc import Sequence

import pandas as pd

from sim.experiment.context import Tables
from sim.stats.estimates import ANY, Estimate, Interval, average
from sim.studies.bots.duels import SOURCE, Record, sources_in
from sim.studies.bots.ladder import Meeting

SHARE_THAT_MATTERS = 0.02


def sources_table(meetings: Sequence[Meeting]) -> Tables:
    """A row for each bot and each source that paid or cost anyone. Opponents weigh the same."""
    records: dict[str, list[Record]] = defaultdict(list)
    for duel, tally in meetings:
        for side, bot in enumerate(duel.bots):
            records[bot.name].append(Record(tally, side))
    sizes = {
        source: max(abs(_mean(own, source, "games").value) for own in records.values())
        for source in sources_in(meetings[0].tally)
    }
    sources = sorted(filter(sizes.get, sizes), key=lambda source: -sizes[source])
    if not sources:
        return {}
    everyone = [record for own in records.values() for record in own]
    table = pd.DataFrame(
        {"bot": bot} | _row(own, source, _extent(everyone, source), len(records) * len(sources))
        for bot, own in records.items()
        for source in sources
    )
    largest = table["share"].abs().groupby(table["source"]).transform("max")
    return {"sources": table.assign(major=largest >= SHARE_THAT_MATTERS)}


def _extent(records: Sequence[Record], source: str) -> Interval:
    """Some sources only pay and some only cost, which one bot's games may be too few to show."""
    lows, highs = zip(*(record.extent(SOURCE + source) for record in records), strict=True)
    return Interval(min(lows), max(highs))


def _mean(records: Sequence[Record], source: str, over: str, within: Interval = ANY) -> Estimate:
    return average([record.mean(SOURCE + source, over, within) for record in records])


def _row(
    records: Sequence[Record], source: str, within: Interval, comparisons: int
) -> dict[str, object]:
    share = _mean(records, source, "earned", Interval(within.low, min(within.high, 1.0)))
    low, high = share.interval(comparisons)
    return {
        "source": source,
        **_mean(records, source, "games", within).columns("credits"),
        **share.columns("share"),
        "corrected_from": low,
        "corrected_to": high,
    }
