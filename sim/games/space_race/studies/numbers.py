"""Are the pool, the leash and the retreat well tuned for choices and comebacks?"""

import math

import pandas as pd

from sim.commands.topics import Draft, Topic
from sim.experiment.context import WIN_SHARE_THAT_MATTERS, rule_value
from sim.experiment.effects import CHANGE_THAT_MATTERS, EFFECT
from sim.kit.contract import Setup
from sim.page.sections import Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import Row, finding_of, judged, listed, number, rows, sentences
from sim.stats.verdicts import TOO_CLOSE

from .rule_sets import IN_FORCE, RuleSets, beside_usual
from .words import NOT_RETUNED, STYLES, told

STEPS = {"pool": (-2, 2, 4), "leash": (-2, 2), "retreat": (-2, 2, 4)}


def _other_numbers(setup: Setup) -> dict[str, Setup]:
    values = [(key, rule_value(setup, key) + by) for key in STEPS for by in STEPS[key]]
    return beside_usual(setup, ((f"{key}={value}", {key: value}) for key, value in values))


TRIED = RuleSets("numbers", _other_numbers)


def _write(draft: Draft) -> list[Chapter]:
    found = TRIED.play(draft)
    table = pd.DataFrame(
        {"setting": name}
        | each.columns("comebacks", "abilities", "rounds", "capped")
        | each.against(found[IN_FORCE], "comebacks", max(1, len(found) - 1))
        for name, each in found.items()
    )
    finding = _finding(rows(table))
    chart = chart_of(
        "dots", "numbers", "setting", "change", "Change in the share of comebacks"
    ).around(0, WIN_SHARE_THAT_MATTERS, "Much the same")
    columns = ("setting", "comebacks", "change", "verdict", "abilities", "rounds", "capped")
    view = View("numbers", columns, styles=STYLES, headings={"abilities": "Abilities a round"})
    method = (
        "A comeback is a win for the team whose mother ship is behind when the first round ends "
        "with one at or past halfway. Games in which they are level are left out, and a draw "
        "counts half. The abilities that both teams use in a round stand in for how much there is "
        f"to choose. Each setting had its own deals. {NOT_RETUNED}"
    )
    section = Section("Pool, leash and retreat", finding, method, (chart,), (view,))
    return [Chapter(section, {"numbers": table})]


def _finding(table: list[Row]) -> Finding:
    usual, *others = table

    def named(start: str, found: list[Row]) -> str:
        return f"{start} with {listed(row['setting'] for row in found)}." if found else ""

    more, fewer = judged(others, EFFECT.over), judged(others, EFFECT.under)
    headline, concern = "No pool, leash or retreat tried brings more comebacks", Concern.FINE
    if more:
        headline, concern = "Another pool, leash or retreat brings more comebacks", Concern.NOTE
    elif any(not row["corrected_to"] <= WIN_SHARE_THAT_MATTERS for row in others):
        headline = "No pool, leash or retreat tried clearly brings more comebacks"
        concern = Concern.OPEN
    most, least = (1 + CHANGE_THAT_MATTERS), (1 - CHANGE_THAT_MATTERS)
    busier = [row for row in others if row["abilities_low"] > most * usual["abilities_high"]]
    quieter = [row for row in others if row["abilities_high"] < least * usual["abilities_low"]]
    detail = sentences(
        "No team was behind at halfway."
        if math.isnan(usual["comebacks"])
        else f"The team that is behind at halfway wins {told(usual, 'comebacks')}.",
        named("Comebacks rise", more),
        named("Comebacks fall", fewer),
        named(f"The change is {TOO_CLOSE}", judged(others, TOO_CLOSE)),
        f"The teams use {told(usual, 'abilities', number)} abilities a round.",
        named("They use more", busier),
        named("They use fewer", quieter),
    )
    return finding_of(headline, detail, concern)


NUMBERS = Topic("Pool, leash and retreat", _write, 81_000, conditions=TRIED.conditions)
