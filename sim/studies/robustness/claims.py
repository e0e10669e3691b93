"""The headline findings, each as a range in which some figure should lie."""

import math
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from sim.experiment.claims import Claim, Claims, Headline
from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext, Tables
from sim.experiment.metrics import ROUNDS
from sim.experiment.paired import play_conditions
from sim.experiment.teams import even_share
from sim.kit.fleets import namer
from sim.stats.estimates import Estimate, apart
from sim.stats.verdicts import BY_COMPANY
from sim.studies.compare.standings import FLEET
from sim.studies.fleets.elimination_search import EliminationSearch, Entrant, counts_of
from sim.studies.fleets.tournament_round import play_round
from sim.studies.seats.shares import SEAT, seat_advantage, seat_shares
from sim.studies.values.regression import ValueRegression, play_for_values
from sim.studies.values.synergies import Split, splits, synergy_figures
from sim.studies.values.tables import FAIR_WITHIN, PRICE, fair_range, values_tables

Row = Mapping[Hashable, Any]

SAME_LENGTH = 0.10
FIRST_VALUES, FIRST_SEARCH, FIRST_CHECK = 24, 24, 4
"""Games to make a finding, as multiples of the `plays` that the seats get under each condition."""
VALUES, SEARCH, EDGE, LENGTH = 6, 1.5, 1 / 2, 1 / 4
"""Likewise, games to try one."""


def price_claims(tables: Tables) -> Claims:
    """The ships that are mispriced or depend on their company; or if none, the fair ones."""
    ships = tables["values"].to_dict("records")
    wrong = [ship for ship in ships if ship["verdict"] in (PRICE.under, PRICE.over)]
    split = [ship["name"] for ship in ships if ship["verdict"] == BY_COMPANY]
    # The first row of each is its better use.
    firsts = tables["by_company"].drop_duplicates("name").to_dict("records") if split else []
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


def edge_claims(context: StudyContext, best: Entrant, verdict: object) -> Claims:
    """That the best fleet wins more than its share against the field, or that it does not."""
    most = even_share(context.setup) + WIN_SHARE_THAT_MATTERS
    claim, name = partial(Claim, measure="its win share", is_share=True), _quoted(context, best)
    by_verdict: dict[object, list[Claim]] = {
        FLEET.over: [claim(f"{name} wins more than its share", low=most)],
        FLEET.within: [claim(f"{name} wins no more than its share", high=most)],
    }

    def measure(under: StudyContext, condition: str, plays: int) -> Sequence[Estimate]:
        if _is_banned(best, under):
            return [Estimate()]
        study, field = f"{condition}: best fleet", under.full_fleets().field
        return play_round(under, study, counts_of([best]), field, EDGE * plays).shares()

    return Claims(by_verdict.get(verdict, []), measure, EDGE)


def _lead_claims(context: StudyContext, best: Entrant) -> Claims:
    """That the best other fleet does not pass it."""

    def measure(under: StudyContext, condition: str, plays: int) -> list[Estimate]:
        if _is_banned(best, under):
            return [Estimate()]
        search = EliminationSearch(under, f"{condition}: fleets", under.full_fleets())
        search.screen(SEARCH * plays)
        rivals = [each for each in search.best(2) if each.counts != best.counts]
        pair = counts_of([best, *(rivals[:1] or [best])])
        played = play_round(under, f"{search.study}: check", pair, search.pool.field, plays)
        return [apart(*played.shares())]

    finding = f"{_quoted(context, best)} is the strongest, or level with it"
    claim = Claim(finding, "its lead over the best other", -WIN_SHARE_THAT_MATTERS, is_share=True)
    return Claims([claim], measure, SEARCH + 2)


def _quoted(context: StudyContext, fleet: Entrant) -> str:
    return f"“{namer(context.setup.units)(fleet.counts)}”"


def _is_banned(fleet: Entrant, context: StudyContext) -> bool:
    return bool(np.dot(fleet.counts, [bool(unit.banned) for unit in context.setup.units]))


def seat_claims(seats: pd.DataFrame) -> Claims:
    """The favoured seats; or else the disadvantaged ones; or else that every seat is even."""
    low, high = (1 / len(seats) + side * WIN_SHARE_THAT_MATTERS for side in (-1, 1))
    claim = partial(Claim, measure="its win share", is_share=True)
    by_verdict = {
        SEAT.over: claim("an advantage", low=high),
        SEAT.under: claim("a disadvantage", high=low),
        SEAT.within: claim("no edge", low=low, high=high),
    }
    found = [verdict for verdict in (SEAT.over, SEAT.under) if (seats["verdict"] == verdict).any()]
    even = [SEAT.within] if (seats["verdict"] == SEAT.within).all() else []
    judged = seats[seats["verdict"].isin((found or even)[:1])]
    claims = [
        replace(each, finding=f"Seat {seat} has {each.finding}", about=f"seat {seat}")
        for seat, each in zip(judged["seat"], judged["verdict"].map(by_verdict), strict=True)
    ]

    def measure(under: StudyContext, name: str, plays: int) -> list[Estimate]:
        shares = seat_shares(under, plays, f"{name}: seats", "robust seats")
        return [shares[team] for team in judged.index]

    return Claims(claims, measure)


def length_claims(rounds: float) -> Claims:
    """In rounds, since the minutes follow from an assumed pace."""
    finding = f"A game lasts about {rounds:.0f} rounds"
    claim = Claim(finding, "rounds", (1 - SAME_LENGTH) * rounds, (1 + SAME_LENGTH) * rounds)

    def measure(under: StudyContext, name: str, plays: int) -> list[Estimate]:
        return [_rounds(under, name, math.ceil(LENGTH * plays), "robust games")]

    return Claims([claim], measure, LENGTH)


def _rounds(context: StudyContext, name: str, plays: int, label: str) -> Estimate:
    study = {f"{name}: games": context.setup}
    paired = play_conditions(replace(context, metrics=[ROUNDS]), study, plays, label=label)
    return paired.mean(0, ROUNDS)


def _find_prices(context: StudyContext, plays: int) -> list[Claims]:
    games = play_for_values(context, FIRST_VALUES * plays, also=[synergy_figures])
    return [price_claims(values_tables(games))]


def _find_best_fleet(context: StudyContext, plays: int) -> list[Claims]:
    best = EliminationSearch(context, "fleets", context.full_fleets()).strongest(
        FIRST_SEARCH * plays
    )
    return [
        each
        for each in (edge_claims(context, best, FLEET.over), _lead_claims(context, best))
        if is_borne_out(each, context, FIRST_CHECK * plays)
    ]


def is_borne_out(claims: Claims, context: StudyContext, plays: int) -> bool:
    """Whether a first look, under the rules in force, is sure of them all."""
    looks = zip(claims.claims, claims.measure(context, "first look", plays), strict=True)
    return all(c.low < each.interval().low and each.interval().high < c.high for c, each in looks)


def _find_seats_and_length(context: StudyContext, plays: int) -> list[Claims]:
    seats = seat_advantage(context, FIRST_CHECK * plays)["seats"]
    return [length_claims(_rounds(context, "first look", plays, "").value), seat_claims(seats)]


COMMON_HEADLINES: tuple[Headline, ...] = (_find_prices, _find_best_fleet, _find_seats_and_length)
