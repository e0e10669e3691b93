"""What to say of ship values."""

from collections.abc import Sequence

from sim.core.contract import Setup
from sim.reporting.sections import Chapter, Chart, Concern, Finding, Section, View
from sim.reporting.wording import MORE_GAMES, Row, key_figure, listed, quoted, rows
from sim.stats.verdicts import TOO_CLOSE
from sim.studies.bench import Tables
from sim.studies.values import FAIR_WITHIN, NOT_MEASURED, PRICE, UNPRICED, budgets, fielded_units

MOST_NAMED = 4


def values_chapter(tables: Tables, setup: Setup) -> Chapter:
    ships = rows(tables["values"])
    measured = [ship for ship in ships if ship["verdict"] != NOT_MEASURED]
    if not measured:
        why = ships[fielded_units(setup)[0]]["note"]
        finding = Finding("Ship values could not be measured", _failure(why), Concern.OPEN)
        return Chapter(Section("Ship values", finding, _method(setup)), tables)
    finding = _finding(measured)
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
    )
    notes = ("note",) if len(measured) < len(ships) else ()
    view = View("values", ("name", "printed", "value", "verdict", *notes))
    return Chapter(Section("Ship values", finding, _method(setup), (chart,), (view,)), tables)


def _failure(why: str) -> str:
    return f"No figure is given, because {why}. More games (-n) may cure this."


def _finding(ships: Sequence[Row]) -> Finding:
    def judged(*verdicts: str) -> list[Row]:
        return [ship for ship in ships if ship["verdict"] in verdicts]

    wrong = sorted(judged(PRICE.over, PRICE.under), key=_mispricing, reverse=True)
    unsure = sorted(judged(TOO_CLOSE), key=_mispricing, reverse=True)
    if wrong:
        claims = [_are(judged(verdict), verdict) for verdict in (PRICE.over, PRICE.under)]
        headline, concern = "; ".join(filter(None, claims)), Concern.ACT
    elif unsure:
        headline, concern = "No ship is clearly mispriced", Concern.OPEN
    else:
        headline, concern = f"Every cost is fair to within {FAIR_WITHIN:.0%}", Concern.FINE
    furthest = sorted(judged(PRICE.within), key=_mispricing, reverse=True)
    told = [*(wrong[:MOST_NAMED] or (unsure or furthest)[:1]), *judged(UNPRICED)]
    sentences = [_worth(ship) for ship in told]
    if unsure:
        sentences.append(f"{_are(unsure, TOO_CLOSE)}.")
    if unsure and not wrong:
        sentences.append(MORE_GAMES)
    figure = key_figure(f"value of {told[0]['name']}, in points", told[0], "value")
    return Finding(headline, " ".join(sentences), concern, figure)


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
    total = sum(setup.units[unit].rulebook_cost or 0 for unit in fielded_units(setup))
    return (
        f"Random fleets of about {sizes[0]} to {sizes[-1]} points played each other. A ship's "
        "value is how much one more of it raises a fleet's odds of winning, scaled so that the "
        f"rulebook's ships add up to their {float(total):g} points. It is an average over fleets: "
        f"a ship may be worth more in the right company. A value within {FAIR_WITHIN:.0%} of the "
        "cost counts as fair."
    )
