"""Does starting first help, and does that flip with the length of the track?"""

import pandas as pd

from sim.commands.topics import Draft, Topic
from sim.experiment.context import Condition, StudyContext, rule_value
from sim.experiment.teams import EVEN
from sim.kit.contract import Setup
from sim.page.sections import Chapter, Concern, Finding, Section, View
from sim.page.wording import Row, finding_of, judged, listed, percent, rows, sentences, tenths
from sim.stats.verdicts import TOO_CLOSE
from sim.studies.seats.sides import SIDE
from sim.studies.seats.sides_wording import TOPIC as BALANCE

from .mines import other_reading, rests_on, setting
from .rule_sets import IN_FORCE, RuleSets, beside_usual, measure
from .words import FIRST_TEAM, STYLES, told, wins_chart

EITHER_WAY = 6
OTHER_READING, OTHER_TABLE = "lengths: other reading", "length_other_reading"


def _other_lengths(setup: Setup) -> dict[str, Setup]:
    colony = rule_value(setup, "colony")
    lengths = range(colony - EITHER_WAY, colony + EITHER_WAY + 1)
    return beside_usual(setup, ((f"colony={n}", {"colony": n}) for n in lengths))


TRIED = RuleSets("lengths", _other_lengths)


def _write(draft: Draft) -> list[Chapter]:
    context, colony = draft.context, rule_value(draft.context.setup, "colony")
    found = TRIED.play(draft, checks=2)
    table = pd.DataFrame(
        {"colony": rule_value(each.setup, "colony")}
        | each.sides(len(found))
        | each.columns("rounds", "draws", "capped")
        for each in found.values()
    )
    table = table.sort_values("colony", ignore_index=True)
    table["track"] = [
        f"{n} spaces" + (f" ({IN_FORCE})" if n == colony else "") for n in table["colony"]
    ]
    best = min(rows(table), key=lambda row: abs(row["win_share"] - EVEN))["colony"]
    evenest_rules = context.under(context.setup.changed({"colony": best}))
    again = measure(evenest_rules, "lengths: check", found[IN_FORCE].plays)
    check = Row(colony=best, **again.sides(1))
    evenest = (
        f"The evenest length tried was colony={best}: on fresh deals the first team won "
        f"{check.quoted('win_share', percent)} there."
    )
    if check["verdict"] == SIDE.within and best != colony:
        draft.cures[BALANCE] = f"Change the length of the track. {evenest}"
    other = other_reading(context.setup)
    flipped = measure(context.under(other), OTHER_READING, found[IN_FORCE].plays)
    reread = Row(reading=setting(other), **flipped.columns("win_share", "rounds"))
    (usual,) = (row for row in rows(table) if row["colony"] == colony)
    caveat = rests_on(context.setup, "All this", _beside(usual, reread))
    finding = _finding(rows(table), sentences(evenest, caveat))
    method = (
        "Each length had its own deals. Ports and asteroids that you did not set keep their place "
        "in proportion; a length that does not fit those that you set is left out."
    )
    chart = wins_chart("lengths", "track", finding.headline, "The first team's share of the wins")
    columns = ("colony", "win_share", "verdict", "rounds", "draws", "capped")
    view = View("lengths", columns, styles=STYLES, headings=FIRST_TEAM)
    section = Section("Going first, by length of track", finding, method, (chart,), (view,))
    checks = {"evenest_length": check, OTHER_TABLE: reread}
    tables = {"lengths": table} | {name: pd.DataFrame([row]) for name, row in checks.items()}
    return [Chapter(section, tables)]


def _beside(usual: Row, other: Row) -> str:
    return (
        f"a game with the Colony at {usual['colony']} lasts {told(other, 'rounds', tenths)} rounds "
        f"against {told(usual, 'rounds', tenths)}, and the first team wins "
        f"{told(other, 'win_share')} against {told(usual, 'win_share')}"
    )


def _finding(table: list[Row], ending: str) -> Finding:
    def at(start: str, verdict: str) -> str:
        found = [str(row["colony"]) for row in judged(table, verdict)]
        return f"{start} with the Colony at {listed(found)}." if found else ""

    helps, hurts, unsure = (bool(judged(table, v)) for v in (SIDE.over, SIDE.under, TOO_CLOSE))
    if helps and hurts:
        headline, concern = "Which team is favoured flips with the length of track", Concern.NOTE
    elif helps or hurts:
        headline = f"Starting first {'helps' if helps else 'hurts'} at some lengths of track"
        concern = Concern.NOTE
    elif unsure:
        headline, concern = "No length of track tried clearly favours a team", Concern.OPEN
    else:
        headline, concern = "Starting first matters little at any length tried", Concern.FINE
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


LENGTHS = Topic("Length of track", _write, 150_000, first=True, conditions=_conditions)
