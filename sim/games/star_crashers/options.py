"""The options of the game, apart from the deck and the blips' figures."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import IntEnum
from typing import Any, Literal

from sim.engine.geometry import MAX_OBSTACLES
from sim.engine.rolls import (
    ESCAPE_ON,
    FACES,
    FEWEST_SIDES,
    MOST_SIDES,
    REPAIR_ON,
    DiceReading,
    HitsReading,
)
from sim.kit.domains import list_of, number, whole
from sim.kit.parameters import HOUSE_RULE, SET_UP, VARIANT, BaseOptions, option, reading

MAX_SEATS, MAX_BLIPS = 4, 256
BUDGET = number(0.01, 1000, step=1, decimals=2)
CREDITS = whole(0, 100)
LOWEST_FACES = ("repair_on", "escape_on", "galleon_on", "avast_on")


class TurnOrder(IntEnum):
    FIXED = 0
    ROTATING = 1
    ALTERNATE_SHIPS = 2
    TRAILER_FIRST = 3
    SNAKE = 4


class TieBreak(IntEnum):
    SHARED = 0
    LATER_SEAT = 1
    FEWEST_HITS = 2
    MOST_FLIPS = 3


def _lowest_face(usual: int, succeeds: str) -> Any:
    meaning = f"The lowest face that {succeeds}. Left unset, {usual} or a smaller die's highest"
    return option(usual, meaning, HOUSE_RULE, "text", whole(1, MOST_SIDES), may_be_unset=True)


def _written(numbers: Sequence[Decimal | int]) -> object:
    """As a user would type them: 7, 7,5.5 or none."""
    plain = [float(each) if each % 1 else int(each) for each in numbers]
    return plain[0] if len(plain) == 1 else ",".join(map(str, plain)) or "none"


@dataclass
class Options(BaseOptions):
    players: int = option(
        3,
        "Players. Left unset, it follows the fleets named",
        SET_UP,
        "text",
        whole(2, MAX_SEATS),
        may_be_unset=True,
    )
    points: tuple[Decimal, ...] = option(
        (Decimal(7),),
        "Each player's budget for ships. A list gives a handicap",
        SET_UP,
        "text",
        list_of(
            BUDGET,
            f"a number above 0 and up to {BUDGET.high}, or one for each player, such as 7,5,5",
            low=1,
            write=_written,
        ),
    )
    blip_count: int = option(
        21,
        "Blips on the table. Left unset, points × players, and any that the scenario adds",
        SET_UP,
        "text",
        whole(1, MAX_BLIPS),
        may_be_unset=True,
    )
    table_length: float = option(60.0, "Inches", SET_UP, "assumed", number(12, 1000, step=1))
    table_width: float = option(36.0, "Inches", SET_UP, "assumed", number(12, 1000, step=1))
    stick: float = option(
        8.0, "Inches in a move, and in short range", SET_UP, "text", number(1, 100, step=0.5)
    )
    scenery: int = option(
        6, "Round pieces, 1 to 3 inches in radius", SET_UP, "assumed", whole(0, MAX_OBSTACLES - 1)
    )
    seconds_per_action: float = option(
        7.0, "Turns actions into minutes at the table", SET_UP, "assumed", number(0.1, 600, step=1)
    )
    round_cap: int = option(
        100, "A game this long is scored as it stands", SET_UP, "assumed", whole(1, 10_000)
    )

    galleon_of_death: bool = option(
        False, "Once a game, an ambush may be a Galleon: on a 6", VARIANT, "text"
    )
    goodwill: bool = option(False, "Repairing a rival's ship earns a credit", VARIANT, "text")
    adversity: bool = option(False, "Players may attack and loot each other", VARIANT, "text")
    teams: bool = option(False, "Four players: seats 1 and 3 against 2 and 4", VARIANT, "text")
    advanced_blips: bool = option(
        False, "Adds 3 each of probe, comet and derelict to the deck", VARIANT, "assumed"
    )
    scenario: Literal["none", "prison-break", "graveyard", "hostile-takeover", "nebula"] = option(
        "none", "Each brings its own set-up defaults", VARIANT, "text"
    )
    turn_order: TurnOrder = option(
        TurnOrder.FIXED,
        "The lead passes on each round; or players move a ship each in turn; or the player with "
        "fewest credits starts each round; or every other round runs backwards",
        HOUSE_RULE,
        "assumed",
    )
    seat_credits: tuple[int, ...] = option(
        (),
        "Starting credits by seat",
        HOUSE_RULE,
        "assumed",
        list_of(
            CREDITS, f"none, or {CREDITS.allowed} for each seat, such as 0,1,2", write=_written
        ),
    )
    short_first_turns: int = option(
        0,
        "How many early seats have one action fewer for each ship in the first round",
        HOUSE_RULE,
        "assumed",
        whole(0, MAX_SEATS - 1),
    )
    tie_break: TieBreak = option(
        TieBreak.SHARED, "Who wins among equal scores", HOUSE_RULE, "assumed"
    )
    credits_to_win: int = option(
        0,
        "The game ends with the turn in which a side has this many credits. 0 for no such end",
        HOUSE_RULE,
        "assumed",
        whole(0, 1000),
    )
    rounds_to_play: int = option(
        0,
        "The game ends after this round. 0 for no such end",
        HOUSE_RULE,
        "assumed",
        whole(0, 10_000),
    )
    die_sides: int = option(
        FACES, "The sides of every die", HOUSE_RULE, "text", whole(FEWEST_SIDES, MOST_SIDES)
    )
    repair_on: int = _lowest_face(REPAIR_ON, "repairs, salvages or rescues")
    escape_on: int = _lowest_face(ESCAPE_ON, "escapes a trap")
    galleon_on: int = _lowest_face(FACES, "brings the Galleon")
    avast_on: int = _lowest_face(FACES, "brings a pirate in the Nebula")

    dice: DiceReading = reading(
        DiceReading.HIGHEST,
        "How rolls are compared: best die; best, then next best on a tie; or total",
    )
    hits: HitsReading = reading(
        HitsReading.ONE, "A win does one hit, or one for each die above the defender's best"
    )
    crippled_moves: bool = reading(True, "A crippled ship's one action may be a move")
    starbase_repair: Literal["action", "free"] = reading(
        "action", "At the starbase an action removes all damage, or one hit goes free each turn"
    )
    ram_cost: Literal["move", "move-and-attack"] = reading(
        "move", "A ram is part of its move, or takes a second action"
    )
    bonus_against_rams: bool = reading(True, "Extra defence dice and rerolls count against rams")
    bomber_rams: bool = reading(False, "Extra shooting dice also count when ramming")
    pirate_range: Literal["short", "long"] = reading(
        "short", "Pirates shoot within one stick, or as far as a player's ship would"
    )
    one_die_shot: Literal["reduced", "floor"] = reading(
        "reduced", "Damage takes away a ship's only shooting die, or it stays until crippled"
    )
    start_aboard: bool = reading(True, "Small ships start aboard transports that have room")
    leviathan_escapes: Literal["enemy-turn", "any-ram"] = reading(
        "enemy-turn", "The Leviathan can slip away after its enemy-turn ram, or on reveal too"
    )
    cripple_repair: Literal["one-die", "per-success"] = reading(
        "one-die", "A repair roll brings a cripple back to one die, or mends a hit for each success"
    )
    loop_caps: bool = reading(
        True, "Cap Goodwill, looting and pirate bounties, which could pay without end"
    )
    team_fleets: Literal["separate", "shared"] = reading(
        "separate", "Partners have a fleet each, or split the ships of one"
    )
    station_fire: Literal["spread", "focused"] = reading(
        "spread", "A hostile station fires at the nearest ships in turn, or only at the nearest"
    )
    nebula_bans_cruisers: bool = reading(True, "The Destroyer that the Nebula bans is the Cruiser")
    pirate_models: int = reading(
        4,
        "Avast There stops while this many pirates are out, besides the Galleon",
        whole(0, MAX_BLIPS),
    )
    wreck_models: int = reading(
        MAX_BLIPS,
        "Models that each player has of each wreck. The default never runs out",
        whole(1, MAX_BLIPS),
    )
