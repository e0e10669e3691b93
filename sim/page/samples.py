"""What to say of the games that were played, above all those that never finished."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

import pandas as pd

from sim.page.sections import Chapter, Concern, Finding, Section, View
from sim.page.wording import counted, listed, percent, sentences, some_of
from sim.runner.batches import Sample

SAMPLES = "samples"
CAPPED_THAT_MATTERS = 0.001
MOST_SHOWN, MOST_PLAYERS = 20, 4


def games_played(meta: Mapping[str, Any]) -> str:
    """The sentence that says who played, and how much."""
    # A report looks at other tables too, but its verdict is for one.
    is_report, names = meta["command"] == "report", meta.get("bot_names", {})
    sizes = listed(map(str, [meta["players"]] if is_report else meta["table_sizes"]))
    players = [names.get(bot, bot) for bot in meta["bots"]]
    style = f"in the style of {listed(players)}"
    if len(players) > (1 if is_report else MOST_PLAYERS):
        style = f"mostly in the style of {players[0]}"
    table = f"{sizes} player{'' if sizes == '1' else 's'}"
    return sentences(
        f"A computer played {counted(meta['plays'], 'game')}, {style}.",
        f"{'The main' if is_report else 'The'} findings are for {table}.",
        f"Our limit on rounds cut off {meta['capped']:,} unfinished." if meta["capped"] else "",
    )


def samples_chapter(samples: Sequence[Sample], *, keeps_luck: bool = False) -> Chapter:
    games = sum(sample.games for sample in samples)
    capped = sum(sample.capped for sample in samples)
    finding = None
    if capped > CAPPED_THAT_MATTERS * games:
        finding = Finding(
            f"{capped:,} of {games:,} games did not finish",
            f"These {percent(capped / games)} were cut off at our limit on rounds, and scored as "
            f"they stood. They are in {_figures(samples)}, and make games look shorter than they "
            "are. Raise 'round_cap', or look for what stalls the game.",
            Concern.ACT,
            is_remark=True,
        )
    method = (
        "A deal is one shuffle of the game: its set-up, its deck and its dice rolls. Games on the "
        "same deal are alike, so each margin of error counts deals, not games."
    )
    if keeps_luck:
        method += (
            " We also count how lucky each player's rolls and blips were, and allow for that in "
            "the averages. Good and bad luck cancel in the long run, so this only narrows the "
            "margins of error."
        )
    columns, headings = ("study", "games", "deals", "capped"), {"study": "Our label for them"}
    view = View(SAMPLES, columns, most_rows=MOST_SHOWN, headings=headings)
    section = Section("Games played", finding, method, views=(view,))
    return Chapter(section, {SAMPLES: pd.DataFrame(map(asdict, samples))})


def _figures(samples: Sequence[Sample]) -> str:
    """A study of other rules, such as more blips, may be the only one with capped games."""
    studies = [sample.study for sample in samples if sample.capped]
    return "every figure" if len(studies) == len(samples) else f"the figures for {some_of(studies)}"
