"""Every estimate of the report, so that `diff` can compare two of them."""

from collections.abc import Iterator

from sim.commands.figures import AMOUNT, SHARE, Band, Figure
from sim.commands.runs import Basis

from .metrics import LEAD, SURVIVAL
from .questions import Question
from .topics import QUESTIONS

SCORE = Band(5)
"""A lead can lie on either side of zero, so it is judged in points: those of one marine."""
WHOSE_SURVIVAL = Basis(
    "survival of any squad at the table, and not of each",
    lambda run, row: (
        "surviv" not in row.get("of", "survival")
        or SURVIVAL.name in run.column("summary", "metric")
    ),
)
"""Reports from before `survival` was a metric counted the battles that any marine lived through."""


def _of_question(question: Question) -> Iterator[Figure]:
    for metric in question.metrics:
        band = SHARE if metric.kind == "share" else SCORE if metric is LEAD else AMOUNT
        words = f"“{metric.meaning}” for “{{condition}}”"
        same = [WHOSE_SURVIVAL] if metric is SURVIVAL else []
        yield Figure(question.name, metric.name, words, band, same)
    effect = "the effect of “{change}”"
    yield Figure(question.changes, "difference", effect, SHARE, [WHOSE_SURVIVAL], "verdict")


FIGURES = (
    Figure(
        "fare",
        "win_share",
        "the share of games won by “{side}”",
        SHARE,
        verdict="verdict",
        main=True,
    ),
    Figure("battle_endings", "share", "the share of games that end {ending}", SHARE),
    Figure("ship_spread", "mean", "the blips dealt by {source}", AMOUNT),
    *(
        Figure("ship_sizes", column, f"{words} with {{blips}} blips, by {{source}}", SHARE)
        for column, words in {
            "share": "the share of ships",
            "wins": "the marines' wins",
            "survival": "survival",
            "primary": "missions done",
        }.items()
    ),
    *(figure for question in QUESTIONS for figure in _of_question(question)),
)
