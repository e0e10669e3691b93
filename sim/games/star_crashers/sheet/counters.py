"""The counters to cut out: a blip for each in the box, ships and markers."""

from itertools import product

from sim.page.sheet import Counter
from sim.page.wording import counted

from ..blip_kinds import BlipKind
from ..game import StarCrashersSetup
from ..options import TurnOrder
from ..rules.effect_records import Deed
from ..rules.pieces import Encounter
from ..words import dice_count
from .box import box, has_avast_there, has_galleon, kind_named
from .words import figure, title

EACH_PLAYER = {"Hit": 8, "1 credit": 8, "5 credits": 4}
"""Markers. They make two rows of ten a player."""
EACH_LAID = 4
"""Markers for each player, of a blip that an effect lays."""
MOST_OF_A_SHIP = 4


def _ring(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0"


SWORDS = "M3 3l17 17M21 3L4 20M14 19l5-5M10 19l-5-5"
SYMBOLS = {
    Encounter.AMBUSH: SWORDS,
    Encounter.BLACK_HOLE: "M12 12a1.5 1.5 0 0 1 3 0a3.5 3.5 0 0 1-7 0a5.5 5.5 0 0 1 11 0"
    "a7.5 7.5 0 0 1-15 0a9 9 0 0 1 10-9",
    Encounter.EMISSARY: "M3 6h18v13H3zM3 6l9 8l9-8",
    Encounter.LEVIATHAN: "M5 13a7 9 0 0 1 14 0zM6 13q1 6-4 8M10 13q1 5-2 9M14 13q-1 5 2 9"
    "M18 13q-1 6 4 8M9.5 9v1M14.5 9v1",
    Encounter.METEORS: f"{_ring(6, 18, 3)}{_ring(16, 18, 2)}{_ring(5, 8, 2)}"
    "M10 14l9-9M19 15l3-3M8 5l3-3",
    Encounter.MINES: f"{_ring(12, 12, 6)}M12 2v4M12 18v4M2 12h4M18 12h4"
    "M5 5l2.7 2.7M19 5l-2.7 2.7M5 19l2.7-2.7M19 19l-2.7-2.7",
    Encounter.RAYSTORM: "M14 2L5 14h6l-1 8l9-12h-6z",
    Encounter.SALVAGE: "M12 2l9 5v10l-9 5l-9-5V7zM3 7l9 5l9-5M12 12v10",
    Encounter.SURVIVOR: f"{_ring(12, 5, 3)}M12 8v8M4 6l8 5l8-5M7 22l5-6l5 6",
    Encounter.PROBE: f"M2 12q10-13 20 0q-10 13-20 0{_ring(12, 12, 3)}",
    Encounter.COMET: f"{_ring(7, 17, 4.5)}M4 13.5L15 3l-2 5l9-6l-6 9l5-2L10.5 20",
    Encounter.DERELICT: "M10 6L2 20l8-3l-2-4l3-3zM14 3l8 17l-8-3l-2-4l3-3z",
    Encounter.PRISONERS: "M4 3h16v18H4zM8 3v18M12 3v18M16 3v18",
    Encounter.WRECK: f"{_ring(12, 4, 2)}M12 6v16M8 9h8M3 14a9 8 0 0 0 18 0",
    Encounter.BLANK: "M12 2l2.5 7.5L22 12l-7.5 2.5L12 22l-2.5-7.5L2 12l7.5-2.5z",
    Encounter.CREATURE: f"M12 2l10 10l-10 10L2 12z{_ring(12, 12, 3)}",
    Encounter.EXIT: "M14 7V3H3v18h11v-4M9 12h13M18 8l4 4l-4 4",
}
MARKER_SYMBOLS = {
    "Hit": "M12 2l2 6l6-3l-3 6l5 3l-6 1l1 7l-5-5l-5 5l1-7l-6-1l5-3l-3-6l6 3z",
    "1 credit": f"{_ring(12, 12, 10)}M10 9l2.5-2v10",
    "5 credits": "M12 1.5l10.5 8l-4 12.5h-13l-4-12.5zM15 8h-5l-.5 4h3a2.7 2.7 0 1 1-3 4.5",
    "Lead": "M6 22V3l14 5l-14 5",
    "Pirate": SWORDS,
    "Galleon": "M3 16h18l-4 6H7zM12 16V2q10 6 0 11",
}
SHIP_SYMBOLS = (
    "M12 4l6 15l-6-4l-6 4z",
    "M12 2l4 8v6l5 5H3l5-5v-6z",
    "M12 1l4 5v5l6 4v7l-6-3H8l-6 3v-7l6-4V6zM12 8v7",
)
"""By its dice."""
PAID_FOR = {
    Encounter.AMBUSH: " a hit",
    Encounter.LEVIATHAN: " a hit",
    Encounter.COMET: " a hit",
    Encounter.CREATURE: " a hit",
    Encounter.SALVAGE: " a success",
    Encounter.SURVIVOR: " more",
    Encounter.PROBE: " more",
    Encounter.DERELICT: " to scuttle",
}


def counters(setup: StarCrashersSetup) -> list[Counter]:
    return [
        Counter(title(kind), count, SYMBOLS[kind.encounter], _reminders(kind), bool(kind.like))
        for kind, count in box(setup)
        if count
    ]


def ship_counters(setup: StarCrashersSetup) -> list[Counter]:
    """For each player, as many of each ship as a fleet can hold, up to `MOST_OF_A_SHIP`."""
    launched, made = setup.effects.named_in(Deed.LAUNCH), []
    for (seat, budget), (unit, ship) in product(
        enumerate(setup.budgets, 1), zip(setup.units, setup.ships, strict=True)
    ):
        bought = (
            0
            if unit.banned or not unit.cost
            else min(budget // unit.cost, unit.limit or MOST_OF_A_SHIP)
        )
        copies = MOST_OF_A_SHIP if ship.name in launched else min(bought, MOST_OF_A_SHIP)
        symbol = SHIP_SYMBOLS[min(ship.figures.dice, len(SHIP_SYMBOLS)) - 1]
        reminders = (
            f"Player {seat}",
            f"{dice_count(ship.figures.dice)}, {counted(ship.figures.hull, 'hit')}",
        )
        made += (
            [Counter(ship.name, copies, symbol, reminders, ship.rulebook_cost is None)]
            if copies
            else []
        )
    return made


def markers(setup: StarCrashersSetup) -> list[Counter]:
    """An enemy's own blip can stand for it, so only those that have none, or differ, get one."""
    options = setup.options
    copies = {name: each * options.players for name, each in EACH_PLAYER.items()} | {
        "Lead": int(options.turn_order == TurnOrder.ROTATING),
        "Galleon": int(has_galleon(setup)),
        "Pirate": min(options.pirate_models, options.blip_count) * has_avast_there(setup),
    }
    laid = (kind_named(setup, name) for name in sorted(setup.effects.named_in(Deed.LAY)))
    return [
        *(Counter(name, count, MARKER_SYMBOLS[name]) for name, count in copies.items() if count),
        *(
            Counter(title(kind), EACH_LAID * options.players, SYMBOLS[kind.encounter])
            for kind in laid
        ),
    ]


def _reminders(kind: BlipKind) -> list[str]:
    strength = ", ".join(figure(kind, name) for name in ("dice", "hits") if name in kind.figures)
    lines = [strength] if strength else []
    if "pays" in kind.figures and (kind.figures["pays"] or kind.encounter != Encounter.BLANK):
        lines.append(f"Pays {kind.figures['pays']}{PAID_FOR.get(kind.encounter, '')}")
    return lines
