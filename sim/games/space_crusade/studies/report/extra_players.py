"""Do 64 points for each extra player hold the marines' chances steady? Would fewer?"""

from collections.abc import Sequence

from sim.commands.topics import NO_CHANGE, UNSETTLED
from sim.kit.contract import Setup
from sim.page.sections import Concern
from sim.page.wording import number, sentences
from sim.stats.verdicts import TOO_CLOSE

from .conditions import Changes, open_battle
from .evidence import AS_HARD, EASIER, HARDER, Evidence
from .mixes import Mix, fair_share, mixes_of
from .questions import Answer, Plan, Question

BIG_TABLES = (5, 4)
TWO, THREE = "2 players", "3 players"


def big_table(players: int, mix: Mix) -> str:
    return f"{players} players, {mix.points} points"


def big_tables(mix: Mix) -> dict[str, Changes]:
    return {big_table(n, mix): open_battle(n, extra_blips=mix.aliens) for n in sorted(BIG_TABLES)}


def compare_mixes(plan: Plan, change: str, mix: Mix, other: Mix) -> None:
    """Over both of the tables that have extra players."""
    label = f"{mix.points} points in place of {other.points}"
    subject = f"Adding {mix.points} points of aliens for each extra player, not {other.points},"
    plan.compare(change, subject, [*big_tables(other)], [*big_tables(mix)], label)


def _plan(setup: Setup) -> Plan:
    usual, *others = mixes = mixes_of(setup)
    plan = Plan(setup, {TWO: open_battle(2), THREE: open_battle(3)})
    for mix in mixes:
        plan.add(big_tables(mix))
        for players in sorted(BIG_TABLES):
            name = big_table(players, mix)
            at = "" if mix == usual else f", at {mix.points} points of aliens for each extra one,"
            subject = f"Going from 3 players to {players}{at}"
            plan.compare(name, subject, [THREE], [name], f"From 3 to {name}")
    for mix in others:
        compare_mixes(plan, str(mix.points), mix, usual)
    plan.compare(THREE, "Going from 2 players to 3", [TWO], [THREE], "From 2 to 3 players")
    plan.pictured = [TWO, *big_tables(usual)]
    named = "; ".join(f"{mix.points} points buy {mix.aliens}" for mix in mixes)
    plan.note = (
        f"The pile of blips is meant for three players, and a third of it costs "
        f"{number(float(fair_share(setup)))} points. The first of these groups is the one that the "
        "rules now add. The others are as near to their cost, and then to the make-up of the pile, "
        f"as whole aliens allow: {named}."
    )
    return plan


def _is_steady(found: Evidence, mix: Mix) -> bool:
    return all(found.hardness(name).verdict == AS_HARD for name in big_tables(mix))


def _suggestion(found: Evidence, verdict: str, usual: Mix, others: Sequence[Mix]) -> str:
    start = "In open battles, for each player beyond three,"
    if steady := next((mix for mix in others if _is_steady(found, mix)), None):
        return f"{start} add {steady.aliens}, which cost {steady.points} points (extra_blips)."
    amount = {EASIER: "more than", HARDER: "less than"}.get(verdict, "more or less than")
    present = f"the present {usual.points} points' worth of aliens"
    return f"{start} try adding {amount} {present} (extra_blips)."


def _judge(found: Evidence) -> Answer:
    usual, *others = mixes_of(found.setup)
    allowance = f"{usual.points} points of aliens for each extra player"
    by_players = {n: found.hardness(big_table(n, usual)) for n in BIG_TABLES}
    players = next((n for n in BIG_TABLES if by_players[n].is_change), BIG_TABLES[0])
    hardness = by_players[players]
    rest = (big_table(n, usual) for n in BIG_TABLES if n != players)
    remark = found.in_brief(*rest, *(str(mix.points) for mix in others))
    if _is_steady(found, usual):
        sure = [key for each in by_players.values() for key in each.rests_on]
        headline = f"Adding {allowance} keeps an open battle steady"
        return Answer(headline, Concern.FINE, NO_CHANGE, hardness.keys, sure, remark)
    if not hardness.is_change:
        headline = f"Whether extra players make an open battle easier or harder is {TOO_CLOSE}"
        return Answer(headline, Concern.OPEN, UNSETTLED, hardness.keys, (), remark)
    if not any(_is_steady(found, mix) for mix in others):
        remark = sentences(remark, "No amount that we tried surely keeps the battle steady.")
    suggestion = _suggestion(found, hardness.verdict, usual, others)
    headline = hardness.headline("squads", f"with {players} players", "with 3", "in open battles,")
    return Answer(headline, Concern.ACT, suggestion, hardness.keys, hardness.rests_on, remark)


EXTRA_PLAYERS = Question(
    "extra_players",
    "Aliens for each extra player",
    "Open battles were played by 2 to 5 squads. Each player beyond three brings extra blips and as "
    "many reinforcements, and the points in the tables are what those blips' aliens cost. With "
    "four or five players the ship has six boards, not four. We call the battle steady if a squad "
    "survives, and the mission is done, as often as with three squads, and the marines' chance to "
    "win does not clearly move.",
    _plan,
    _judge,
    watch="Is there enough danger for this many players?",
    background="Each player beyond three adds aliens, counted by their cost in points. Wins say "
    "little of danger here, since every kill scores.",
)
