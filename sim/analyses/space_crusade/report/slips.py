"""What do the slips in the texts' arithmetic do to the marines' chances?"""

from sim.analyses.space_crusade.report.answers import CLEAR, SAME, UNIT, UNSETTLED, clear_first
from sim.analyses.space_crusade.report.conditions import (
    CARDS,
    CHAOS_SHIP,
    NORMAL_SHIP,
    Changes,
    solo,
)
from sim.analyses.space_crusade.report.extra_players import big_tables, in_place_of
from sim.analyses.space_crusade.report.mixes import (
    WITHOUT_MARKS,
    fair_share,
    in_own_points,
    nearest_mix,
)
from sim.analyses.space_crusade.report.odds import d10_of, gap_of
from sim.analyses.space_crusade.report.questions import (
    Answer,
    Design,
    Evidence,
    Question,
    change,
    dangers,
    survival,
)
from sim.core.contract import Setup
from sim.games.space_crusade.decks import CHAOS_D100, D100
from sim.reporting.sections import Concern
from sim.reporting.wording import listed, points, sentences
from sim.stats.verdicts import TOO_CLOSE

AS_CLAIMED = "0 0 0 0 0 0 2 3 4 5"
"""The smallest change to the printed D10 that gives the 1.4 blips a room of the text."""
CLAIMED, BY_CARDS = "D10 of 1.4 a room", "Cards"
SHIPS = {D100: ("Normal ship", NORMAL_SHIP), CHAOS_D100: ("Chaos ship", CHAOS_SHIP)}
READINGS = {"nothing": "nothing", "android": "an android", "chaos-commander": "a commander"}
GAP = "gap"


def _design(setup: Setup) -> Design:
    faces = d10_of(setup)
    dice, mean = SHIPS[D100][0], f"{sum(faces) / len(faces):g}"
    conditions: dict[str, Changes] = {
        **{name: solo(1, **ship, d100_gap="reroll") for name, ship in SHIPS.values()},
        CLAIMED: solo(1, **NORMAL_SHIP, d100_gap="reroll", d10=AS_CLAIMED),
        BY_CARDS: solo(1, **CARDS),
    }
    contrasts = {
        **dangers("d10", f"Rolling {mean} blips a room in place of 1.4", CLAIMED, dice),
        "cards": change(f"Rolling {mean} in place of the cards", BY_CARDS, dice),
        "claimed": change("Rolling 1.4 in place of the cards", BY_CARDS, CLAIMED),
    }
    for table, (name, ship) in SHIPS.items():
        for reading, words in READINGS.items() if gap_of(setup, table) else ():
            read = f"{name}, gap as {words}"
            conditions[read] = solo(1, **ship, d100_gap=reading)
            subject = f"Reading the {name.replace('Normal', 'normal')}'s gap as {words}"
            contrasts[f"{GAP} {table} {reading}"] = change(subject, name, read, read)
    allowances = in_own_points(setup, WITHOUT_MARKS), fair_share(setup)
    claimed, true = (nearest_mix(setup, each) for each in allowances)
    if claimed != true:
        conditions |= big_tables(claimed) | big_tables(true)
        contrasts["share"] = in_place_of(claimed, true)
    return Design(conditions, contrasts)


def _judge(found: Evidence) -> Answer:
    gaps = [key for key in found.changes if key.startswith(GAP)]
    slips = {
        "the D10's shortfall": ["d10"],
        "the gaps in the D100": gaps,
        f"the {WITHOUT_MARKS} points": ["share"] * ("share" in found.changes),
    }
    verdicts = {name: set(map(found.verdict, keys)) for name, keys in slips.items() if keys}
    clear = [name for name, own in verdicts.items() if not own.isdisjoint(CLEAR)]
    small = [name for name, own in verdicts.items() if own == {SAME}]
    unsure = [name for name in verdicts if name not in clear + small]
    keys = [*clear_first(found, "d10", *gaps, "share")[:1], "d10", survival("d10"), "share"]
    keys, remark = list(dict.fromkeys(keys)), _of_the_gaps(found, gaps)
    if clear:
        headline = f"The marines' wins are changed by {listed(clear)}"
        return Answer(headline, Concern.ACT, f"Correct {listed(clear)}.", keys, remark)
    if not unsure:
        headline = "None of the slips changes the marines' wins enough to matter"
        return Answer(
            headline, Concern.FINE, "Correct the texts, and play as before.", keys, remark
        )
    headline = f"The effect of {listed(unsure)} on the marines' wins is {TOO_CLOSE}"
    headline += f"; that of {listed(small)} is too small to matter" if small else ""
    return Answer(headline, Concern.OPEN, UNSETTLED, keys, remark)


def _of_the_gaps(found: Evidence, gaps: list[str]) -> str:
    if not gaps:
        return ""
    each = [found.changes[key] for key in gaps]
    most = max(max(-row["corrected_from"], row["corrected_to"]) for row in each)
    small = sum(row["verdict"] == SAME for row in each)
    return sentences(
        f"Of {len(each)} ways to read a gap in place of rolling again, "
        f"{'all' if small == len(each) else small} surely change too little to matter.",
        f"None moves the marines' wins by more than {points(most)} {UNIT}." * (most > 0),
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
    axis="Change in the share of battles won, or survived",
)
