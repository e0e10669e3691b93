"""Does starting first help, and does that flip with the length of the track?"""

import pandas as pd

from sim.commands.topics import Draft, Topic
from sim.experiment.context import Condition, StudyContext, rule_value
from sim.kit.contract import Setup
from sim.page.sections import Chapter, Concern, Finding, Section, View
from sim.page.wording import Row, finding_of, judged, listed, number, rows, sentences
from sim.stats.verdicts import TOO_CLOSE
from sim.studies.seats.sides import SIDE

from .mines import other_reading, rests_on, setting
from .rule_sets import IN_FORCE, RuleSets, beside_usual, measure
from .words import HEADINGS, STYLES, if_any_cut_off, told, wins_chart

EITHER_WAY = 6
OTHER_READING, OTHER_TABLE = "lengths: other reading", "length_other_reading"


def _other_lengths(setup: Setup) -> dict[str, Setup]:
    colony = rule_value(setup, "colony")
    lengths = range(colony - EITHER_WAY, colony + EITHER_WAY + 1)
    return beside_usual(setup, ((f"colony={n}", {"colony": n}) for n in lengths))


TRIED = RuleSets("lengths", _other_lengths)


def _write(draft: Draft) -> list[Chapter]:
    context, colony = draft.context, rule_value(draft.context.setup, "colony")
    found = TRIED.play(draft, spare=1)
    table = pd.DataFrame(
        {"colony": rule_value(each.setup, "colony")}
        # The length in force was judged alone, in the section on the sides.
        | each.sides(1 if name == IN_FORCE else max(1, len(found) - 1))
        | each.columns("rounds", "draws", "capped")
        for name, each in found.items()
    )
    table = table.sort_values("colony", ignore_index=True)
    table["track"] = [f"{n} spaces" + (" (now)" if n == colony else "") for n in table["colony"]]
    other = other_reading(context.setup)
    flipped = measure(context.under(other), OTHER_READING, draft.plays_for(1))
    reread = Row(reading=setting(other), **flipped.columns("win_share", "rounds"))
    (usual,) = (row for row in rows(table) if row["colony"] == colony)
    caveat = rests_on(context.setup, "All this", _beside(usual, reread))
    finding = _finding(rows(table), caveat)
    method = sentences(
        "Each length had its own deals. Ports and asteroids that you did not set keep their place "
        "in proportion; a length that does not fit those that you set is left out.",
        "The one that we recommend is at the top of the page." if TRIED.has_the_fix(draft) else "",
    )
    axis = "Games won by the first team"
    chart = wins_chart("lengths", "track", finding.headline, axis)
    columns = ("track", "win_share", "verdict", "rounds", "draws", *if_any_cut_off(table))
    view = View("lengths", columns, styles=STYLES, headings=HEADINGS)
    section = Section("Going first, by length of track", finding, method, (chart,), (view,))
    return [Chapter(section, {"lengths": table, OTHER_TABLE: pd.DataFrame([reread])})]


def _beside(usual: Row, other: Row) -> str:
    return (
        f"a game on a track of {usual['colony']} spaces lasts {told(other, 'rounds', number)} "
        f"rounds instead of {told(usual, 'rounds', number)}, and the first team wins "
        f"{told(other, 'win_share')} of games instead of {told(usual, 'win_share')}"
    )


def _finding(table: list[Row], ending: str) -> Finding:
    def at(start: str, verdict: str) -> str:
        found = [str(row["colony"]) for row in judged(table, verdict)]
        return f"{start} on a track of {listed(found)} spaces." if found else ""

    helps, hurts, unsure = (bool(judged(table, v)) for v in (SIDE.over, SIDE.under, TOO_CLOSE))
    if helps and hurts:
        headline, concern = "Which team is favoured flips with the length of track", Concern.NOTE
    elif helps or hurts:
        headline = f"Starting first {'helps' if helps else 'hurts'} at some lengths of track"
        concern = Concern.NOTE
    elif unsure:
        headline, concern = "No length of track that we tried clearly favours a team", Concern.OPEN
    else:
        headline, concern = (
            "Starting first matters little at any length that we tried",
            Concern.FINE,
        )
    detail = sentences(
        at("The first team is favoured", SIDE.over),
        at("The second team is favoured", SIDE.under),
        at("The teams are even", SIDE.within),
        at(f"It is {TOO_CLOSE}", TOO_CLOSE),
        ending,
    )
    return finding_of(headline, detail, concern)


def _conditions(context: StudyContext) -> list[Condition]:
    other = context.under(other_reading(context.setup))
    return [*TRIED.conditions(context), other.condition(OTHER_READING, OTHER_READING)]


LENGTHS = Topic("Length of track", _write, 140_000, first=True, conditions=_conditions)
