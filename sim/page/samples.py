"""What to say of the games that were played, above all those that never finished."""

from collections.abc import Sequence
from dataclasses import asdict

import pandas as pd

from sim.page.sections import Chapter, Concern, Finding, Section, View
from sim.page.wording import percent, some_of
from sim.runner.batches import Sample

SAMPLES = "samples"
CAPPED_THAT_MATTERS = 0.001
MOST_SHOWN = 20


def samples_chapter(samples: Sequence[Sample], *, keeps_luck: bool = False) -> Chapter:
    games = sum(sample.games for sample in samples)
    capped = sum(sample.capped for sample in samples)
    finding = None
    if capped > CAPPED_THAT_MATTERS * games:
        finding = Finding(
            f"{capped:,} of {games:,} games did not finish",
            f"These {percent(capped / games)} reached the round cap and were scored as they stood. "
            f"They are in {_figures(samples)}, and make games look shorter than they are. Raise "
            "'round_cap', or look for what stalls the game.",
            Concern.ACT,
        )
    method = (
        "A deal is one table, deck and run of dice. Games on the same deal are alike, so every "
        "interval counts deals, not games. A capped game is one that the round cap cut off."
    )
    if keeps_luck:
        method += (
            " Where it helps, the luck of the dice and the blips is taken off the wins and other "
            "averages. That luck averages zero, so this only makes the intervals narrower."
        )
    view = View(SAMPLES, ("study", "games", "deals", "capped"), most_rows=MOST_SHOWN)
    section = Section("Games played", finding, method, views=(view,))
    return Chapter(section, {SAMPLES: pd.DataFrame(map(asdict, samples))})


def _figures(samples: Sequence[Sample]) -> str:
    """A study of other rules, such as more blips, may be the only one with capped games."""
    studies = [sample.study for sample in samples if sample.capped]
    return "every figure" if len(studies) == len(samples) else f"the figures for {some_of(studies)}"
