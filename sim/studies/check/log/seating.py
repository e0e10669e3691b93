"""Each logged game at a table that the rules allow."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache

import numpy as np

from sim.experiment.teams import team_of_seats
from sim.inputs.errors import InputError
from sim.inputs.fleet_names import read_fleet
from sim.inputs.unit_words import Nouns
from sim.kit.contract import Setup
from sim.kit.fleets import by_partner, legal_fleets, list_prices, namer, prices, team_size
from sim.kit.plays import Outcomes
from sim.studies.check.log.cells import FORGOTTEN, Cell, sides_of
from sim.studies.check.log.entries import Entry

Counts = tuple[int, ...]
DRAWN: Counts = ()
"""In place of a fleet that the log does not give."""


@dataclass(frozen=True, order=True)
class Lineup:
    seats: int
    fleets: tuple[Counts, ...]
    setup: Setup = field(compare=False)

    def named(self) -> list[str]:
        name = namer(self.setup.units)
        return [name(fleet) if fleet else FORGOTTEN for fleet in self.fleets]


@dataclass(frozen=True)
class LoggedGame:
    name: str
    lineup: Lineup
    outcome: Outcomes
    """As if we had played it, so that the same code measures both. NaN where nothing was logged."""
    players_logged: bool = True


def seat_games(entries: Sequence[Entry], rules_for: Callable[[int], Setup]) -> list[LoggedGame]:
    """`rules_for` a number of players, or for 0 if the log leaves that to the rules."""
    rules_for = cache(rules_for)
    _check_rules(entries, rules_for)
    setups = [_rules(entry, rules_for) if entry.fleets else None for entry in entries]
    by_size = {setup.seats: setup for setup in setups if setup}
    games = []
    for entry, setup in zip(entries, setups, strict=True):
        if not setup and len(by_size) > 1:
            raise entry.where.error(
                f"game {entry.name} does not say how many played, and the other games differ in "
                "that. Give its fleets or credits, or a number in a 'players' column."
            )
        games.append(_seated(entry, setup or next(iter(by_size.values()), None) or rules_for(0)))
    return games


def _check_rules(entries: Sequence[Entry], rules_for: Callable[[int], Setup]) -> None:
    """Rules that suit none of the log's games are at fault themselves, and not any row."""
    *sizes, last = {len(entry.fleets) for entry in entries}
    for players in sizes:
        with suppress(InputError):
            rules_for(players)
            return
    rules_for(last)


def _rules(entry: Entry, rules_for: Callable[[int], Setup]) -> Setup:
    players = len(entry.fleets)
    has = f"game {entry.name} has {players} player{'s' if players != 1 else ''}"
    where = next((cell for cell, heads in entry.head_counts if heads == players), entry.where)
    if players == 1:
        raise where.error(
            f"{has}. Give each player a row with the same game, or list them all in one row, as "
            "in 12|9|7 or 'Red, Blue'."
        )
    try:
        setup = rules_for(players)
    except InputError as error:
        raise where.error(f"{has}. {error}") from None
    if players not in (setup.seats, len(setup.teams)):
        raise where.error(
            f"{has}, but these rules seat {setup.seats}. List each player once, give each game a "
            "number of its own, and leave out any setting that fixes the number of players."
        )
    for cell, heads in entry.head_counts:
        if (sides := sides_of(cell)) and max(sides) > 1 and sides != [*map(len, setup.teams)]:
            raise cell.error(
                f"found {cell.text}, but these rules have no such teams. For 2v2, give --set "
                "teams=true, and keep those games in a log of their own."
            )
        if heads != setup.seats:
            raise cell.error(
                f"found {cell.text}, but {has} listed. List each of them, with {FORGOTTEN} for "
                "what nobody wrote down."
            )
    return setup


def _seated(entry: Entry, setup: Setup) -> LoggedGame:
    team_of = team_of_seats(setup.teams)
    fleets, scores = [DRAWN] * setup.seats, np.full(setup.seats, np.nan)
    if len(entry.fleets) == setup.seats:
        scores[:] = entry.credits
        for seat, cell in enumerate(entry.fleets):
            _place(cell, [seat], setup, fleets)
    elif entry.fleets:
        scores[:] = np.array(entry.credits)[team_of] / team_size(setup)
        for team, cell in zip(setup.teams, entry.fleets, strict=True):
            _place(cell, team, setup, fleets)
    of_game = {"rounds": np.array([entry.rounds]), "minutes": np.array([entry.minutes])}
    outcome = Outcomes(of_game, {"score": scores[None]}, ())
    lineup = Lineup(setup.seats, tuple(fleets), setup)
    return LoggedGame(entry.name, lineup, outcome, bool(entry.fleets))


def _place(cell: Cell, seats: Sequence[int], setup: Setup, fleets: list[Counts]) -> None:
    """Write the cell's fleet into the line-up, for one seat or for a whole team."""
    if not cell.known:
        return
    try:
        flown = _legal(cell.text, seats, setup)
    except InputError as error:
        raise cell.error(str(error)) from None
    for seat, counts in flown.items():
        if fleets[seat] not in (DRAWN, counts):
            raise cell.error(
                "under these rules partners split one fleet, and these two differ. Write the whole "
                "of it for both."
            )
        fleets[seat] = counts


def _legal(text: str, seats: Sequence[int], setup: Setup) -> dict[int, Counts]:
    """A budget may go by seat, so the fleet is checked in its place, among the cheapest others."""
    side = int(team_of_seats(setup.teams)[seats[0]])
    team, other = setup.teams[side], _cheapest(setup)
    if len(seats) < len(team) and not setup.shared_fleets:
        names, nouns = [unit.name for unit in setup.units], Nouns(unit=setup.words.unit)
        own = read_fleet(text, names, nouns, list_prices(setup))
        name = namer(setup.units)(own)
        text = " & ".join(name if seat in seats else other for seat in team)
    handicap = len(set(setup.budgets)) > 1
    typed = [text if each == side else other for each in range(len(setup.teams))]
    fleet = legal_fleets(typed, setup)[side] if handicap else legal_fleets([text], setup)[0]
    flown = zip(team, by_partner(fleet, setup), strict=True)
    return {seat: each.counts for seat, each in flown if seat in seats or setup.shared_fleets}


def _cheapest(setup: Setup) -> str:
    priced = zip(prices(setup.units), setup.units, strict=True)
    return min(((cost, unit.name) for cost, unit in priced if cost is not None), default=(0, ""))[1]
