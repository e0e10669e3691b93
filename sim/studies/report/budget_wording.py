"""What to say of how a report spent its games."""

from collections.abc import Mapping

import pandas as pd

from sim.page.sections import Chapter, Section, View
from sim.page.wording import counted, sentences, whole_percent

PASSED_ON = (
    "Each study took its share of what was left, rounded up so that every fleet had every seat.",
    "each study played as its own command would",
)
FIXED = (
    "Rules that take longer to play got fewer games. Those that several studies need were played "
    "once, and count for the first.",
    "each set of rules was played that often, or less for campaigns and second trials",
)


def budget_chapter(
    spending: pd.DataFrame, budget: int | None, left_out: Mapping[str, str], fixed: bool = False
) -> Chapter:
    """`spending` has the studies in the order played. `left_out` gives a reason for each.

    Shares are `fixed` where games differ too much in length for one study to pass any to the next.
    """
    spent = int(spending["games"].sum())
    first = int(spending["games"][spending["for_verdict"]].sum())
    shared, alone = FIXED if fixed else PASSED_ON
    allowed = (
        f"The budget was {counted(budget, 'game')}, and {spent:,} were played. {shared}"
        if budget
        else f"With -n there was no budget: {alone}, {counted(spent, 'game')} in all."
    )
    method = sentences(
        allowed,
        f"The studies behind the verdict came first, and had "
        f"{whole_percent(first / spent)} of them.",
        "Four times the --budget halves every interval." if budget else "",
        *(f"“{study}” was left out. {why}" for study, why in left_out.items()),
    )
    view = View("budget", ("study", "games", "for_verdict"), headings={"for_verdict": "In verdict"})
    return Chapter(
        Section("The budget of games", None, method, views=(view,)), {"budget": spending}
    )
