"""The chapters of a game of two sides: for `values` and `bots`, and as topics of its report."""

from collections.abc import Sequence
from dataclasses import replace

from sim.analyses.report.draft import Draft, Point, Topic
from sim.core.contract import Bot
from sim.reporting.chapters.sided.balance import TOPIC, balance_chapter, size_of_lead
from sim.reporting.chapters.sided.skill import bans_chapter, pairings_chapter
from sim.reporting.chapters.sided.values import knockouts_chapter
from sim.reporting.sections import Advice, Chapter
from sim.reporting.wording import rows
from sim.studies.bench import Bench
from sim.studies.sided.balance import SIDE, side_balance
from sim.studies.sided.bans import ban_conditions, ban_tables
from sim.studies.sided.claims import balance_claims
from sim.studies.sided.knockouts import knockout_tables
from sim.studies.sided.pairings import pairing_tables

VALUES_PLAYS, ABILITY_PLAYS = 600_000, 20_000


def write_values(bench: Bench, plays: int) -> list[Chapter]:
    """The abilities get a share of the games, since one run measures all of the pieces."""
    return [
        *_pieces(bench, plays),
        *_abilities(bench, max(1, plays * ABILITY_PLAYS // VALUES_PLAYS)),
    ]


def write_skill(bench: Bench, plays: int, abilities: bool) -> list[Chapter]:
    chapters = _pairings(bench, bench.bots, plays)
    return chapters + _abilities(bench, plays) if abilities else chapters


def _pieces(bench: Bench, plays: int) -> list[Chapter]:
    return [knockouts_chapter(knockout_tables(bench, plays), bench.runner.game.unit_name)]


def _abilities(bench: Bench, plays: int) -> list[Chapter]:
    if not bench.setup.abilities:
        return []
    return [bans_chapter(ban_tables(bench, plays), bench.bots[0].name)]


def _pairings(bench: Bench, bots: Sequence[Bot], plays: int) -> list[Chapter]:
    return [pairings_chapter(pairing_tables(bench, bots, plays), bench.setup)]


def _report_skill(draft: Draft) -> list[Chapter]:
    bench, bot = draft.bench, draft.bench.bots[0]
    others = (name for name in bench.runner.game.ladder if name != bot.name)
    bots = [bot, *map(bench.setup.bot, others)]
    return _pairings(bench, bots, draft.plays_for(len(bots) ** 2))


def _report_balance(draft: Draft) -> list[Chapter]:
    bench = replace(draft.bench, precision=draft.precision)
    return [balance_chapter(side_balance(bench, draft.plays_for(1)))]


def balance_point(draft: Draft) -> Point:
    sides = draft.tables["sides"]
    ahead = max(rows(sides), key=lambda side: side["win_share"])
    suggestion = {
        SIDE.over: draft.cures.get(TOPIC, "Use sweep to find a setting that evens the sides."),
        SIDE.within: "No change.",
    }.get(ahead["verdict"], "No change yet. Play more games first.")
    advice = Advice(draft.finding(TOPIC).headline, size_of_lead(ahead), suggestion)
    return Point(TOPIC, advice, balance_claims(sides))


BALANCE = Topic("Which side wins", _report_balance, 60_000, True, balance_point)
PIECES = Topic("Values", lambda draft: _pieces(draft.bench, draft.plays_for(1)), 400_000)
ABILITIES = Topic(
    "Abilities",
    lambda draft: _abilities(draft.bench, draft.plays_for(ban_conditions(draft.bench.setup))),
    180_000,
    why_not=lambda bench: "This game names none." * (not bench.setup.abilities),
)
SKILL = Topic("Skill", _report_skill, 60_000)
