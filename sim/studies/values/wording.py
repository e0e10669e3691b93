"""What to say of ship values."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from sim.experiment.context import Tables, rule_value
from sim.experiment.effects import FAIR_WITHIN
from sim.kit.contract import Setup
from sim.kit.currency import is_own
from sim.kit.fleets import team_size
from sim.kit.parts import Words
from sim.page.names import Names
from sim.page.players import left_out
from sim.page.sections import (
    Chapter,
    Concern,
    Finding,
    Section,
    Statement,
    Sureness,
    View,
    chart_of,
)
from sim.page.wording import (
    MORE_GAMES,
    Row,
    counted,
    listed,
    number,
    opening,
    rows,
    sentences,
    some_of,
)
from sim.stats.verdicts import BY_COMPANY, NOT_MEASURED, TOO_CLOSE
from sim.studies.values import ability_use
from sim.studies.values.regression import budgets, fielded_units
from sim.studies.values.tables import METHODS, PRICE, UNPRICED

TOPIC = "{Unit} values"
MOST_NAMED = 4
WORTH = (
    "A {unit}'s worth is what it should cost, going by how much it helps a fleet to win. An "
    "underpriced {unit} is too good for its cost, and an overpriced one is too weak."
)


def values_chapter(
    tables: Tables, setup: Setup, names: Names, *, in_report: bool = False
) -> Chapter:
    """A report has its own tests with other players, so it does not show the second bot's."""
    tables = {
        name: tables[name] for name in ("values", "by_company", ability_use.TABLE) if name in tables
    }
    ships, say = _ships(tables), setup.words.say
    other = None if in_report else ships[0].get("other_bot")
    other = other and names.player(other)
    measured = [ship for ship in ships if ship["verdict"] != NOT_MEASURED]
    if not measured:
        why = ships[fielded_units(setup)[0]]["note"]
        finding = Finding(say(f"{TOPIC} could not be measured"), _failure(why), Concern.OPEN)
        return Chapter(Section(say(TOPIC), finding, _method(setup)), tables)
    unmeasured = [ship for ship in ships if ship["verdict"] == NOT_MEASURED]
    finding = _finding(measured, unmeasured, setup.words)
    caveats = (
        _other_bot(measured, other),
        ability_use.left_out_of_prices(tables),
        _in_currency(setup),
    )
    if in_report:  # whose first screen has just given the figures
        finding = replace(
            finding, detail=sentences(say(WORTH), _second_method(measured, setup.words))
        )
    finding = replace(finding, detail=sentences(finding.detail, *caveats))
    chart = chart_of(
        "costs",
        "values",
        "name",
        "value",
        "What it is worth, in points",
        margin=FAIR_WITHIN,
        key=f"Its cost, give or take {FAIR_WITHIN:.0%}",
        beside={"other_value": f"With {other}"} if other else {},
    )
    notes = ("note",) if unmeasured else ()
    views = [
        View(
            "values",
            ("name", "printed", "value", "verdict", *notes),
            headings={"name": say("{Unit}")},
        ),
        *([_other_view(other, setup.words)] if other else []),
    ]
    if "by_company" in tables:
        caption = say("{Units} whose worth depends on the rest of the fleet")
        views.insert(1, View("by_company", ("use", "printed", "value", "verdict"), caption))
    if ability_use.TABLE in tables:
        caption = say("Your own abilities: uses in a game, for each {unit} that has one")
        columns, headings = ("ability", "units", "uses", "verdict"), {"units": say("{Units}")}
        views.append(View(ability_use.TABLE, columns, caption, headings=headings))
    return Chapter(Section(say(TOPIC), finding, _method(setup), (chart,), tuple(views)), tables)


def _ships(tables: Tables) -> list[Row]:
    """The rows of `values`, each with its `uses` from `by_company`."""
    uses = rows(tables["by_company"]) if "by_company" in tables else []
    return [
        Row(ship, uses=[use for use in uses if use["name"] == ship["name"]])
        for ship in rows(tables["values"])
    ]


def _in_currency(setup: Setup) -> str:
    if not is_own(setup.currency):
        return ""
    times = float(setup.currency)
    words = f"Your costs are {times:.3g} times the rulebook's, and the values are in your points."
    if (blips := rule_value(setup, "blip_count")) is None or "blip_count" in setup.settings:
        return words
    return (
        f"{words} The rulebook lays more blips for more points, so these games had {blips}: "
        "set blip_count if only the costs were meant to change."
    )


def _other_view(other: str, words: Words) -> View:
    headings = {"name": words.say("{Unit}"), "other_value": "Worth", "other_verdict": "Verdict"}
    return View("values", (*headings,), f"With {other}", headings=headings)


def _other_bot(ships: Sequence[Row], other: str | None) -> str:
    """A verdict that is too close to call with one bot neither confirms nor contradicts."""
    if not other:
        return ""
    differ = [ship for ship in ships if ship["bots_differ"]]
    unsure = [s["name"] for s in ships if s["other_verdict"] in (NOT_MEASURED, TOO_CLOSE)]
    if not (differ or unsure):
        same = all(ship["verdict"] == ship["other_verdict"] for ship in ships)
        return f"With {other}, every verdict is the same." if same else ""
    return sentences(
        f"With {other}, {some_of(map(_other_verdict, differ))}." if differ else "",
        f"With {other}, it is {TOO_CLOSE} for {some_of(unsure)}." if unsure else "",
    )


def _other_verdict(ship: Row) -> str:
    if ship["other_verdict"] == BY_COMPANY:
        return f"the worth of {ship['name']} depends on its fleet"
    verdict = "worth" if ship["verdict"] == UNPRICED else f"{ship['other_verdict']} at"
    return f"{ship['name']} is {verdict} {ship.quoted('other_value')}"


def _second_method(ships: Sequence[Row], words: Words) -> str:
    if not (apart := [ship["name"] for ship in ships if ship["methods"] == METHODS.over]):
        return ""
    return (
        f"Judged by {words.score}s and not by wins, {some_of(apart)} would be valued differently."
    )


def _failure(why: str) -> str:
    return f"No figure is given, because {why}. {MORE_GAMES}"


def worth_in_brief(tables: Tables) -> str:
    return sentences(*map(_worth, _telling(_ships(tables))))


def claim_of(ship: Row) -> str:
    """Its verdict, as a headline."""
    name, verdict = ship["name"], ship["verdict"]
    return {
        PRICE.within: f"{name} is fairly priced",
        BY_COMPANY: f"The worth of {name} depends on its fleet",
        UNPRICED: f"{name} has no cost yet",
        TOO_CLOSE: f"Whether {name} is fairly priced is {TOO_CLOSE}",
    }.get(verdict, f"{name} is {verdict}")


def statements(tables: Tables) -> tuple[Statement, ...]:
    """One for each ship that was measured, the worst first."""
    ships = _ships(tables)
    problems = _judged(ships, PRICE.over, PRICE.under) + _judged(ships, BY_COMPANY, UNPRICED)
    groups = (
        (problems, Concern.ACT, Sureness.LIKELY),
        (_judged(ships, TOO_CLOSE), Concern.OPEN, Sureness.UNSURE),
        (_judged(ships, PRICE.within), Concern.FINE, Sureness.LIKELY),
    )
    return tuple(
        Statement(claim_of(ship), _in_brief(ship), concern, sureness, about=ship["name"])
        for group, concern, sureness in groups
        for ship in group
    )


def _in_brief(ship: Row) -> str:
    plays_like = f"plays like one that costs {number(ship['value'])}"
    if ship["verdict"] == UNPRICED:
        return f"It {plays_like} points."
    costs = f"It costs {counted(ship['printed'], 'point')}"
    if not ship["uses"]:
        return f"{costs}, {'and' if ship['verdict'] == PRICE.within else 'but'} {plays_like}."
    better, worse = ship["uses"]
    return (
        f"{costs}, and on average {plays_like}. That is {number(better['value'])} for "
        f"{better['use']}, and {number(worse['value'])} for {worse['use']}."
    )


def _judged(ships: Sequence[Row], *verdicts: str) -> list[Row]:
    """The furthest from its cost first."""
    return sorted((s for s in ships if s["verdict"] in verdicts), key=_mispricing, reverse=True)


def _telling(ships: Sequence[Row]) -> list[Row]:
    """The ships with no fair cost, or the nearest to being so, and any that have no cost."""
    wrong = _judged(ships, PRICE.over, PRICE.under)[:MOST_NAMED]
    wrong += _judged(ships, BY_COMPANY)[:MOST_NAMED]
    nearest = (_judged(ships, TOO_CLOSE) or _judged(ships, PRICE.within))[:1]
    return [*(wrong or nearest), *_judged(ships, UNPRICED)]


def _finding(ships: Sequence[Row], unmeasured: Sequence[Row], words: Words) -> Finding:
    are, depend_on = partial(_are, words), partial(_depend, words)
    wrong, unsure = _judged(ships, PRICE.over, PRICE.under), _judged(ships, TOO_CLOSE)
    split, unpriced = _judged(ships, BY_COMPANY), _judged(ships, UNPRICED)
    if wrong or split:
        claims = [are(_judged(ships, verdict), verdict) for verdict in (PRICE.over, PRICE.under)]
        depend = depend_on(split) if wrong else opening(depend_on(split))
        headline = "; ".join(filter(None, [*claims, depend]))
        concern = Concern.ACT if wrong else Concern.OPEN if unsure else Concern.NOTE
    elif unsure:
        headline, concern = words.say("No {unit} is clearly mispriced"), Concern.OPEN
    else:
        costs = "measured cost" if unmeasured else "cost"
        headline, concern = f"Every {costs} is fair to within {FAIR_WITHIN:.0%}", Concern.FINE
    if unpriced and concern != Concern.ACT:
        headline, concern = f"{are(unpriced, 'still to be priced')}", Concern.ACT
    told = _telling(ships)
    detail = sentences(
        *map(_worth, told),
        f"{are(unsure, TOO_CLOSE)}." if unsure else "",
        MORE_GAMES if bool(unsure) and not wrong else "",
        f"{are(unmeasured, NOT_MEASURED)}." if unmeasured else "",
        _second_method(ships, words),
    )
    figure = told[0].key_figure(f"value of {told[0]['name']}, in points", "value")
    return Finding(headline, detail, concern, figure)


def _mispricing(ship: Row) -> float:
    return float(abs(ship["value"] - ship["printed"]) / max(ship["printed"], 0.01))


def _are(words: Words, ships: Sequence[Row], verdict: str) -> str:
    return (
        f"{_subject(words, ships)} {'is' if len(ships) == 1 else 'are'} {verdict}" if ships else ""
    )


def _depend(words: Words, ships: Sequence[Row]) -> str:
    whose = "its fleet" if len(ships) == 1 else "their fleets"
    return f"the worth of {_subject(words, ships)} depends on {whose}" if ships else ""


def _subject(words: Words, ships: Sequence[Row]) -> str:
    names = [ship["name"] for ship in ships]
    return listed(names) if len(names) <= MOST_NAMED else f"{len(names)} {words.unit}s"


def _worth(ship: Row) -> str:
    costs = "has no cost yet" if ship["verdict"] == UNPRICED else f"costs {ship['printed']:g}"
    if not ship["uses"]:
        return f"{ship['name']} {costs} and is worth {ship.quoted('value')}."
    better, worse = ship["uses"]
    return (
        f"{ship['name']} {costs}: {better['use']} is worth {better.quoted('value')}, and "
        f"{worse['use']} {worse.quoted('value')}."
    )


def _method(setup: Setup) -> str:
    least, most = (_points(setup.currency * budgets(setup)[end]) for end in (0, -1))
    fleets = f"fleets of about {least} to {most} points"
    played, side = f"Random {fleets} played each other.", "fleet"
    if team_size(setup) > 1:
        whose = "one split between the partners" if setup.shared_fleets else "one for each partner"
        played, side = f"Teams played with random {fleets}, {whose}.", "team"
    return sentences(
        played,
        "Among fleets of one size, worth could not be told from cost.",
        left_out(setup),
        f"A {setup.words.unit}'s worth is how much one more of it raises a {side}'s chance",
        "of winning,",
        _scale(setup),
        f"It is an average over many fleets. A worth within {FAIR_WITHIN:.0%} of the cost is "
        f"fair. As a check, we also judged each by the {setup.words.score}s that it adds, and say "
        "so if that disagrees.",
    )


def _points(amount: Fraction) -> str:
    return f"{round(float(amount), 2):g}"


def _scale(setup: Setup) -> str:
    fielded = [setup.units[unit] for unit in fielded_units(setup)]
    anchors = [unit for unit in fielded if unit.rulebook_cost is not None]
    usual = sum(unit.rulebook_cost or 0 for unit in anchors)
    total = f"{_points(setup.currency * usual)} points"
    total = f"their {total}" if setup.currency == 1 else f"{total}, their rulebook costs in yours"
    scaled = setup.words.say("scaled so that the rulebook's {units}")
    if len(anchors) == sum(unit.rulebook_cost is not None for unit in setup.units):
        return f"{scaled} add up to {total}."
    return (
        f"{scaled} that played ({listed(u.name for u in anchors)}) add "
        f"up to {total}, which is not the scale of a game with all of them."
    )
