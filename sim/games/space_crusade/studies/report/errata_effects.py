"""Errata: what the mistakes in the texts' arithmetic do to the marines' chances."""

from sim.commands.topics import UNSETTLED
from sim.kit.contract import Setup
from sim.page.sections import Concern
from sim.page.wording import listed, sentences
from sim.stats.verdicts import TOO_CLOSE

from ...decks import CHAOS_D100, D100
from .conditions import CARDS, CHAOS_SHIP, NORMAL_SHIP, solo
from .evidence import AS_HARD, SLIGHT, Evidence
from .extra_players import big_tables, compare_mixes
from .mixes import WITHOUT_MARKS, fair_share, in_own_points, nearest_mix
from .odds import d10_of, gap_of
from .questions import Answer, Plan, Question

AS_CLAIMED = "0 0 0 0 0 0 2 3 4 5"
"""The smallest change to the printed D10 that gives the 1.4 blips a room of the text."""
CLAIMED, BY_CARDS = "D10 of 1.4 a room", "Cards"
SHIPS = {D100: ("Normal ship", NORMAL_SHIP), CHAOS_D100: ("Chaos ship", CHAOS_SHIP)}
READINGS = {"nothing": "nothing", "android": "an android", "chaos-commander": "a commander"}


def _gap(table: str, reading: str) -> str:
    return f"gap {table} {reading}"


def _plan(setup: Setup) -> Plan:
    faces = d10_of(setup)
    dice, mean = SHIPS[D100][0], f"{sum(faces) / len(faces):g}"
    conditions = {
        **{name: solo(1, **ship, d100_gap="reroll") for name, ship in SHIPS.values()},
        CLAIMED: solo(1, **NORMAL_SHIP, d100_gap="reroll", d10=AS_CLAIMED),
        BY_CARDS: solo(1, **CARDS),
    }
    plan = Plan(setup, conditions)
    plan.compare("d10", f"Rolling {mean} blips a room in place of 1.4", [CLAIMED], [dice])
    plan.compare("claimed", "Rolling 1.4 in place of the cards", [BY_CARDS], [CLAIMED])
    for table, (name, ship) in SHIPS.items():
        for reading, words in READINGS.items() if gap_of(setup, table) else ():
            read = f"{name}, gap as {words}"
            plan.add({read: solo(1, **ship, d100_gap=reading)})
            subject = f"Reading the {name.replace('Normal', 'normal')}'s gap as {words}"
            plan.compare(_gap(table, reading), subject, [name], [read], read)
    allowances = in_own_points(setup, WITHOUT_MARKS), fair_share(setup)
    claimed, true = (nearest_mix(setup, each) for each in allowances)
    if claimed != true:
        plan.add(big_tables(claimed) | big_tables(true))
        compare_mixes(plan, "share", claimed, true)
    return plan


def _judge(found: Evidence) -> Answer:
    gaps = [_gap(table, reading) for table in SHIPS for reading in READINGS]
    errata = {"the D10's shortfall": ["d10"], "the gaps in the D100": gaps}
    errata[f"the {WITHOUT_MARKS} points"] = ["share"]
    judged = {
        (erratum, change): found.hardness(change)
        for erratum, changes in errata.items()
        for change in changes
        if found.was_played(change)
    }
    remark = sentences(_of_the_gaps(found, gaps), found.in_brief("share", "claimed"))
    if clear := {named: each for named, each in judged.items() if each.is_change}:
        names, (first, *_) = listed(dict.fromkeys(name for name, _ in clear)), clear.values()
        sure = [key for each in clear.values() for key in each.rests_on]
        headline = f"The battle is changed by {names}"
        return Answer(headline, Concern.ACT, f"Correct {names}.", first.keys, sure, remark)
    for (erratum, change), each in judged.items():
        if each.verdict == SLIGHT:
            headline, suggestion = found.in_brief(change).rstrip("."), f"Correct {erratum}."
            return Answer(headline, Concern.NOTE, suggestion, each.keys, each.rests_on, remark)
    keys = found.hardness("d10").keys
    unsure = dict.fromkeys(name for (name, _), each in judged.items() if each.verdict != AS_HARD)
    if unsure:
        headline = f"The effect of {listed(unsure)} on survival and missions is {TOO_CLOSE}"
        return Answer(headline, Concern.OPEN, UNSETTLED, keys, (), remark)
    sure = [key for each in judged.values() for key in each.rests_on]
    headline = "None of the slips makes the battle harder or easier by enough to matter"
    suggestion = "Correct the texts, and play as before."
    return Answer(headline, Concern.FINE, suggestion, keys, sure, remark)


def _of_the_gaps(found: Evidence, gaps: list[str]) -> str:
    each = [found.hardness(gap) for gap in gaps if found.was_played(gap)]
    if not each:
        return ""
    steady, clear = sum(d.verdict == AS_HARD for d in each), sum(d.is_change for d in each)
    return (
        f"Of {len(each)} ways to read a gap in place of rolling again, {steady or 'none'} surely "
        f"left the battle as hard, and {clear or 'none'} clearly changed it."
    )


ERRATA = Question(
    "slips",
    "What the slips do to the marines",
    f"One solo squad played the D10 in force, and one that does give 1.4 blips a room (d10="
    f"{AS_CLAIMED}). On each ship, a number that the D100 omits was rolled again, or stood for "
    f"nothing, or for the alien on either side of the gap. The {WITHOUT_MARKS} points are set "
    "against a true third of the pile in open battles of four and five.",
    _plan,
    _judge,
)
