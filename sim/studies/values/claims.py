"""What the values claim of each price, for other bots and readings to try."""

from collections.abc import Sequence
from functools import partial

from sim.experiment.claims import FIRST_SEARCH, Claim, Claims
from sim.experiment.context import StudyContext, Tables
from sim.experiment.effects import FAIR_WITHIN
from sim.page.wording import Row, rows
from sim.stats.estimates import Estimate
from sim.stats.verdicts import BY_COMPANY
from sim.studies.values.regression import ValueRegression, play_for_values
from sim.studies.values.synergies import Split, splits, synergy_figures
from sim.studies.values.tables import PRICE, fair_range, values_tables

VALUES = 6
"""Games to try the values, as a multiple of the `plays` that the seats get."""


def price_claims(tables: Tables) -> Claims:
    """The ships that are mispriced or depend on their company; or if none, the fair ones."""
    ships = rows(tables["values"])
    wrong = [ship for ship in ships if ship["verdict"] in (PRICE.under, PRICE.over)]
    split = [ship["name"] for ship in ships if ship["verdict"] == BY_COMPANY]
    # The first row of each is its better use.
    firsts = rows(tables["by_company"].drop_duplicates("name")) if split else []
    uses = [use for use in firsts if use["name"] in split]
    judged = wrong if wrong or uses else [s for s in ships if s["verdict"] == PRICE.within]

    def measure(under: StudyContext, name: str, plays: int) -> list[Estimate]:
        study, also = f"{name}: values", [synergy_figures] if uses else []
        games = play_for_values(under, VALUES * plays, study, "robust values", main=True, also=also)
        values = {
            under.setup.units[u].name: v for u, v in games.estimates(ValueRegression.values).items()
        }
        found = splits(games.estimates(synergy_figures)) if uses else []
        return [
            *(values.get(ship["name"], Estimate()) for ship in judged),
            *(_gain(use, found) for use in uses),
        ]

    return Claims([*map(_price_claim, judged), *map(_company_claim, uses)], measure, VALUES)


def _price_claim(ship: Row) -> Claim:
    name, verdict, (low, high) = ship["name"], ship["verdict"], fair_range(ship["printed"])
    claim = partial(Claim, measure=f"value of {name}, in points", about=name)
    if verdict == PRICE.within:
        return claim(f"{name} is fairly priced", low=low, high=high)
    finding = f"{name} is {verdict}"
    return claim(finding, low=high) if verdict == PRICE.over else claim(finding, high=low)


def _company_claim(use: Row) -> Claim:
    name, least = use["name"], FAIR_WITHIN * use["printed"]
    measure = f"value of company to {name}, in points"
    return Claim(f"The worth of {name} depends on its company", measure, least, about=name)


def _gain(use: Row, found: Sequence[Split]) -> Estimate:
    """How much more a ship is worth in this use than in any other."""
    for split in found:
        if (split.name, split.partner) == (use["name"], use["partner"]):
            return split.extra.scaled(1 if use["together"] else -1)
    return Estimate()


def find_price_claims(context: StudyContext, plays: int) -> list[Claims]:
    games = play_for_values(context, FIRST_SEARCH * plays, also=[synergy_figures])
    return [price_claims(values_tables(games))]
