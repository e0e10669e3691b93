"""How often is a card played beside the partner that its text names?"""

from collections.abc import Sequence
from functools import partial

import pandas as pd

from sim.commands.topics import experiment_topic
from sim.experiment.context import StudyContext
from sim.experiment.experiment import Experiment
from sim.experiment.metrics import Counts, Totals
from sim.experiment.results import Results
from sim.kit.contract import Setup
from sim.kit.plays import Outcomes
from sim.page.sections import Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import Row, counted, finding_of, percent, rows, sentences
from sim.stats.estimates import Estimate
from sim.stats.verdicts import TOO_CLOSE, Verdicts

from ..effects import PARTNERED, Effect
from ..game import StarBlazersSetup
from ..rules.state import WORD

TOPIC = "Combinations"
RARE_UNDER, COMMON_OVER = 0.1, 0.3
OCCASIONAL = (COMMON_OVER + RARE_UNDER) / 2, (COMMON_OVER - RARE_UNDER) / 2
"""The centre of the band between them, and its margin."""
HOW_OFTEN = Verdicts(under="rare", within="occasional", over="common")
GROUPS = {"named": "Cards that name a partner", "only_boosts": "Other cards, which boost a kind"}
IN_WORDS = {
    "boost": "+{amount} Force for each “{tags}” card beside it",
    "with": "+{amount} Force beside “{tags}”",
    "needs": "can be played only beside “{tags}”",
    "joins": "can join “{tags}” as a second Unique card",
}


def combining_cards(setup: Setup) -> dict[int, dict[str, object]]:
    """By row of the card table. A combination is `named` unless it is only a boost."""
    assert isinstance(setup, StarBlazersSetup)
    return {
        row: {
            "card": card.name,
            "side": setup.sides[card.seat].name,
            "effects": "; ".join(map(str, effects)),
            "in_words": "; ".join(map(_in_words, effects)),
            "named": any(effect.verb != "boost" for effect in effects),
        }
        for row, card in enumerate(setup.cards)
        if card.copies and (effects := [each for each in card.effects if each.verb in PARTNERED])
    }


def _in_words(effect: Effect) -> str:
    tags = "” or “".join(tag.replace("-", " ") for tag in effect.tags)
    return IN_WORDS[effect.verb].format(amount=effect.amount, tags=tags)


def _experiment(context: StudyContext) -> Experiment:
    counts = Counts.by_play(partial(_counts, list(combining_cards(context.setup))))
    return Experiment({TOPIC: context.condition("combinations", "combinations")}, [counts])


def _counts(cards: Sequence[int], outcomes: Outcomes) -> Totals:
    return {
        (name, row): outcomes.details[name][:, row // WORD] >> row % WORD & 1
        for name in ("fought", "combined")
        for row in cards
    }


def _chapter(context: StudyContext, results: Results) -> Chapter:
    cards, tally = combining_cards(context.setup), results.tally()
    table = pd.DataFrame(
        card
        | _played(tally.share(("fought", row), "games"), len(cards))
        | (share := tally.share(("combined", row), "games")).columns("share")
        | HOW_OFTEN.columns(share, *OCCASIONAL, len(cards))
        for row, card in cards.items()
    ).sort_values("share", ascending=False, kind="stable", ignore_index=True)
    every = rows(table)
    named = [row for row in every if row["named"]]
    chart = chart_of(
        "dots",
        "combinations",
        "card",
        "share",
        "Share of games",
        title="Games in which a card meets the partner that it names",
        where="named" if named else "",
    ).around(*OCCASIONAL, f"Occasional: {RARE_UNDER:.0%} to {COMMON_OVER:.0%} of games")
    table = table.assign(only_boosts=~table["named"])
    views = tuple(
        View(
            "combinations",
            ("card", "side", "in_words", "played", "share", "verdict"),
            f"{cards_that}: how often each is played at all, and beside a partner",
            dict.fromkeys(("played", "share"), "percent"),
            where=where,
            headings={"in_words": "What it does", "share": "Beside a partner"},
        )
        for where, cards_that in GROUPS.items()
        if table[where].any()
    )
    method = (
        "A card meets its partner when the two are played in one encounter, even if either is then "
        "cancelled. Some cards boost a whole kind of card, such as heroes or guns. “The rules "
        "used” gives each card's kinds. Players who hold cards back for a partner would see them "
        "meet more often."
    )
    finding = _finding(named or every, "card combination" if named else "boost")
    return Chapter(Section(TOPIC, finding, method, (chart,), views), {"combinations": table})


def _played(share: Estimate, cards: int) -> dict[str, float]:
    """With as wide a margin as the column beside it, which is the same figure for some cards."""
    low, high = share.interval(cards)
    return {"played": share.value, "played_low": low, "played_high": high}


def _finding(cards: list[Row], kind: str) -> Finding:
    rare, unsure = (sum(row["verdict"] == v for row in cards) for v in (HOW_OFTEN.under, TOO_CLOSE))
    headline = f"{rare} of {counted(len(cards), kind)} {'is' if rare == 1 else 'are'} rarely seen"
    headline = headline if rare else f"No {kind} is clearly rare"
    concern = Concern.OPEN if 2 * unsure > len(cards) else Concern.NOTE
    most, least = cards[0], cards[-1]
    detail = sentences(
        "Some cards do more when they are played beside a partner.",
        f"Rare means that this happens in under {RARE_UNDER:.0%} of games, common in over "
        f"{COMMON_OVER:.0%}, and occasional in between.",
        f"It happens most to {_told(most)}.",
        f"It happens least to {_told(least)}." if least is not most else "",
        f"For {counted(unsure, 'card')}, how often is {TOO_CLOSE}." if unsure else "",
    )
    figure = most.key_figure(f"games in which {most['card']} combines", "share")
    return finding_of(headline, detail, concern, figure)


def _told(row: Row) -> str:
    return f"“{row['card']}”, in {row.quoted('share', percent)} of games"


def _why_not(context: StudyContext) -> str:
    return (
        "No card in these decks looks for a partner." if not combining_cards(context.setup) else ""
    )


COMBINATIONS = experiment_topic(TOPIC, _experiment, _chapter, 20_000, why_not=_why_not)
