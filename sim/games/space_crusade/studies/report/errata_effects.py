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
CLAIMED, BY_CARDS = "Normal ship, 1.4 blips a room", "Cards"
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
    label = "Rolling 1.4 in place of the cards"
    plan.compare(
        "claimed",
        "Rolling 1.4 blips a room in place of dealing cards",
        [BY_CARDS],
        [CLAIMED],
        label,
    )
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
    errata = {"the roll for blips": ["d10"], "the gaps in the tables of aliens": gaps}
    errata["the points of aliens for each player"] = ["share"]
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
        headline = f"Mistakes in the written rules change the battle: {names}"
        return Answer(headline, Concern.ACT, f"Correct {names}.", first.keys, sure, remark)
    for (erratum, change), each in judged.items():
        if each.verdict == SLIGHT:
            headline, suggestion = found.in_brief(change).rstrip("."), f"Correct {erratum}."
            return Answer(headline, Concern.NOTE, suggestion, each.keys, each.rests_on, remark)
    keys = found.hardness("d10").keys
    unsure = dict.fromkeys(name for (name, _), each in judged.items() if each.verdict != AS_HARD)
    if unsure:
        headline = f"Whether the mistakes in the written rules matter in play is {TOO_CLOSE}"
        remark = sentences(f"The doubt is about {listed(unsure)}.", remark)
        return Answer(headline, Concern.OPEN, UNSETTLED, keys, (), remark)
    sure = [key for each in judged.values() for key in each.rests_on]
    headline = "No mistake in the written rules makes a battle much harder or easier"
    suggestion = "Correct the written rules, and play as before."
    return Answer(headline, Concern.FINE, suggestion, keys, sure, remark)


def _of_the_gaps(found: Evidence, gaps: list[str]) -> str:
    each = [found.hardness(gap) for gap in gaps if found.was_played(gap)]
    if not each:
        return ""
    steady, clear = sum(d.verdict == AS_HARD for d in each), sum(d.is_change for d in each)
    return (
        "Where a table of aliens has a gap, we roll again. Of the "
        f"{len(each)} other ways that we tried, {steady or 'none'} surely left the battle as hard, "
        f"and {clear or 'none'} clearly changed it."
    )


ERRATA = Question(
    "slips",
    "What the mistakes do in play",
    "One squad played by the solo rules, with the roll for blips as it stands, and with one that "
    f"does give 1.4 blips a room (d10={AS_CLAIMED}). A gap is a number that a ship's table of "
    "aliens leaves out. It was rolled again, or stood for nothing, or for the alien on either side "
    f"of it. The {WITHOUT_MARKS} points of aliens for each player are set against a true third of "
    "the pile, in open battles of four and five.",
    _plan,
    _judge,
    background="The written rules promise 1.4 blips a room, when blips are dealt by dice.",
)
