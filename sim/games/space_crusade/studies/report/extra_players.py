"""Do 64 points for each extra player hold the marines' chances steady? Would fewer?"""

from sim.commands.topics import NO_CHANGE, UNSETTLED
from sim.kit.contract import Setup
from sim.page.sections import Concern
from sim.page.wording import number
from sim.stats.verdicts import TOO_CLOSE

from .conditions import Changes, open_battle
from .evidence import AS_HARD, Evidence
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
    subject = f"Giving {label} for each extra player"
    plan.compare(change, subject, [*big_tables(other)], [*big_tables(mix)], label)


def _plan(setup: Setup) -> Plan:
    usual, *others = mixes = mixes_of(setup)
    plan = Plan(setup, {TWO: open_battle(2), THREE: open_battle(3)})
    for mix in mixes:
        plan.add(big_tables(mix))
        for players in sorted(BIG_TABLES):
            name = big_table(players, mix)
            subject = f"Going from 3 players to {players}, at {mix.points} points each,"
            plan.compare(name, subject, [THREE], [name], f"From 3 to {name}")
    for mix in others:
        compare_mixes(plan, str(mix.points), mix, usual)
    plan.compare(THREE, "Going from 2 players to 3", [TWO], [THREE], "From 2 to 3 players")
    named = "; ".join(f"{mix.points} points, {mix.aliens}" for mix in mixes)
    plan.note = (
        f"A third of the pile is {number(float(fair_share(setup)))} points. The first mix is the "
        "one in force, and the others are as near to their points, and then to the pile's ratio, "
        f"as whole figures allow: {named}."
    )
    return plan


def _is_steady(found: Evidence, mix: Mix) -> bool:
    return all(found.hardness(name).verdict == AS_HARD for name in big_tables(mix))


def _judge(found: Evidence) -> Answer:
    usual, *others = mixes_of(found.setup)
    allowance = f"{usual.points} points for each extra player"
    by_players = {n: found.hardness(big_table(n, usual)) for n in BIG_TABLES}
    players = next((n for n in BIG_TABLES if by_players[n].is_change), BIG_TABLES[0])
    hardness = by_players[players]
    rest = (big_table(n, usual) for n in BIG_TABLES if n != players)
    remark = found.in_brief(*rest, *(str(mix.points) for mix in others))
    if _is_steady(found, usual):
        sure = [key for each in by_players.values() for key in each.rests_on]
        headline = f"{allowance} hold the battle steady"
        return Answer(headline, Concern.FINE, NO_CHANGE, hardness.keys, sure, remark)
    if not hardness.is_change:
        headline = f"Whether {allowance} hold the battle steady is {TOO_CLOSE}"
        return Answer(headline, Concern.OPEN, UNSETTLED, hardness.keys, (), remark)
    steady = [mix for mix in others if _is_steady(found, mix)]
    suggestion = (
        f"Give {steady[0].points} points: extra_blips={steady[0].aliens}."
        if steady
        else "No mix that we tried is surely steady. Try others, with sweep on extra_blips."
    )
    headline = f"With {allowance}, going from 3 players to {players} {hardness.words}"
    return Answer(headline, Concern.ACT, suggestion, hardness.keys, hardness.rests_on, remark)


EXTRA_PLAYERS = Question(
    "extra_players",
    "1. Points for each extra player",
    "Open battles were played by 2 to 5 squads. Each player beyond three brings extra blips and as "
    "many reinforcements, and with four or five the table has six boards. Steady means that a "
    "squad survives, and the primary mission is done, as often as with three squads, and that the "
    "marines' wins do not clearly move.",
    _plan,
    _judge,
)
