"""What to say of how a report spent its games."""

from collections.abc import Mapping

import pandas as pd

from sim.reporting.sections import Chapter, Section, View
from sim.reporting.wording import counted, sentences


def budget_chapter(
    spending: pd.DataFrame, budget: int | None, left_out: Mapping[str, str]
) -> Chapter:
    """`spending` has the studies in the order played. `left_out` gives a reason for each."""
    spent = int(spending["games"].sum())
    first = int(spending["games"][spending["for_verdict"]].sum())
    allowed = (
        f"The budget was {counted(budget, 'game')}, and {spent:,} were played. Each study took its "
        "share of what was left, rounded up so that every fleet had every seat."
        if budget
        else f"With -n there was no budget: each study played as its own command would, "
        f"{counted(spent, 'game')} in all."
    )
    method = sentences(
        allowed,
        f"The studies behind the verdict came first, and had {first / spent:.0%} of them.",
        "Four times the --budget halves every interval." * bool(budget),
        *(f"“{study}” was left out. {why}" for study, why in left_out.items()),
    )
    view = View("budget", ("study", "games", "for_verdict"), headings={"for_verdict": "In verdict"})
    return Chapter(
        Section("The budget of games", None, method, views=(view,)), {"budget": spending}
    )
