"""What does each of the marines' figures earn? Squads drawn at random play the same deals.

The draw is independent of all else, so a regression on the counts gives each figure's effect, and
every game tells of every figure. Earnings leave out the squad's own losses, which are its prices.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from sim.engine.streams import Key, draws, key_for
from sim.experiment.context import Condition, StudyContext
from sim.inputs.errors import InputError
from sim.kit.contract import Setup
from sim.kit.plays import Outcomes
from sim.runner.designs import Batch, Design, Ints, Player
from sim.stats.estimates import Estimate, widest
from sim.stats.fits import Fit, Floats, NoFit
from sim.stats.linear import Regression, centred

from ...boarding.mustering import CARDS, places_of
from ...boarding.rules.rulebook import MOST_VEHICLES, VESSEL_PLACES
from ...kinds import ALIEN_KINDS, COMMANDERS, MAX_KINDS, Kind
from ...profiles import VEHICLE, Profile, stock_profiles
from .unpriced import profiles_of, rulebook_points, unpriced

STUDY = "values: squads"
SQUADS_A_DEAL, MOST_TROOPERS = 4, 6
STAND_IN = "Stand-in for a leader"
OFTEN = 3
"""How much likelier a figure of one place is to be drawn than a bigger one. The marine is drawn
twice as often again: being worth the least, it needs the narrowest interval."""
NO_ROOM = "it does not fit in the squad's boarding craft beside a commander"
NO_SCALE = "these games do not show that the rulebook's figures score anything"
TOO_FEW = "the games were too few"

Played = list[tuple[Floats, Floats]]
"""For each batch, the squads (deals, squads, units) and their earnings (deals, squads)."""


class Worth(NamedTuple):
    """What one of the marines' figures earns, and its value in points."""

    profile: Profile
    earns: Estimate = Estimate()
    value: Estimate = Estimate()
    note: str = ""


@dataclass(frozen=True)
class Roster:
    """The figures to be drawn, by their places among the setup's units."""

    setup: Setup
    """As the user has it."""

    @cached_property
    def profiles(self) -> list[Profile]:
        """The last is a marine in a commander's place, against which commanders are measured."""
        profiles = list(profiles_of(self.setup))
        if len(profiles) == MAX_KINDS:
            raise InputError(
                f"values needs one of the {MAX_KINDS} rows of figures for itself. Take one of "
                "yours out of the table."
            )
        stand_in = replace(profiles[Kind.MARINE], name=STAND_IN, like=Kind.COMMANDER)
        return [*profiles, stand_in]

    @cached_property
    def marines(self) -> list[Profile]:
        return self.profiles[ALIEN_KINDS:]

    @cached_property
    def wanted(self) -> list[int]:
        """A skirmish's own troops are left out, unless the user has changed what they can do."""
        idle = [replace(each, points=0) for each in stock_profiles()[len(Kind) :]]
        return [
            u for u, each in enumerate(self.marines[:-1]) if replace(each, points=0) not in idle
        ]

    @cached_property
    def commanders(self) -> list[int]:
        return [unit for unit in self.wanted if self.marines[unit].like in COMMANDERS]

    @cached_property
    def troopers(self) -> list[int]:
        """Those that fit in the squad's boarding craft beside some commander."""
        room = VESSEL_PLACES - min(self.places[self.commanders])
        return [u for u in self.wanted if u not in self.commanders and self.places[u] <= room]

    @cached_property
    def places(self) -> Ints:
        return np.array([places_of(each) for each in self.marines])

    def draw(self, key: Key, player: int, deals: Ints) -> Ints:
        """A leader, one to six troopers less any that do not fit, and the usual squad's cards."""

        def pick(slot: int, among: Sequence[int]) -> Ints:
            purpose = player * (MOST_TROOPERS + 2) + slot
            return np.array(among)[draws(key, deals, purpose, len(among))]

        squads, each = np.zeros((len(deals), len(self.marines)), np.int64), np.arange(len(deals))
        vehicles = np.array([VEHICLE in marine.traits for marine in self.marines])
        squads[each, pick(0, [*self.commanders, len(self.marines) - 1])] = 1
        size = pick(1, range(1, MOST_TROOPERS + 1))
        for slot in range(MOST_TROOPERS if self.troopers else 0):
            unit = pick(2 + slot, [u for u in self.troopers for _ in range(self._chances(u))])
            fits = (squads * self.places).sum(axis=1) + self.places[unit] <= VESSEL_PLACES
            parks = (squads * vehicles).sum(axis=1) + vehicles[unit] <= MOST_VEHICLES
            squads[each, unit] += (slot < size) & fits & parks
        cards = np.tile(self.setup.sides[0].units[-len(CARDS) :], (len(deals), 1))
        return np.hstack([squads, cards])

    def _chances(self, unit: int) -> int:
        return (OFTEN if self.places[unit] == 1 else 1) * (1 + (unit + ALIEN_KINDS == Kind.MARINE))


def drawn_squads(context: StudyContext) -> Condition:
    roster = Roster(context.setup)
    setup = unpriced(context.setup, roster.profiles, aliens=False, changes={})
    key, seats = key_for(context.seed, STUDY), setup.seats
    players = [
        Player(partial(roster.draw, key, number), context.bots[0], number)
        for number in range(SQUADS_A_DEAL * seats)
    ]
    design = Design(key, players, [np.arange(len(players)).reshape(-1, seats).tolist()])
    return Condition(STUDY, setup, design)


def marine_worths(context: StudyContext, plays: int) -> list[Worth]:
    roster, squads = Roster(context.setup), drawn_squads(context)

    def half_width(played: Played) -> float:
        drawn = (each for each in worths(roster, played) if each.note != NO_ROOM)
        return widest(each.value for each in drawn)

    played = context.under(squads.setup).play(STUDY, squads.design, plays, _earnings, half_width)
    return worths(roster, played)


def _earnings(batch: Batch, played: Sequence[Outcomes]) -> Played:
    """Each less the mean of its deal and seat, which takes out the luck that they share."""
    seats = played[0].seats

    def by_deal(by_seat: Ints) -> Floats:
        squads = centred(by_seat.reshape(-1, SQUADS_A_DEAL, *by_seat.shape[1:]))
        return squads.reshape(len(squads), -1, *by_seat.shape[2:])

    figures = batch.schedule.fleets[..., : -len(CARDS)]
    return [(by_deal(figures), by_deal(seats["score"] + seats["losses"]))]


def worths(roster: Roster, played: Played) -> list[Worth]:
    """Commanders and troopers have a scale each, since a squad cannot trade one for the other."""
    found = {unit: Worth(roster.marines[unit], note=NO_ROOM) for unit in roster.wanted}
    units = [*roster.commanders, *roster.troopers]
    try:
        earned = _earned(roster, played)
    except NoFit:
        too_few = {unit: Worth(roster.marines[unit], note=TOO_FEW) for unit in units}
        return [*(found | too_few).values()]
    rate = float(roster.setup.currency)
    for group in (roster.commanders, roster.troopers):
        fit = earned.only([units.index(unit) for unit in group])
        stock = [place for place, unit in enumerate(group) if unit + ALIEN_KINDS < len(Kind)]
        total = sum(rulebook_points(roster.marines[group[place]]) for place in stock)
        try:
            values, note = fit.scaled(stock, total).estimates(), ""
        except NoFit:
            values, note = [Estimate()] * len(group), NO_SCALE
        for unit, earns, value in zip(group, fit.estimates(), values, strict=True):
            found[unit] = Worth(roster.marines[unit], earns.scaled(rate), value.scaled(rate), note)
    return [*found.values()]


def _earned(roster: Roster, played: Played) -> Fit:
    """By commander and then by trooper. A commander earns a marine's, and what he adds to that."""
    squads, earnings = (np.concatenate(parts) for parts in zip(*played, strict=True))
    units, marine = [*roster.commanders, *roster.troopers], Kind.MARINE - ALIEN_KINDS
    if marine not in units:
        raise NoFit(NO_ROOM)
    fit = Regression(squads[..., units]).fit(earnings)
    base, leads = fit.only([units.index(marine)]), np.isin(units, roster.commanders)
    return Fit(fit.coefficients + leads * base.coefficients, fit.pulls + leads * base.pulls)
