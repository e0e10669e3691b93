"""What to say of how a report spent its games."""

from collections.abc import Mapping

import pandas as pd

from sim.page.sections import Chapter, Section, View
from sim.page.wording import counted, sentences, whole_percent

PASSED_ON = (
    "Each question took its share of what was left.",
    "each question got as many games as its own command would give it",
)
FIXED = (
    "Rules that take longer to play got fewer games. Games that several questions need were played "
    "once, and count for the first.",
    "each set of rules was played that often, or less for campaigns and second tests",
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
        f"The report aimed at about {counted(budget, 'game')}, and played {spent:,}. {shared}"
        if budget
        else f"With -n there was no limit on the total: {alone}, {counted(spent, 'game')} in all."
    )
    method = sentences(
        allowed,
        f"The questions at the top of the page were played first, and had "
        f"{whole_percent(first / spent)} of them.",
        "Four times as many games (--budget) halve every margin of error." if budget else "",
        *(f"“{study}” was left out. {why}" for study, why in left_out.items()),
    )
    view = View(
        "budget",
        ("study", "games", "for_verdict"),
        headings={"study": "Question", "for_verdict": "For the top of the page"},
    )
    return Chapter(
        Section("How many games each question got", None, method, views=(view,)),
        {"budget": spending},
    )
