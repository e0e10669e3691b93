"""What the values claim of each price, for other bots and readings to try."""

from collections.abc import Sequence
from dataclasses import replace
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
from sim.studies.values.wording import claim_of

VALUES = 6
"""Games to try the values, as a multiple of the `plays` that the seats get."""


def price_claims(tables: Tables, *, in_report: bool = False) -> Claims:
    """Of each ship with a sure verdict. Games go to the fair ones only if all are fair."""
    ships = rows(tables["values"])
    wrong = [ship for ship in ships if ship["verdict"] in (PRICE.under, PRICE.over)]
    split = [ship["name"] for ship in ships if ship["verdict"] == BY_COMPANY]
    # The first row of each is its better use.
    firsts = rows(tables["by_company"].drop_duplicates("name")) if split else []
    uses = [use for use in firsts if use["name"] in split]
    fair = [ship for ship in ships if ship["verdict"] == PRICE.within]
    judged = wrong + fair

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

    claims = [
        *(replace(_price_claim(s), is_minor=s in fair and bool(wrong or uses)) for s in judged),
        *(_company_claim(use, tables) for use in uses),
    ]
    return Claims(
        claims if in_report else [replace(c, found=None) for c in claims], measure, VALUES
    )


def _price_claim(ship: Row) -> Claim:
    low, high = fair_range(ship["printed"])
    claim = partial(
        Claim,
        claim_of(ship),
        f"value of {ship['name']}, in points",
        about=ship["name"],
        found=ship.with_ends("value"),
    )
    claims = {PRICE.within: claim(low, high), PRICE.over: claim(high), PRICE.under: claim(high=low)}
    return claims[ship["verdict"]]


def _company_claim(use: Row, tables: Tables) -> Claim:
    name, partner = use["name"], use["partner"]
    (company,) = (
        row
        for row in rows(tables["repeats" if name == partner else "pairs"])
        if {row["name"], row.get("partner", name)} == {name, partner}
    )
    extra, low, high = company.with_ends("extra")
    return Claim(
        claim_of(Row(name=name, verdict=BY_COMPANY)),
        f"value of the right fleet to {name}, in points",
        FAIR_WITHIN * use["printed"],
        about=name,
        found=(extra, low, high) if use["together"] else (-extra, -high, -low),
    )


def _gain(use: Row, found: Sequence[Split]) -> Estimate:
    """How much more a ship is worth in this use than in any other."""
    for split in found:
        if (split.name, split.partner) == (use["name"], use["partner"]):
            return split.extra.scaled(1 if use["together"] else -1)
    return Estimate()


def find_price_claims(context: StudyContext, plays: int) -> list[Claims]:
    games = play_for_values(context, FIRST_SEARCH * plays, also=[synergy_figures])
    return [price_claims(values_tables(games))]
