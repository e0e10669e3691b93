"""The chapters of a game of two sides: for `values` and `bots`, and as topics of its report."""

from collections.abc import Sequence
from dataclasses import replace

from sim.commands.topics import Draft, Point, Topic
from sim.experiment.context import StudyContext
from sim.kit.contract import Bot
from sim.page.sections import Advice, Chapter
from sim.page.wording import rows
from sim.studies.bots.pairings import pairing_tables
from sim.studies.bots.pairings_wording import bans_chapter, pairings_chapter
from sim.studies.bots.side_abilities import ban_conditions, ban_tables
from sim.studies.seats.claims import balance_claims
from sim.studies.seats.sides import SIDE, side_balance
from sim.studies.seats.sides_wording import TOPIC, balance_chapter, size_of_lead
from sim.studies.values.leave_one_out import leave_one_out_tables
from sim.studies.values.leave_one_out_wording import leave_one_out_chapter

VALUES_PLAYS, ABILITY_PLAYS = 600_000, 20_000


def write_values(context: StudyContext, plays: int) -> list[Chapter]:
    """The abilities get a share of the games, since one run measures all of the pieces."""
    return [
        *_pieces(context, plays),
        *_abilities(context, max(1, plays * ABILITY_PLAYS // VALUES_PLAYS)),
    ]


def write_skill(context: StudyContext, plays: int, abilities: bool) -> list[Chapter]:
    chapters = _pairings(context, context.bots, plays)
    return chapters + _abilities(context, plays) if abilities else chapters


def _pieces(context: StudyContext, plays: int) -> list[Chapter]:
    return [
        leave_one_out_chapter(leave_one_out_tables(context, plays), context.runner.game.words.unit)
    ]


def _abilities(context: StudyContext, plays: int) -> list[Chapter]:
    if not context.setup.abilities:
        return []
    return [bans_chapter(ban_tables(context, plays), context.bots[0].name)]


def _pairings(context: StudyContext, bots: Sequence[Bot], plays: int) -> list[Chapter]:
    return [pairings_chapter(pairing_tables(context, bots, plays), context.setup)]


def _report_skill(draft: Draft) -> list[Chapter]:
    context, bot = draft.context, draft.context.bots[0]
    others = (name for name in context.runner.game.ladder if name != bot.name)
    bots = [bot, *map(context.setup.bot, others)]
    return _pairings(context, bots, draft.plays_for(len(bots) ** 2))


def _report_balance(draft: Draft) -> list[Chapter]:
    context = replace(draft.context, precision=draft.precision)
    return [balance_chapter(side_balance(context, draft.plays_for(1)))]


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
PIECES = Topic("Values", lambda draft: _pieces(draft.context, draft.plays_for(1)), 400_000)
ABILITIES = Topic(
    "Abilities",
    lambda draft: _abilities(draft.context, draft.plays_for(ban_conditions(draft.context.setup))),
    180_000,
    why_not=lambda context: "This game names none." if not context.setup.abilities else "",
)
SKILL = Topic("Skill", _report_skill, 60_000)
