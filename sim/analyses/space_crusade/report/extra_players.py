"""Do 64 points for each extra player hold the marines' chances steady? Would fewer?"""

from sim.analyses.space_crusade.report.answers import (
    CLEAR,
    FALLS,
    NO_CHANGE,
    RISES,
    SAME,
    UNSETTLED,
    clear_first,
)
from sim.analyses.space_crusade.report.conditions import Changes, open_battle
from sim.analyses.space_crusade.report.mixes import Mix, fair_share, mixes_of
from sim.analyses.space_crusade.report.questions import (
    Answer,
    Contrast,
    Design,
    Evidence,
    Question,
    Term,
    change,
)
from sim.core.contract import Setup
from sim.reporting.sections import Concern
from sim.reporting.wording import number
from sim.stats.verdicts import TOO_CLOSE

BIG_TABLES = (5, 4)
TWO, THREE = "2 players", "3 players"


def big_table(players: int, mix: Mix) -> str:
    return f"{players} players, {mix.points} points"


def big_tables(mix: Mix) -> dict[str, Changes]:
    return {big_table(n, mix): open_battle(n, extra_blips=mix.aliens) for n in sorted(BIG_TABLES)}


def in_place_of(mix: Mix, other: Mix) -> Contrast:
    """Over both of the tables that have extra players."""
    after, before = ([Term(name) for name in big_tables(each)] for each in (mix, other))
    label = f"{mix.points} points in place of {other.points}"
    return Contrast(f"Giving {label} for each extra player", after, before, label)


def _design(setup: Setup) -> Design:
    usual, *others = mixes = mixes_of(setup)
    conditions = {TWO: open_battle(2), THREE: open_battle(3)}
    contrasts = {}
    for mix in mixes:
        conditions |= big_tables(mix)
        for players in sorted(BIG_TABLES):
            name = big_table(players, mix)
            subject = f"Going from 3 players to {players}, at {mix.points} points each,"
            contrasts[name] = change(subject, THREE, name, f"From 3 to {name}")
    contrasts |= {str(mix.points): in_place_of(mix, usual) for mix in others}
    contrasts[THREE] = change("Going from 2 players to 3", TWO, THREE, "From 2 to 3 players")
    named = "; ".join(f"{mix.points} points, {mix.aliens}" for mix in mixes)
    note = (
        f"A third of the pile is {number(float(fair_share(setup)))} points. The first mix is the "
        "one in force, and the others are as near to their points, and then to the pile's ratio, "
        f"as whole figures allow: {named}."
    )
    return Design(conditions, contrasts, note)


def _drift(found: Evidence, mix: Mix) -> set[str]:
    return {found.verdict(big_table(players, mix)) for players in BIG_TABLES}


def _judge(found: Evidence) -> Answer:
    usual, *others = mixes_of(found.setup)
    drift, allowance = _drift(found, usual), f"{usual.points} points for each extra player"
    keys = clear_first(found, *(big_table(players, usual) for players in BIG_TABLES))
    keys += [str(mix.points) for mix in others]
    if drift == {SAME}:
        return Answer(f"{allowance} hold the marines' wins steady", Concern.FINE, NO_CHANGE, keys)
    if drift.isdisjoint(CLEAR):
        headline = f"Whether {allowance} hold the marines' wins steady is {TOO_CLOSE}"
        return Answer(headline, Concern.OPEN, UNSETTLED, keys)
    way = "harder" if RISES not in drift else "easier" if FALLS not in drift else "uneven"
    steady = [mix for mix in others if _drift(found, mix) == {SAME}]
    suggestion = (
        f"Give {steady[0].points} points: extra_blips={steady[0].aliens}."
        if steady
        else "No mix that we tried surely holds the wins steady. Try others, with sweep on "
        "extra_blips."
    )
    return Answer(f"With {allowance}, a big table is {way} to win", Concern.ACT, suggestion, keys)


EXTRA_PLAYERS = Question(
    "extra_players",
    "1. Points for each extra player",
    "Open battles were played by 2 to 5 squads. Each player beyond three brings extra blips and as "
    "many reinforcements, and with four or five the table has six boards. Steady means that the "
    "marines together win as often as three squads do.",
    _design,
    _judge,
)
