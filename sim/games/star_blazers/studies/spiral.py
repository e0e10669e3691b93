"""Do random discards turn one lost encounter into the next, until the first decides the game?"""

from collections.abc import Hashable, Sequence

import numpy as np
import pandas as pd

from sim.commands.topics import Draft, Topic
from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext, Tables, rule_value
from sim.experiment.teams import EVEN
from sim.games.star_blazers.options import MAX_TURNS
from sim.kit.contract import Outcomes
from sim.page.sections import Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import (
    MORE_GAMES,
    Row,
    key_figure,
    percent,
    quoted,
    rows,
    sentences,
    signed_points,
)
from sim.runner.designs import Batch
from sim.stats.estimates import SHARES
from sim.stats.tally import Floats, Tally
from sim.stats.verdicts import TOO_CLOSE, Verdicts

TOPIC, OPTION = "After a lost encounter", "random_discards"
IN_FORCE, OTHER = 0, 1
EVER, NEVER = "any turn", "never"
TURNS = {
    NEVER: (0, 0),
    "turn 1": (1, 1),
    "turn 2": (2, 2),
    "turns 3 to 4": (3, 4),
    "turns 5 to 8": (5, 8),
    "turn 9 or later": (9, MAX_TURNS),
    EVER: (1, MAX_TURNS),
}
SELDOM = 0.2
"""A first loss all but decides the game if the Star Force then wins less often than this."""
EFFECT = Verdicts(under="falls", within="much the same", over="rises")
STREAK, WIN_SHARE = "extra risk after a loss", "win share of the Star Force"


def spiral_tables(context: StudyContext, plays: int) -> Tables:
    has_discards = rule_value(context.setup, OPTION)
    setups = [context.setup, context.setup.changed({OPTION: not has_discards})]
    tally = context.runner.run(
        "spiral", context.usual_rosters("spiral"), range(plays), setups, _tally
    )
    on, off = (IN_FORCE, OTHER) if has_discards else (OTHER, IN_FORCE)
    first_losses = (
        {"first_loss": when}
        | tally.share(("games", when), "games").columns("share")
        | tally.share(("wins", when), ("games", when)).columns("win_share")
        for when in TURNS
    )
    risks = (
        {"discards": words}
        | tally.share(*_risk(rules, True)).columns("after_loss")
        | tally.share(*_risk(rules, False)).columns("otherwise")
        | tally.share(("wins", rules), "games").columns("win_share")
        for words, rules in (("with", on), ("without", off))
    )
    ratios = [_risk(rules, after) for rules in (on, off) for after in (True, False)]
    changes = {
        STREAK: tally.combine(ratios, [1, -1, -1, 1], SHARES),
        WIN_SHARE: tally.difference((("wins", on), "games"), (("wins", off), "games"), SHARES),
    }
    effects = (
        {"measure": measure, **change.columns("difference")}
        | EFFECT.columns(change, 0, WIN_SHARE_THAT_MATTERS, len(changes))
        for measure, change in changes.items()
    )
    return {
        "first_losses": pd.DataFrame(first_losses),
        "spiral": pd.DataFrame(risks),
        "discards": pd.DataFrame(effects),
    }


def _risk(rules: int, after_loss: bool) -> tuple[Hashable, Hashable]:
    return ("losses", rules, after_loss), ("turns", rules, after_loss)


def _tally(batch: Batch, played: Sequence[Outcomes]) -> Tally:
    wins, first = played[IN_FORCE].seats["win_share"][:, 0], played[IN_FORCE].games["first_loss"]
    totals: dict[Hashable, Floats] = {"games": np.ones(len(wins))}
    for when, (low, high) in TURNS.items():
        totals["games", when] = ((low <= first) & (first <= high)).astype(np.float64)
        totals["wins", when] = wins * totals["games", when]
    for rules, outcomes in enumerate(played):
        losses, turns = (outcomes.details[f"{n}_after_loss"] for n in ("losses", "chances"))
        others = outcomes.games["losses"] - losses, outcomes.details["encounter_phases"] - turns
        totals |= zip(_risk(rules, True), (losses, turns), strict=True)
        totals |= zip(_risk(rules, False), others, strict=True)
        totals["wins", rules] = outcomes.seats["win_share"][:, 0]
    return Tally.of({name: batch.by_deal(each) for name, each in totals.items()})


def spiral_chapter(tables: Tables) -> Chapter:
    chart = chart_of(
        "dots",
        "first_losses",
        "first_loss",
        "win_share",
        "Win share of the Star Force",
        title="The Star Force's wins, by when it first loses an encounter",
    ).around(EVEN, WIN_SHARE_THAT_MATTERS, "Even")
    views = (
        View(
            "first_losses",
            ("first_loss", "share", "win_share"),
            "The share of games, and how many of them the Star Force wins",
            dict.fromkeys(("share", "win_share"), "percent"),
        ),
        View(
            "spiral",
            ("discards", "after_loss", "otherwise", "win_share"),
            "The chance of losing an encounter in a turn, by the turn before",
            dict.fromkeys(("after_loss", "otherwise", "win_share"), "percent"),
        ),
        View(
            "discards",
            ("measure", "difference", "verdict"),
            "What the discards change, in points",
            {"difference": "signed points"},
        ),
    )
    method = (
        f"The same deals were played with {OPTION} on and off. Losses can bunch for other reasons, "
        "so only the change in the extra risk after a loss is put down to the discards. The table "
        "of first losses describes games, and shows no cause: an early loss goes with a poor hand."
    )
    return Chapter(Section(TOPIC, _finding(tables), method, (chart,), views), tables)


def _finding(tables: Tables) -> Finding:
    by_turn = {row["first_loss"]: row for row in rows(tables["first_losses"])}
    ever, risk = by_turn[EVER], rows(tables["spiral"])[0]
    streak, wins = rows(tables["discards"])
    if ever["share"] == 0:
        detail = "So these games can show no spiral."
        return Finding("The Star Force lost no encounter", detail, Concern.NOTE)
    cause = {
        EFFECT.over: "Random discards make one loss lead to the next",
        TOO_CLOSE: f"Whether random discards make one loss lead to the next is {TOO_CLOSE}",
    }.get(streak["verdict"], "Random discards do not make one loss lead to the next")
    concern = Concern.OPEN if streak["verdict"] == TOO_CLOSE else Concern.NOTE
    outlook = ""
    if ever["win_share_high"] < SELDOM:
        outlook = "; the Star Force seldom wins after its first"
        concern = Concern.ACT if streak["verdict"] == EFFECT.over else concern
    elif ever["win_share_low"] > SELDOM:
        outlook = "; the first loss does not decide the game"
    detail = sentences(
        f"The Star Force loses an encounter in {quoted(ever, 'share', percent)} of games, and "
        f"wins {quoted(ever, 'win_share', percent)} of those.",
        _if_known("With no such loss, it wins {}.", by_turn[NEVER], "win_share"),
        _if_known("With discards, {} of the turns after a loss bring another.", risk, "after_loss"),
        _if_known("Of other turns, {} bring a loss.", risk, "otherwise"),
        f"The discards change that gap by {quoted(streak, 'difference', signed_points, 'points')}."
        if pd.notna(streak["difference"])
        else "",
        f"They change its win share by {quoted(wins, 'difference', signed_points, 'points')}.",
        MORE_GAMES if concern == Concern.OPEN else "",
    )
    figure = key_figure("win share of the Star Force after a loss", ever, "win_share")
    return Finding(cause + outlook, detail, concern, figure)


def _if_known(words: str, row: Row, column: str) -> str:
    return "" if pd.isna(row[column]) else words.format(quoted(row, column, percent))


def _write(draft: Draft) -> list[Chapter]:
    return [spiral_chapter(spiral_tables(draft.context, draft.plays_for(2)))]


SPIRAL = Topic(TOPIC, _write, 40_000)
