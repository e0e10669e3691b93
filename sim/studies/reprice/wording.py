"""What to say of new prices."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from sim.experiment.context import WIN_SHARE_THAT_MATTERS, Tables
from sim.experiment.teams import even_share
from sim.inputs.settings import name_meant
from sim.kit.contract import Setup
from sim.kit.full_fleets import WELL_SPENT
from sim.kit.parts import Words
from sim.page.input_files import RULES_FILE, SHIPS_FILE, rules_file, ships_file
from sim.page.players import left_out
from sim.page.sections import Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import (
    IN_100,
    MORE_GAMES,
    Row,
    in_100,
    listed,
    percent,
    rows,
    sentences,
    some_of,
)
from sim.studies.reprice.price_lists import LEEWAY
from sim.studies.reprice.repricing import PRINTED, PROPOSED
from sim.studies.seats.wording import win_share_chart

TOPIC = "Prices"
MOST_COSTS = 8


def prices_chapter(tables: Tables, setup: Setup, step: Fraction) -> Chapter:
    ships, (gain,) = rows(tables["prices"]), rows(tables["gain"])
    checks = rows(tables["check"])
    finding = _finding(ships, checks, gain, even_share(setup))
    budget = float(setup.budgets[0])
    if lost := [s["name"] for s in ships if s[PRINTED] <= budget < s["recommended"]]:
        warning = f"They put {listed(lost)} beyond the budget."
        finding = replace(finding, detail=sentences(finding.detail, warning))
    moves = chart_of(
        "moves",
        "prices",
        "name",
        PROPOSED,
        "Cost, in points",
        panels={PRINTED: "Printed", PROPOSED: "Proposed" if gain["recommended"] else "Tried"},
    )
    before, after = (percent(row["win_share"]) for row in checks)
    title = f"The strongest fleet wins {before} as printed, and {after} repriced"
    check = win_share_chart("check", "prices", title, even_share(setup))
    check = replace(check, axis="Share of games that the strongest fleet wins")
    views = (
        View("prices", ("name", PRINTED, "value", PROPOSED, "recommended")),
        View(
            "check",
            ("prices", "best_fleet", "win_share", "field"),
            "The strongest fleet that we found under each, in new games",
            headings={"best_fleet": "Strongest fleet", "field": "Possible rivals"},
        ),
    )
    costs = {
        s["name"]: "" if math.isnan(s["recommended"]) else f"{s['recommended']:g}" for s in ships
    }
    section = Section(TOPIC, finding, _method(setup, step), (moves, check), views)
    files = {SHIPS_FILE: ships_file(setup, costs)}
    if keys := _costs_in_rules(setup):
        repriced = setup.changed({key: costs[name] or "none" for key, name in keys.items()})
        files[RULES_FILE] = rules_file(repriced.settings, "Your rules, with the recommended costs.")
    return Chapter(section, tables, files)


def _costs_in_rules(setup: Setup) -> dict[str, str]:
    """The unit of each setting that is a cost. These would win over those of a table."""
    names = [unit.name for unit in setup.units]
    found = (re.fullmatch(r"ship\.(.*)\.points", key) for key in setup.settings)
    return {key[0]: name for key in found if key and (name := name_meant(key[1], names))}


def no_prices_chapter(why: str, words: Words) -> Chapter:
    detail = f"They start from the {words.unit}s' worth, and {why}. {MORE_GAMES}"
    finding = Finding("No prices can be proposed", detail, Concern.OPEN, is_remark=True)
    return Chapter(Section(TOPIC, finding), {})


def _finding(ships: Sequence[Row], checks: Sequence[Row], gain: Row, even: float) -> Finding:
    printed, proposed = checks
    other = "the new costs" if gain["recommended"] else "the best other costs that we found"
    wins = sentences(
        f"As printed, the strongest fleet is {_wins(printed)} of its games against rivals picked "
        f"at random, where {percent(even)} would be a fair share.",
        f"With {other} it is {_wins(proposed)}.",
    )
    figure = gain.key_figure("fall in the strongest fleet's edge", "difference")
    fall = gain.quoted("difference", in_100, IN_100)
    if not gain["recommended"]:
        settled = is_settled(gain)
        detail = sentences(
            wins,
            f"That is a fall of {fall}, which may be none at all, so {SHIPS_FILE} keeps the "
            "printed costs.",
            MORE_GAMES if not settled else "",
        )
        concern = Concern.NOTE if settled else Concern.OPEN
        return Finding("We could not better the printed costs", detail, concern, figure)
    headline = (
        f"New prices cut the strongest fleet's wins from {percent(printed['win_share'])} to "
        f"{percent(proposed['win_share'])}"
    )
    changes = new_costs(ships)
    detail = sentences(
        wins,
        f"That is a fall of {fall}.",
        f"The new costs are {some_of(changes, 12)}." if changes else "",
    )
    return Finding(headline, detail, Concern.ACT, figure)


def is_settled(gain: Row) -> bool:
    """Whether a gain that is not surely above zero is surely too small to matter."""
    return bool(gain["difference_high"] < WIN_SHARE_THAT_MATTERS)


def new_costs(ships: Sequence[Row]) -> list[str]:
    """The largest change first, since a long list is cut short."""
    changed = (ship for ship in ships if ship[PROPOSED] != ship[PRINTED] and ship[PROPOSED] > 0)
    ordered = sorted(changed, key=_size_of_change, reverse=True)
    return [f"{ship['name']} {ship[PROPOSED]:g}" for ship in ordered]


def _size_of_change(ship: Row) -> float:
    return abs(math.log(ship[PROPOSED] / ship[PRINTED])) if ship[PRINTED] > 0 else math.inf


def _wins(check: Row) -> str:
    return f"“{check['best_fleet']}”, which wins {check.quoted('win_share', percent)}"


def _method(setup: Setup, step: Fraction) -> str:
    return sentences(
        "Rivals are picked at random, at the same prices, from the fleets that have no room for "
        f"another {setup.words.unit} and leave at most {float(1 - WELL_SPENT):.0%} of their "
        "points unspent, or come nearest to that.",
        left_out(setup),
        f"Prices are multiples of {float(step):g}, within {LEEWAY:.0%} of each",
        f"{setup.words.unit}'s worth where the step allows. They need not be the nearest to it: "
        "points left unspent matter too. The strongest fleet was searched for again after each "
        "change. A search can miss it, so its wins may be put a little low.",
        f"Give {SHIPS_FILE} to --ships for the recommended costs.",
        f"Your rules set costs too, so use {RULES_FILE} in their place."
        if _costs_in_rules(setup)
        else "",
    )
