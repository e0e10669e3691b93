"""The gauge for the best fleet and the units' values. Its readings are a strength model's weights.

They are learned from the lead in score, which is far less noisy than wins, and then turned into
wins by what all of the games say of the two.
"""

import math
import operator
from collections.abc import Sequence
from functools import cached_property, partial, reduce
from statistics import median
from typing import Protocol

import numpy as np

from sim.engine.streams import key_for, random_for
from sim.experiment.context import StudyContext
from sim.experiment.standings import by_side
from sim.experiment.teams import even_share
from sim.kit.contract import Setup
from sim.kit.plays import Outcomes
from sim.optimize.gauge import Evidence, Influence, Measurement, Trial
from sim.optimize.space import Knob, Patch
from sim.optimize.targets import BEST_FLEET, MISPRICING, Target
from sim.runner.batches import Job
from sim.runner.designs import Batch, Field, Ints, Player, drawn_fleet, round_robin
from sim.stats.fits import Floats
from sim.stats.linear import centred
from sim.studies.balance.fleet_checks import check_fleets, unit_valued
from sim.studies.balance.influences import drift_of_probes, of_a_step, of_the_rules
from sim.studies.balance.markets import CENTS, FleetList, Market
from sim.studies.fleets.elimination_search import EliminationSearch, counts_of
from sim.studies.fleets.strength_model import StrengthModel, berths_of, terms_of
from sim.studies.fleets.tournament_round import Listed
from sim.studies.values.regression import anchors, fielded_units, values_design

SOFTNESS = 0.003
"""Fleets about this near to the strongest count too: the model may have their order wrong."""
SCORE_NOISE = 0.6
"""The variance of a lead in score, as a share of that of the wins which it stands for."""
LIFTS = (0.01, 0.04)
"""What a unit might add to a fleet's strength, beyond what it seems to."""
STRONG_SHARE = 3
"""Strong fleets that play for every two others."""
TRUST, TRUST_FOR_ANOTHER_BOT = 0.4, 0.04
"""Where a check looks for the best fleet, a forecast counts as this share of the search's games."""
SCOUTED, SIZED = 16, 2000
"""The strongest fleets that are added to a sample, and the deals of unequal fleets to draw."""


class Shop(Protocol):
    """The markets of a space's patches."""

    def market(self, patch: Patch) -> Market: ...

    def widest_markets(self) -> Sequence[Market]:
        """Between them, they have each unit at its cheapest and with its highest limit."""

    def only_sells(self, knob: Knob) -> bool:
        """Whether it changes what can be bought, and nothing in how a fleet plays."""


class FleetGauge:
    """See `Gauge` for what each public method is to do."""

    def __init__(self, context: StudyContext, targets: Sequence[Target], shop: Shop) -> None:
        self.targets, self._context, self._shop = targets, context, shop
        self._setup, self._kinds = context.setup, len(context.setup.units)
        random = random_for(context.seed, "fleet list")
        markets = shop.widest_markets()
        self._only_market = markets[0] if len(set(markets)) == 1 else None
        self._list = FleetList(markets, self._setup.fleet_limit, random)
        self._terms_of = partial(terms_of, berths=berths_of(self._setup))
        self._terms = self._terms_of(self._list.fleets)
        self._pooled: StrengthModel | None = None
        self._scale = 0.0
        self.drift = drift_of_probes(self._kinds)

    @property
    def pooled(self) -> StrengthModel:
        """Of all the games so far but the probes, whatever their patches."""
        assert self._pooled is not None
        return self._pooled

    def influence(self, knob: Knob | None) -> Influence:
        if knob is None:
            return of_the_rules(self._kinds)
        units = () if self._shop.only_sells(knob) else knob.units or range(self._kinds)
        return of_a_step(knob, units, self._kinds)

    def job(self, context: StudyContext, trial: Trial) -> Job[StrengthModel]:
        """Each side has a strong fleet, or one of the field.

        In a probe it may have one of another size, which gives the values their scale. Those would
        bend the fit away from full fleets, so contenders do without.
        """
        market = self._shop.market(trial.patch)
        field = market.full_fleets(self._setup.fleet_limit).field
        strong = self._strong(market, trial.readings)
        pools: list[Field] = [field, Listed(self._sized[:, 0]) if trial.is_probe else field]
        pools += [Listed(strong) if len(strong) else field] * STRONG_SHARE
        key, teams = key_for(context.seed, f"{trial.label} {trial.number}"), context.setup.teams
        fleets = (drawn_fleet(key, side, pools) for side in range(len(teams)))
        players = [Player(fleet, context.bots[0], side) for side, fleet in enumerate(fleets)]
        design = round_robin(key, players, teams)
        plays = range(design.whole_cycles(trial.plays))
        return Job(design, plays, [context.setup], partial(_reduce, self._setup))

    def evidence(self, played: Sequence[StrengthModel], *, are_probes: bool) -> list[Evidence]:
        if not are_probes:  # their games are lopsided, and a point of score wins less in those
            self._pooled = reduce(operator.add, played, *filter(None, [self._pooled]))
        self._scale = self._scale or self.pooled.wins_a_score or 1.0
        even, seatings = even_share(self._setup), math.factorial(len(self._setup.teams))
        noise = SCORE_NOISE * even / seatings
        return [
            Evidence(each.products / noise, self._scale * each.with_scores / noise)
            for each in played
        ]

    def scout(self, context: StudyContext, patch: Patch, readings: Floats) -> None:
        pool = self._shop.market(patch).full_fleets(self._setup.fleet_limit)
        search = EliminationSearch(context, "scouting", pool, model=self.model(readings, 1))
        known = len(self._list.fleets)
        self._list.add(counts_of(search.best(SCOUTED)))
        self._terms = np.vstack([self._terms, self._terms_of(self._list.fleets[known:])])

    def model(self, readings: Floats, share: float) -> StrengthModel:
        """One that expects these readings, as firmly as that share of our games would."""
        return self.pooled.expecting(self._in_wins(readings), share)

    def forecast(self, patches: Ints, readings: Floats) -> Floats:
        weights = self._in_wins(readings)
        figures = np.empty((*readings.shape[:2], len(self.targets)))
        needs_best = any(target.metric == BEST_FLEET for target in self.targets)
        needs_values = any(target.metric != BEST_FLEET for target in self.targets)
        values = self._values(readings) if needs_values else readings
        # Where only prices differ, each fleet's strength serves every market.
        alike = len(patches) > 1 and (readings == readings[:, :1]).all()
        strengths = weights[:, :1] @ self._terms.T if alike and needs_best else None
        for market, rows in self._by_market(patches).items():
            for place, target in enumerate(self.targets):
                if target.metric == BEST_FLEET:
                    figures[:, rows, place] = self._best(market, weights[:, rows], strengths)
                else:
                    figures[:, rows, place] = self._priced(target, market, values[:, rows])
        return figures

    def measure(
        self, context: StudyContext, study: str, plays: int, readings: Floats | None
    ) -> Measurement:
        is_blind = readings is None or context.bots != self._context.bots
        trust = TRUST_FOR_ANOTHER_BOT if is_blind else TRUST
        model = None if readings is None else self.model(readings, trust)
        return check_fleets(context, self.targets, study, plays, model, is_blind=is_blind)

    def _in_wins(self, readings: Floats) -> Floats:
        return self.pooled.in_wins(readings / self._scale)

    def _by_market(self, patches: Ints) -> dict[Market, list[int]]:
        if self._only_market:
            return {self._only_market: list(range(len(patches)))}
        rows: dict[Market, list[int]] = {}
        for row, patch in enumerate(patches.tolist()):
            rows.setdefault(self._shop.market(tuple(patch)), []).append(row)
        return rows

    def _best(self, market: Market, weights: Floats, strengths: Floats | None) -> Floats:
        full, field = self._list.full_and_field(market)
        if not len(field):
            return np.ones(weights.shape[:2])
        own = weights @ self._terms[full].T if strengths is None else strengths[..., full]
        even, top = even_share(self._setup), own.max(axis=-1)
        usual = own @ (np.isin(full, field, kind="table") / len(field))
        near = np.exp(((own - top[..., None]) * ((1 - even) / SOFTNESS)).astype(np.float32))
        return np.asarray(even + (1 - even) * (top - usual) + SOFTNESS * np.log(near.sum(axis=-1)))

    def _strong(self, market: Market, readings: Floats | None) -> Ints:
        """Those that would be the strongest if one unit were a little better than it seems.

        They are where the best fleet will be found, and being one-sided, they teach the most.
        """
        full, _ = self._list.full_and_field(market)
        fleets = self._list.fleets[full]
        strengths = np.zeros(len(full))
        if readings is not None:
            strengths = self._terms[full] @ self._in_wins(readings)
        favoured = np.hstack([strengths[:, None] + lift * fleets for lift in LIFTS]).round(9)
        return fleets[np.unique(np.argsort(-favoured, axis=0, kind="stable")[:2])]

    def _values(self, readings: Floats) -> Floats:
        """(…, fielded units), in the rulebook's points. Scores give the same ones as wins."""
        worth = readings @ self._linear.T
        places, total = anchors(self._setup, fielded_units(self._setup))
        scale = np.maximum(worth[..., places].sum(axis=-1, keepdims=True), 1e-9)
        return np.asarray(worth * total / float(self._setup.currency) / scale)

    def _priced(self, target: Target, market: Market, values: Floats) -> Floats:
        fielded, units = fielded_units(self._setup), self._setup.units
        costs = zip(market.costs, units, strict=True)
        ratios = [c / CENTS / float(u.rulebook_cost) for c, u in costs if c and u.rulebook_cost]
        values = values * median(ratios or [float(self._setup.currency)])
        if target.metric != MISPRICING:
            return values[..., fielded.index(unit_valued(target, self._setup))]
        sold = [place for place, unit in enumerate(fielded) if market.limits[unit]]
        errors = values[..., sold] * CENTS / np.array(market.costs)[fielded][sold] - 1
        return np.asarray(np.abs(errors).max(axis=-1))

    @cached_property
    def _sized(self) -> Ints:
        """(deals, seats, units): fleets as `values` draws them."""
        design = values_design(self._context, "sized fleets")
        deals = np.arange(SIZED)
        return np.stack([player.fleet(deals) for player in design.players], axis=1)

    @cached_property
    def _linear(self) -> Floats:
        """(fielded units, terms): what a fit of one worth for each unit makes of each term."""
        fielded = self._sized[..., fielded_units(self._setup)]
        counts, terms = (centred(each) for each in (fielded, self._terms_of(self._sized)))
        return np.asarray(np.linalg.lstsq(np.concatenate(counts), np.concatenate(terms))[0])


def _reduce(setup: Setup, batch: Batch, played: Sequence[Outcomes]) -> StrengthModel:
    return StrengthModel.of(setup, by_side(setup, batch, played[0]))
