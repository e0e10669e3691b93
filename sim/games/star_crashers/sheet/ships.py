"""The ship table, with abilities in words."""

import math

from sim.page.sheet import DIFFERS
from sim.page.wording import counted, listed, opening, sentences

from ..effect_language.names import spelt
from ..game import StarCrashersSetup
from ..options import Options
from ..rules.pieces import A_STICK, ACTIONS_PER_TURN, Ship
from ..scenarios import ban_on
from ..ships import ShipType, stock_ships
from ..words import dice_count, either, sticks
from .words import points

NO_ABILITIES = "No special abilities."


def ship_rows(setup: StarCrashersSetup) -> list[dict[str, object]]:
    options = setup.options
    return [
        {
            "ship": ship.name,
            "points": math.nan if ship.cost is None else float(ship.cost),
            "dice": ship.figures.dice,
            "abilities": sentences(_off_sale(ship, options), _all_abilities(ship, options)),
            DIFFERS: difference(ship, options),
            "for_sale": not _off_sale(ship, options),
        }
        for ship in setup.ships
    ]


def _all_abilities(ship: ShipType, options: Options) -> str:
    """Every stock ship carries or is carried, so one that no longer does must say so."""
    figures, words = ship.figures, _with_own(ship, options)
    if ship.rulebook_cost is None or figures.small or figures.berths:
        return words
    return sentences(words.removesuffix(NO_ABILITIES), "Neither carries nor is carried.")


def _with_own(ship: ShipType, options: Options) -> str:
    """The designer's own go by name: the sheet has a list that says what each does."""
    words = sentences(
        abilities(ship.figures, options).removesuffix(NO_ABILITIES),
        *(f"{opening(spelt(name))}." for name in ship.abilities),
        "" if ship.limit is None else f"At most {ship.limit} in a fleet.",
    )
    return words or NO_ABILITIES


def abilities(ship: Ship, options: Options) -> str:
    """Each roll that is not of its base dice is given as a total."""
    shots_in_ram = max(0, ship.shoot) if options.bomber_rams else 0
    only_shots = "" if options.bonus_against_rams else " against shots"
    rolls = {
        "shoot": ("Shoots", "shooting", ship.shoot),
        "defend": (f"Defends{only_shots}", f"defending{only_shots}", ship.defend),
        "ram": ("Rams", "ramming", ship.ram + shots_in_ram),
        "repair": ("Repairs", "repairing", ship.repair),
        "escape": ("Escapes", "escaping", ship.escape),
    }
    counting = {"ram": ", counting its shooting dice"} if shots_in_ram else {}
    totals = [
        f"{does} with {dice_count(ship.dice + extra)}{counting.get(roll, '')}."
        if ship.dice + extra
        else "Cannot shoot."
        for roll, (does, _, extra) in rolls.items()
        if extra or roll in counting
    ]
    rerolls = [doing for roll, (_, doing, _) in rolls.items() if getattr(ship.rerolls, roll)]
    words = sentences(
        *totals,
        f"May reroll one die when {either(*rerolls)}." if rerolls else "",
        "May scan a face-down blip within a stick." if ship.scans else "",
        f"Moves {sticks(ship.speed / A_STICK)}." if ship.speed != A_STICK else "",
        f"Short range is {sticks(ship.range / A_STICK)}." if ship.range != A_STICK else "",
        f"Has {counted(ship.actions, 'action')}." if ship.actions != ACTIONS_PER_TURN else "",
        f"Takes {counted(ship.hull, 'hit')} to cripple." if ship.hull != ship.dice else "",
        "Small: can be carried." if ship.small else "",
        f"Carries {counted(ship.berths, 'small ship')}." if ship.berths else "",
    )
    return words or NO_ABILITIES


def difference(ship: ShipType, options: Options) -> str:
    stock = next((each for each in stock_ships() if each.name == ship.name), None)
    if stock is None:
        return "New ship."
    was = []
    if stock.cost != ship.cost:
        was.append(points(stock.cost or 0))
    if stock.figures.dice != ship.figures.dice:
        was.append(dice_count(stock.figures.dice))
    usual = abilities(stock.figures, options)
    words = sentences(
        f"{listed(was)}." if was else "", usual if usual != _with_own(ship, options) else ""
    )
    return words and f"Rulebook: {words}"


def _off_sale(ship: ShipType, options: Options) -> str:
    return sentences(
        "Banned from starting fleets." if ban_on(ship.name, options) else "",
        "Has no price, so cannot be bought." if ship.cost is None else "",
    )
