"""Fleets: what they cost, and whether the rules allow them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from sim.inputs.errors import InputError
from sim.inputs.fleet_names import Namer, list_title, read_partners
from sim.inputs.stated_costs import Prices
from sim.inputs.unit_words import Nouns
from sim.kit.contract import Setup
from sim.kit.full_fleets import FullFleets
from sim.kit.parts import Unit


@dataclass(frozen=True)
class Fleet:
    name: str
    counts: tuple[int, ...]
    """How many of each of the game's units."""
    partners: tuple["Fleet", ...] = ()
    """The fleets of "FLEET & FLEET", which `counts` adds up. Otherwise a team's all fly this."""


def legal_fleets(texts: Sequence[str], setup: Setup) -> list[Fleet]:
    """The typed fleets, one for each team, checked against the rules and their own budgets."""
    if not texts:
        return []
    if setup.custom_rosters:
        return list(map(Fleet, texts, setup.custom_rosters(texts)))
    fleets = [_read(text, setup) for text in texts]
    for fleet, budgets in zip(fleets, _budgets(setup, len(fleets)), strict=True):
        for flown, budget in zip(by_partner(fleet, setup), budgets, strict=True):
            _check_units(flown, setup)
            _check_size(flown, budget, setup)
    return fleets


def on_one_line(text: str, setup: Setup) -> str:
    """A name for an army list, under its title if it has one, that reads back as the same fleet."""
    if len(text.strip().splitlines()) < 2:
        return text.strip()
    sides = _sides(text, setup)
    name = " & ".join(map(namer(setup.units), sides))
    if title := list_title(text, [unit.name for unit in setup.units], list_prices(setup)):
        with suppress(InputError):
            if _sides(f"{title}: {name}", setup) == sides:
                return f"{title}: {name}"
    return name


def _sides(text: str, setup: Setup) -> list[tuple[int, ...]]:
    if setup.custom_rosters:
        return setup.custom_rosters([text])
    fleet = _read(text, setup)
    return [each.counts for each in fleet.partners or [fleet]]


def list_prices(setup: Setup) -> Prices:
    return Prices([unit.cost for unit in setup.units], setup.budgets)


def team_size(setup: Setup) -> int:
    return len(setup.teams[0])


def by_partner(fleet: Fleet, setup: Setup) -> tuple[Fleet, ...]:
    """What a schedule gives each seat of the team."""
    return fleet.partners or (fleet,) * team_size(setup)


def team_cost(fleet: Fleet, setup: Setup) -> Fraction:
    """The points that the whole team has on the table."""
    flown = (fleet,) if setup.shared_fleets else by_partner(fleet, setup)
    return Fraction(sum(cost(each.counts, setup.units) for each in flown))


def cost(counts: Sequence[int], units: Sequence[Unit]) -> Fraction:
    bought = ((unit.cost or 0) * n for unit, n in zip(units, counts, strict=True) if n)
    return Fraction(sum(bought))


def prices(units: Sequence[Unit]) -> list[Fraction | None]:
    """The cost of each unit, or None for one that no fleet may buy."""
    return [None if unit.banned else unit.cost for unit in units]


def full_fleets(
    setup: Setup, budget: Fraction, costs: Sequence[Fraction | None] | None = None
) -> FullFleets:
    """At the units' own prices, unless other `costs` are given."""
    limits = [unit.limit for unit in setup.units]
    return FullFleets(costs or prices(setup.units), budget, setup.fleet_limit, limits)


def namer(units: Sequence[Unit]) -> Namer:
    """Names fleets with their biggest ships first."""
    order = sorted(range(len(units)), key=lambda unit: -units[unit].size)
    return Namer([unit.name for unit in units], order)


def _read(text: str, setup: Setup) -> Fleet:
    names = [unit.name for unit in setup.units]
    partners = [
        Fleet(*read)
        for read in read_partners(text, names, Nouns(unit=setup.words.unit), list_prices(setup))
    ]
    if len(partners) == 1:
        return Fleet(text, partners[0].counts)
    _check_partners(text, len(partners), setup)
    counts = zip(*(partner.counts for partner in partners), strict=True)
    return Fleet(text, tuple(map(sum, counts)), tuple(partners))


def _check_partners(text: str, partners: int, setup: Setup) -> None:
    if team_size(setup) == 1:
        raise InputError(
            f"The '&' in '{text}' joins the fleets of partners, and these rules have no teams. "
            f"Add --set teams=true, or put commas between the {setup.words.unit}s of one fleet."
        )
    if setup.shared_fleets:
        raise InputError(
            f"'{text}' gives each partner a fleet, but under team_fleets=shared they split one. "
            "Name one fleet for the team, or add --set team_fleets=separate."
        )
    if partners != team_size(setup):
        raise InputError(
            f"'{text}' names {partners} partners, and a team has {team_size(setup)}. "
            f"Put '&' between the partners' fleets, and commas between the {setup.words.unit}s of "
            "each."
        )


def _budgets(setup: Setup, named: int) -> list[list[Fraction]]:
    """Those of each named team's partners."""
    budgets = [[setup.budgets[seat] for seat in team] for team in setup.teams]
    if len(set(setup.budgets)) == 1:
        return budgets[:1] * named
    if named in (0, len(budgets)):
        return budgets[:named]
    what, cure = ("fleets", "one fleet for each budget")
    if team_size(setup) > 1:
        what, cure = "teams", "each team once, as 'FLEET & FLEET' or as one fleet"
    raise InputError(
        f"'points' gives {setup.seats} players their own budgets, so it needs "
        f"{len(budgets)} {what}, not {named}. Name {cure}."
    )


def _whose_budgets(setup: Setup) -> str:
    """Partners are typed side by side but sit apart, which is easy to miss in a handicap."""
    if team_size(setup) == 1 or len(set(setup.budgets)) == 1:
        return ""
    seats = " and ".join(str(seat + 1) for seat in setup.teams[0])
    return f" 'points' goes by seat: the first team named has the budgets of seats {seats}."


def _check_units(fleet: Fleet, setup: Setup) -> None:
    for unit, count in zip(setup.units, fleet.counts, strict=True):
        if count and unit.banned:
            raise InputError(
                f"{unit.name} is banned under these rules ({unit.banned.rstrip('.')}). "
                f"Take it out of the fleet '{fleet.name}'."
            )
        if unit.limit is not None and count > unit.limit:
            raise InputError(
                f"The fleet '{fleet.name}' has {count} of {unit.name}, whose limit is "
                f"{unit.limit}. Take some out, or raise its limit."
            )
        if count and unit.cost is None:
            raise InputError(
                f"{unit.name} has no cost, so the fleet '{fleet.name}' cannot buy it. "
                "Give it one with --ships; the 'values' command measures a fair one."
            )


def _check_size(fleet: Fleet, budget: Fraction, setup: Setup) -> None:
    spent = cost(fleet.counts, setup.units)
    ships = sum(fleet.counts)
    units = setup.words.say("{units}")
    too_many = ships > setup.fleet_limit
    if spent > budget:
        cure = "" if too_many else f", or raise the budget with --set points={float(spent):g}"
        raise InputError(
            f"The fleet '{fleet.name}' costs {float(spent):.12g} points, over the budget of "
            f"{float(budget):g}. Take {units} out{cure}.{_whose_budgets(setup)}"
        )
    if too_many:
        raise InputError(
            f"The fleet '{fleet.name}' has {ships} {units}, and the most that a fleet can hold is "
            f"{setup.fleet_limit}. Take {units} out."
        )
