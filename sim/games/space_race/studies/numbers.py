"""Are the pool, the leash and the retreat well tuned for choices and comebacks?"""

import math
from collections.abc import Mapping

import pandas as pd

from sim.commands.topics import Draft, Topic
from sim.experiment.context import WIN_SHARE_THAT_MATTERS, rule_value
from sim.experiment.effects import CHANGE_THAT_MATTERS, EFFECT
from sim.kit.contract import Setup
from sim.page.sections import Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import Row, finding_of, judged, number, rows, sentences
from sim.stats.verdicts import TOO_CLOSE
from sim.studies.seats.wording import MARGIN

from .rule_sets import IN_FORCE, RuleSets, beside_usual
from .words import HEADINGS, NO_VERDICT, NOT_RETUNED, STYLES, either, if_any_cut_off, in_words, told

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
    words = in_words(draft, found)
    finding, names = _finding(rows(table), words), {"setting": words} | NO_VERDICT
    chart = chart_of(
        "dots", "numbers", "setting", "change", "Change in comebacks", names=names
    ).around_no_gap(WIN_SHARE_THAT_MATTERS, f"No change, give or take {MARGIN}")
    columns = ("setting", "comebacks", "verdict", "abilities", "rounds", *if_any_cut_off(table))
    headings = HEADINGS | {"abilities": "Abilities a round"}
    view = View("numbers", columns, styles=STYLES, headings=headings, names=names)
    method = (
        "We look at who is behind at the end of the round in which a mother ship reaches halfway. "
        "Games in which the two are level are left out, and a draw counts as half a win. The "
        "abilities that both teams use in a round stand in for how much there is to choose. Each "
        f"setting had its own deals. {NOT_RETUNED}"
    )
    section = Section("Pool, leash and retreat", finding, method, (chart,), (view,))
    return [Chapter(section, {"numbers": table})]


def _finding(table: list[Row], words: Mapping[str, str]) -> Finding:
    usual, *others = table

    def named(start: str, found: list[Row]) -> str:
        return f"{start} {either(words[row['setting']] for row in found)}." if found else ""

    more, fewer = judged(others, EFFECT.over), judged(others, EFFECT.under)
    headline, concern = "No change to movement that we tried brings more comebacks", Concern.FINE
    if more:
        headline, concern = "A change to movement can bring more comebacks", Concern.NOTE
    elif any(not row["corrected_to"] <= WIN_SHARE_THAT_MATTERS for row in others):
        headline = "No change to movement that we tried clearly brings more comebacks"
        concern = Concern.OPEN
    most, least = (1 + CHANGE_THAT_MATTERS), (1 - CHANGE_THAT_MATTERS)
    busier = [row for row in others if row["abilities_low"] > most * usual["abilities_high"]]
    quieter = [row for row in others if row["abilities_high"] < least * usual["abilities_low"]]
    detail = sentences(
        "We varied the pool of movement that drones share, the leash that keeps them near their "
        "mother ship, and how far she retreats when beaten.",
        "No team was behind at halfway."
        if math.isnan(usual["comebacks"])
        else f"The team that is behind at halfway wins {told(usual, 'comebacks')} of games.",
        named("Comebacks rise", more),
        named("Comebacks fall", fewer),
        named(f"The change is {TOO_CLOSE}", judged(others, TOO_CLOSE)),
        f"The teams use {told(usual, 'abilities', number)} abilities a round.",
        named("They use more", busier),
        named("They use fewer", quieter),
    )
    return finding_of(headline, detail, concern)


NUMBERS = Topic("Pool, leash and retreat", _write, 75_000, conditions=TRIED.conditions)
