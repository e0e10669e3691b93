"""What do the slips in the texts' arithmetic do to the marines' chances?"""

from sim.games.space_crusade.decks import CHAOS_D100, D100
from sim.games.space_crusade.studies.report.answers import UNSETTLED
from sim.games.space_crusade.studies.report.conditions import (
    CARDS,
    CHAOS_SHIP,
    NORMAL_SHIP,
    Changes,
    solo,
)
from sim.games.space_crusade.studies.report.dangers import (
    AS_HARD,
    SLIGHT,
    danger_of,
    dangers,
    in_brief,
    keys_of,
    was_played,
)
from sim.games.space_crusade.studies.report.extra_players import big_tables, in_place_of
from sim.games.space_crusade.studies.report.mixes import (
    WITHOUT_MARKS,
    fair_share,
    in_own_points,
    nearest_mix,
)
from sim.games.space_crusade.studies.report.odds import d10_of, gap_of
from sim.games.space_crusade.studies.report.questions import Answer, Design, Evidence, Question
from sim.kit.contract import Setup
from sim.page.sections import Concern
from sim.page.wording import listed, sentences
from sim.stats.verdicts import TOO_CLOSE

AS_CLAIMED = "0 0 0 0 0 0 2 3 4 5"
"""The smallest change to the printed D10 that gives the 1.4 blips a room of the text."""
CLAIMED, BY_CARDS = "D10 of 1.4 a room", "Cards"
SHIPS = {D100: ("Normal ship", NORMAL_SHIP), CHAOS_D100: ("Chaos ship", CHAOS_SHIP)}
READINGS = {"nothing": "nothing", "android": "an android", "chaos-commander": "a commander"}


def _gap(table: str, reading: str) -> str:
    return f"gap {table} {reading}"


def _design(setup: Setup) -> Design:
    faces = d10_of(setup)
    dice, mean = SHIPS[D100][0], f"{sum(faces) / len(faces):g}"
    conditions: dict[str, Changes] = {
        **{name: solo(1, **ship, d100_gap="reroll") for name, ship in SHIPS.values()},
        CLAIMED: solo(1, **NORMAL_SHIP, d100_gap="reroll", d10=AS_CLAIMED),
        BY_CARDS: solo(1, **CARDS),
    }
    contrasts = {
        **dangers("d10", f"Rolling {mean} blips a room in place of 1.4", [CLAIMED], [dice]),
        **dangers("claimed", "Rolling 1.4 in place of the cards", [BY_CARDS], [CLAIMED]),
    }
    for table, (name, ship) in SHIPS.items():
        for reading, words in READINGS.items() if gap_of(setup, table) else ():
            read = f"{name}, gap as {words}"
            conditions[read] = solo(1, **ship, d100_gap=reading)
            subject = f"Reading the {name.replace('Normal', 'normal')}'s gap as {words}"
            contrasts |= dangers(_gap(table, reading), subject, [name], [read], read)
    allowances = in_own_points(setup, WITHOUT_MARKS), fair_share(setup)
    claimed, true = (nearest_mix(setup, each) for each in allowances)
    if claimed != true:
        conditions |= big_tables(claimed) | big_tables(true)
        contrasts |= in_place_of("share", claimed, true)
    return Design(conditions, contrasts)


def _judge(found: Evidence) -> Answer:
    gaps = [_gap(table, reading) for table in SHIPS for reading in READINGS]
    slips = {"the D10's shortfall": ["d10"], "the gaps in the D100": gaps}
    slips[f"the {WITHOUT_MARKS} points"] = ["share"]
    judged = {
        (slip, change): danger_of(found, change)
        for slip, changes in slips.items()
        for change in changes
        if was_played(found, change)
    }
    remark = sentences(_of_the_gaps(found, gaps), *in_brief(found, "share", "claimed"))
    if clear := {named: danger for named, danger in judged.items() if danger.is_change}:
        names, (_, first) = listed(dict.fromkeys(slip for slip, _ in clear)), next(iter(clear))
        sure = [key for danger in clear.values() for key in danger.rests_on]
        headline = f"The battle is changed by {names}"
        return Answer(headline, Concern.ACT, f"Correct {names}.", keys_of(first), sure, remark)
    for (slip, change), danger in judged.items():
        if danger.verdict == SLIGHT:
            headline, suggestion = in_brief(found, change)[0].rstrip("."), f"Correct {slip}."
            return Answer(
                headline, Concern.NOTE, suggestion, keys_of(change), danger.rests_on, remark
            )
    unsure = dict.fromkeys(slip for (slip, _), each in judged.items() if each.verdict != AS_HARD)
    if unsure:
        headline = f"The effect of {listed(unsure)} on survival and missions is {TOO_CLOSE}"
        return Answer(headline, Concern.OPEN, UNSETTLED, keys_of("d10"), (), remark)
    sure = [key for danger in judged.values() for key in danger.rests_on]
    headline = "None of the slips makes the battle harder or easier by enough to matter"
    suggestion = "Correct the texts, and play as before."
    return Answer(headline, Concern.FINE, suggestion, keys_of("d10"), sure, remark)


def _of_the_gaps(found: Evidence, gaps: list[str]) -> str:
    each = [danger_of(found, gap) for gap in gaps if was_played(found, gap)]
    if not each:
        return ""
    steady, clear = sum(d.verdict == AS_HARD for d in each), sum(d.is_change for d in each)
    return (
        f"Of {len(each)} ways to read a gap in place of rolling again, {steady or 'none'} surely "
        f"left the battle as hard, and {clear or 'none'} clearly changed it."
    )


SLIPS = Question(
    "slips",
    "What the slips do to the marines",
    f"One solo squad played the D10 in force, and one that does give 1.4 blips a room (d10="
    f"{AS_CLAIMED}). On each ship, a number that the D100 omits was rolled again, or stood for "
    f"nothing, or for the alien on either side of the gap. The {WITHOUT_MARKS} points are set "
    "against a true third of the pile in open battles of four and five.",
    _design,
    _judge,
)
