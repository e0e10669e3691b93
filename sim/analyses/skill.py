"""Skill and abilities: the whole of the `bots` command, and the part of it that a report has."""

from collections.abc import Sequence
from itertools import combinations

from sim.analyses.report.draft import Draft, Topic, if_slow
from sim.core.fleets import Fleet
from sim.reporting.chapters.abilities import abilities_chapter, slow_abilities_chapter
from sim.reporting.chapters.ladder import ladder_chapter
from sim.reporting.chapters.sources import sources_chapter
from sim.reporting.sections import Chapter
from sim.runner.pace import default_plays
from sim.runner.single import Plan
from sim.studies.abilities import ability_duels, ability_tables
from sim.studies.bench import Bench
from sim.studies.duels import Duel, duel_design, play_duel
from sim.studies.ladder import Meeting, ladder_duels, ladder_tables
from sim.studies.sources import sources_table

COMMAND, REPORT = "bots", "skill"
"""How their studies' names begin. They seat different numbers, so a replay must tell them apart."""
PAIR_PLAYS = 10_000
ABILITY_PLAYS = 20_000


def write_skill(
    bench: Bench, fleets: Sequence[Fleet], plays: int | None, abilities: bool | None
) -> list[Chapter]:
    meetings = [
        Meeting(duel, play_duel(bench, duel, plays or default_plays(duel.bots, PAIR_PLAYS)))
        for duel in _every_pair(bench, fleets)
    ]
    chapters = [ladder_chapter(ladder_tables(meetings, bench.setup), bench.setup, fleets)]
    if sources := sources_table(meetings):
        chapters.append(sources_chapter(sources, bench.setup))
    duels = ability_duels(COMMAND, bench, fleets)
    if not duels or abilities is False:
        return chapters
    if bench.bots[0].seconds and not abilities:
        return [*chapters, slow_abilities_chapter(bench.bots[0])]
    tables = ability_tables(bench, duels, plays or default_plays(duels[0].bots, ABILITY_PLAYS))
    return [*chapters, abilities_chapter(tables, bench.setup, fleets)]


def skill_plans(bench: Bench, fleets: Sequence[Fleet]) -> list[Plan]:
    """Everything that `write_skill` can play."""
    return _plans(bench, [*_every_pair(bench, fleets), *ability_duels(COMMAND, bench, fleets)])


def _every_pair(bench: Bench, fleets: Sequence[Fleet]) -> list[Duel]:
    return ladder_duels(COMMAND, combinations(bench.bots, 2), fleets)


def _plans(bench: Bench, duels: Sequence[Duel]) -> list[Plan]:
    return [Plan(duel.study, duel_design(bench, duel), [bench.setup]) for duel in duels]


def _report_pairs(bench: Bench) -> list[Duel]:
    """The report's bot against each fast one of the game's ladder."""
    bot, ladder = bench.bots[0], map(bench.setup.bot, bench.runner.game.ladder)
    rivals = (rival for rival in ladder if rival.name != bot.name and not rival.seconds)
    return ladder_duels(REPORT, ((bot, rival) for rival in rivals))


def _report_bans(bench: Bench) -> list[Duel]:
    return ability_duels(REPORT, bench)


def _report_ladder(draft: Draft) -> list[Chapter]:
    bench, duels = draft.bench, _report_pairs(draft.bench)
    plays = draft.plays_for(len(duels))
    meetings = [Meeting(duel, play_duel(bench, duel, plays)) for duel in duels]
    return [ladder_chapter(ladder_tables(meetings, bench.setup), bench.setup, ())]


def _report_abilities(draft: Draft) -> list[Chapter]:
    bench, duels = draft.bench, _report_bans(draft.bench)
    tables = ability_tables(bench, duels, draft.plays_for(len(duels)))
    return [abilities_chapter(tables, bench.setup, ())]


SKILL = Topic(
    "Skill",
    _report_ladder,
    6000,
    why_not=lambda bench: "This game has no other fast bot." * (not _report_pairs(bench)),
    plans=lambda bench: _plans(bench, _report_pairs(bench)),
)
ABILITIES = Topic(
    "Abilities",
    _report_abilities,
    30_000,
    why_not=lambda bench: if_slow(bench) or "This game names none." * (not bench.setup.abilities),
    plans=lambda bench: _plans(bench, _report_bans(bench)),
)
