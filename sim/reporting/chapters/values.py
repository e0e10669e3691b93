"""What to say of ship values."""

from collections.abc import Sequence

from sim.core.contract import Setup
from sim.core.fleets import team_size
from sim.reporting.chapters.bans import left_out
from sim.reporting.sections import Chapter, Chart, Concern, Finding, Section, View
from sim.reporting.wording import (
    MORE_GAMES,
    Row,
    key_figure,
    listed,
    quoted,
    rows,
    sentences,
    some_of,
    uncorrected,
)
from sim.stats.verdicts import TOO_CLOSE
from sim.studies.bench import Tables
from sim.studies.trial import budgets, fielded_units
from sim.studies.values import FAIR_WITHIN, METHODS, NOT_MEASURED, PRICE, UNPRICED

TOPIC = "Ship values"
MOST_NAMED = 4


def values_chapter(tables: Tables, setup: Setup) -> Chapter:
    tables = {"values": tables["values"]}
    ships = rows(tables["values"])
    other = ships[0].get("other_bot")
    measured = [ship for ship in ships if ship["verdict"] != NOT_MEASURED]
    if not measured:
        why = ships[fielded_units(setup)[0]]["note"]
        finding = Finding("Ship values could not be measured", _failure(why), Concern.OPEN)
        return Chapter(Section(TOPIC, finding, _method(setup)), tables)
    finding = _finding(measured, [ship for ship in ships if ship["verdict"] == NOT_MEASURED])
    chart = Chart(
        "values",
        "costs",
        finding.headline,
        table="values",
        labels="name",
        estimate="value",
        axis="Measured value, in points",
        margin=FAIR_WITHIN,
        key=f"Printed cost ± {FAIR_WITHIN:.0%}",
        beside={"by_credits": "By credits, not wins"}
        | ({"other_value": f"With {other}"} if other else {}),
    )
    notes = ("note",) if len(measured) < len(ships) else ()
    views = (View("values", ("name", "printed", "value", "verdict", *notes)), _checks_view(other))
    return Chapter(Section(TOPIC, finding, _method(setup), (chart,), views), tables)


def _checks_view(other: str | None) -> View:
    columns = ("name", "by_credits", *("other_value", "other_verdict", "bots_differ") * bool(other))
    headings = {
        "other_value": f"With {other}",
        "other_verdict": "Its verdict",
        "bots_differ": "Differs",
    }
    caption = "The same by a second method" + ", and with another bot" * bool(other)
    return View("values", columns, caption, headings=headings)


def _other_bot(ships: Sequence[Row]) -> str:
    """A verdict that is only too close to call with one bot contradicts nothing."""
    if "other_bot" not in ships[0]:
        return ""
    other, differ = ships[0]["other_bot"], [ship for ship in ships if ship["bots_differ"]]
    settled = [s for s in differ if TOO_CLOSE not in (s["verdict"], s["other_verdict"])]
    if settled:
        claims = (
            f"{ship['name']} is {_other_verdict(ship)} {quoted(uncorrected(ship), 'other_value')}"
            for ship in settled
        )
        return f"The bot matters: with {other}, {some_of(claims)}."
    if differ:
        names = some_of(ship["name"] for ship in differ)
        return f"With {other} the verdict on {names} is not the same, but none is overturned."
    measured = all(ship["other_verdict"] not in (NOT_MEASURED, TOO_CLOSE) for ship in ships)
    return f"With {other}, every verdict is the same." * measured


def _other_verdict(ship: Row) -> str:
    return "worth" if ship["verdict"] == UNPRICED else f"{ship['other_verdict']} at"


def _second_method(ships: Sequence[Row]) -> str:
    if apart := [ship["name"] for ship in ships if ship["methods"] == METHODS.over]:
        return f"Judged by credits, {some_of(apart)} would be valued differently."
    agree = all(ship["methods"] == METHODS.within for ship in ships)
    return f"Judged by credits, every value is the same to within {FAIR_WITHIN:.0%}." * agree


def _failure(why: str) -> str:
    return f"No figure is given, because {why}. {MORE_GAMES}"


def worth_in_brief(ships: Sequence[Row]) -> str:
    return sentences(*map(_worth, _telling(ships)))


def _judged(ships: Sequence[Row], *verdicts: str) -> list[Row]:
    """The furthest from its cost first."""
    return sorted((s for s in ships if s["verdict"] in verdicts), key=_mispricing, reverse=True)


def _telling(ships: Sequence[Row]) -> list[Row]:
    """The mispriced ships, or the nearest to being so, and any that have no cost."""
    wrong = _judged(ships, PRICE.over, PRICE.under)[:MOST_NAMED]
    nearest = (_judged(ships, TOO_CLOSE) or _judged(ships, PRICE.within))[:1]
    return [*(wrong or nearest), *_judged(ships, UNPRICED)]


def _finding(ships: Sequence[Row], unmeasured: Sequence[Row]) -> Finding:
    wrong, unsure = _judged(ships, PRICE.over, PRICE.under), _judged(ships, TOO_CLOSE)
    if wrong:
        claims = [_are(_judged(ships, verdict), verdict) for verdict in (PRICE.over, PRICE.under)]
        headline, concern = "; ".join(filter(None, claims)), Concern.ACT
    elif unsure:
        headline, concern = "No ship is clearly mispriced", Concern.OPEN
    else:
        costs = "measured cost" if unmeasured else "cost"
        headline, concern = f"Every {costs} is fair to within {FAIR_WITHIN:.0%}", Concern.FINE
    told = _telling(ships)
    detail = sentences(
        *map(_worth, told),
        f"{_are(unsure, TOO_CLOSE)}." * bool(unsure),
        MORE_GAMES * (bool(unsure) and not wrong),
        f"{_are(unmeasured, NOT_MEASURED)}." * bool(unmeasured),
        _second_method(ships),
        _other_bot(ships),
    )
    figure = key_figure(f"value of {told[0]['name']}, in points", told[0], "value")
    return Finding(headline, detail, concern, figure)


def _mispricing(ship: Row) -> float:
    return float(abs(ship["value"] - ship["printed"]) / max(ship["printed"], 0.01))


def _are(ships: Sequence[Row], verdict: str) -> str:
    if not ships:
        return ""
    names = [ship["name"] for ship in ships]
    subject = listed(names) if len(names) <= MOST_NAMED else f"{len(names)} ships"
    return f"{subject} {'is' if len(names) == 1 else 'are'} {verdict}"


def _worth(ship: Row) -> str:
    costs = "has no cost yet" if ship["verdict"] == UNPRICED else f"costs {ship['printed']:g}"
    return f"{ship['name']} {costs} and is worth {quoted(ship, 'value')}."


def _method(setup: Setup) -> str:
    sizes = budgets(setup)
    fleets = f"fleets of about {sizes[0]} to {sizes[-1]} points"
    played, side = f"Random {fleets} played each other.", "fleet"
    if team_size(setup) > 1:
        whose = "one split between the partners" if setup.shared_fleets else "one for each partner"
        played, side = f"Teams played with random {fleets}, {whose}.", "team"
    return sentences(
        played,
        left_out(setup),
        f"A ship's value is how much one more of it raises a {side}'s odds of winning,",
        _scale(setup),
        "It is an average over fleets: a ship may be worth more in the right company. The second "
        "method asks how many credits it adds to the lead, in the same games. "
        f"A value within {FAIR_WITHIN:.0%} of the cost counts as fair.",
    )


def _scale(setup: Setup) -> str:
    fielded = [setup.units[unit] for unit in fielded_units(setup)]
    anchors = [unit for unit in fielded if unit.rulebook_cost is not None]
    total = f"{float(sum(unit.rulebook_cost or 0 for unit in anchors)):g} points"
    if len(anchors) == sum(unit.rulebook_cost is not None for unit in setup.units):
        return f"scaled so that the rulebook's ships add up to their {total}."
    return (
        f"scaled so that the rulebook's ships that played ({listed(u.name for u in anchors)}) add "
        f"up to their {total}, which is not the scale of a game with all of them."
    )
