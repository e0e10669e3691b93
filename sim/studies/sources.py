"""Where do each bot's credits come from?"""

from collections import defaultdict
from collections.abc import Sequence

import pandas as pd

from sim.stats.estimates import Estimate, average
from sim.studies.bench import Tables
from sim.studies.duels import SOURCE, Record, sources_in
from sim.studies.ladder import Meeting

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
    table = pd.DataFrame(
        {"bot": bot} | _row(own, source, len(records) * len(sources))
        for bot, own in records.items()
        for source in sources
    )
    largest = table["share"].abs().groupby(table["source"]).transform("max")
    return {"sources": table.assign(major=largest >= SHARE_THAT_MATTERS)}


def _mean(records: Sequence[Record], source: str, over: str) -> Estimate:
    return average([record.mean(SOURCE + source, over) for record in records])


def _row(records: Sequence[Record], source: str, comparisons: int) -> dict[str, object]:
    share = _mean(records, source, "earned")
    low, high = share.interval(comparisons)
    return {
        "source": source,
        **_mean(records, source, "games").columns("credits"),
        **share.columns("share"),
        "corrected_from": low,
        "corrected_to": high,
    }
