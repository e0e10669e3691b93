"""What to say of a group's pace."""

import math
from collections.abc import Sequence

from sim.experiment.context import Tables
from sim.experiment.metrics import MINUTES, ROUNDS
from sim.page.sections import Chapter, Concern, Finding, Section, View
from sim.page.wording import Row, rows, sentences, some_of, tenths
from sim.stats.gaps import FEWEST_FOR_SCATTER
from sim.studies.check.log.entries import Entry
from sim.studies.check.means import CHECK, DIFFERENCE_THAT_MATTERS
from sim.studies.check.tables import PACE

BAND = f"{DIFFERENCE_THAT_MATTERS:.0%}"
HEADINGS = {"in_force": "Seconds that we assume", PACE: "Your seconds an action"}


def pace_chapter(tables: Tables, doubtful: Sequence[Entry]) -> Chapter:
    (pace,) = rows(tables["pace"])
    judged = {row["metric"]: row for row in rows(tables["check"])}
    minutes, rounds = judged[MINUTES.name], judged.get(ROUNDS.name)
    headline, concern, advice = _verdict(pace)
    detail = sentences(
        f"A logged game took {tenths(minutes['logged'])} minutes on average, and a simulated one "
        f"{tenths(minutes['simulated'])}.",
        _fit(pace),
        f"That is without game {some_of(each.name for each in doubtful)}, whose time is doubtful."
        if doubtful
        else "",
        advice if pace["set"] else "No pace that the rules allow fits. Are these minutes?",
        "Your games also differ in rounds, so this pace makes up for that too."
        if rounds and rounds["beyond_luck"]
        else "",
    )
    method = (
        "Nobody counts actions at the table, so we divided your minutes by the actions that "
        "computer players take with the same fleets and seats. That takes in set-up and talk, if "
        "your minutes do. The margin of error covers the luck in the number of actions, and how "
        "your pace varies from game to game. The verdict is that of the minutes."
    )
    finding = Finding(headline, detail, concern, pace.key_figure("seconds an action", PACE))
    view = View("pace", ("games", "in_force", PACE, "verdict"), headings=HEADINGS)
    return Chapter(Section("Pace", finding, method, views=(view,)), {"pace": tables["pace"]})


def _verdict(pace: Row) -> tuple[str, Concern, str]:
    fitted, in_force, use = tenths(pace[PACE]), f"{pace['in_force']:g}", f"--set {pace['set']}"
    if pace["verdict"] == CHECK.within:
        headline = f"The {in_force} seconds an action that we assume fit your group"
        return headline, Concern.NOTE, f"That is within {BAND}, so there is no need for {use}."
    if pace["verdict"] in (CHECK.under, CHECK.over):
        headline = f"Your group takes about {fitted} seconds an action, not {in_force}"
        return headline, Concern.ACT, f"Use {use} wherever minutes matter."
    if pace["in_force"] < pace["corrected_from"] or pace["in_force"] > pace["corrected_to"]:
        headline = f"Your group seems to take about {fitted} seconds an action, not {in_force}"
        advice = f"Use {use}, though whether {in_force} is out by over {BAND} is too close to call."
        return headline, Concern.OPEN, advice
    headline = f"Whether {in_force} seconds an action fit your group is too close to call"
    return headline, Concern.OPEN, f"The best guess so far is {use}."


def _fit(pace: Row) -> str:
    if math.isnan(pace[f"{PACE}_low"]):
        return (
            f"That makes {tenths(pace[PACE])} seconds an action, but it takes "
            f"{FEWEST_FOR_SCATTER} timed games to show how much your pace varies."
        )
    return f"That makes {pace.quoted(PACE, tenths, 'seconds an action')}."
