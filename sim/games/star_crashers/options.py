"""The options of the game, apart from the deck and the blips' figures."""

import re
from decimal import Decimal
from typing import Annotated, Any, Literal

from pydantic import Field, field_serializer, field_validator

from sim.engine.geometry import MAX_OBSTACLES
from sim.games.star_crashers.rules.state import MAX_BLIPS, MAX_SEATS
from sim.kit.parameters import HOUSE_RULE, READING, VARIANT, BaseOptions, option

SET_UP = "set-up"

Budget = Annotated[Decimal, Field(gt=0, le=1000, decimal_places=2)]
Credits = Annotated[int, Field(ge=0, le=100)]


def _reading(default: object, meaning: str) -> Any:
    return option(default, meaning, READING, "assumed")


class Options(BaseOptions):
    players: int = option(
        3, "Players. Left unset, it follows the fleets named", SET_UP, "text", ge=2, le=MAX_SEATS
    )
    points: tuple[Budget, ...] = option(
        (Decimal(7),),
        "Each player's budget for ships. A list gives a handicap",
        SET_UP,
        "text",
        allowed="a number above 0 and up to 1000, or one for each player, such as 7,5,5",
        min_length=1,
    )
    blip_count: int = option(
        21,
        "Blips on the table. Left unset, points × players, and any that the scenario adds",
        SET_UP,
        "text",
        ge=1,
        le=MAX_BLIPS,
    )
    table_length: float = option(60.0, "Inches", SET_UP, "assumed", ge=12, le=1000)
    table_width: float = option(36.0, "Inches", SET_UP, "assumed", ge=12, le=1000)
    stick: float = option(8.0, "Inches in a move, and in short range", SET_UP, "text", ge=1, le=100)
    scenery: int = option(
        6, "Round pieces, 1 to 3 inches in radius", SET_UP, "assumed", ge=0, le=MAX_OBSTACLES - 1
    )
    seconds_per_action: float = option(
        7.0, "Turns actions into minutes at the table", SET_UP, "assumed", ge=0.1, le=600
    )
    round_cap: int = option(
        100, "A game this long is scored as it stands", SET_UP, "assumed", ge=1, le=10_000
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
    turn_order: Literal["fixed", "rotating", "alternate-ships"] = option(
        "fixed",
        "The lead may pass on each round, or players move a ship each in turn",
        HOUSE_RULE,
        "assumed",
    )
    seat_credits: tuple[Credits, ...] = option(
        (),
        "Starting credits by seat",
        HOUSE_RULE,
        "assumed",
        allowed="none, or a whole number from 0 to 100 for each seat, such as 0,1,2",
    )

    dice: Literal["highest", "next-highest", "sum"] = _reading(
        "highest", "How rolls are compared: best die; best, then next best on a tie; or total"
    )
    hits: Literal["one", "per-die"] = _reading(
        "one", "A win does one hit, or one for each die above the defender's best"
    )
    crippled_moves: bool = _reading(True, "A crippled ship's one action may be a move")
    starbase_repair: Literal["action", "free"] = _reading(
        "action", "At the starbase an action removes all damage, or one hit goes free each turn"
    )
    ram_cost: Literal["move", "move-and-attack"] = _reading(
        "move", "A ram is part of its move, or takes a second action"
    )
    bonus_against_rams: bool = _reading(True, "Extra defence dice and rerolls count against rams")
    bomber_rams: bool = _reading(False, "Extra shooting dice also count when ramming")
    pirate_range: Literal["short", "long"] = _reading(
        "short", "Pirates shoot within one stick, or as far as a player's ship would"
    )
    one_die_shot: Literal["reduced", "floor"] = _reading(
        "reduced", "Damage takes away a ship's only shooting die, or it stays until crippled"
    )
    start_aboard: bool = _reading(True, "Small ships start aboard transports that have room")
    leviathan_escapes: Literal["enemy-turn", "any-ram"] = _reading(
        "enemy-turn", "The Leviathan can slip away after its enemy-turn ram, or on reveal too"
    )
    cripple_repair: Literal["one-die", "per-success"] = _reading(
        "one-die", "A repair roll brings a cripple back to one die, or mends a hit for each success"
    )
    loop_caps: bool = _reading(
        True, "Cap Goodwill, looting and pirate bounties, which could pay without end"
    )
    team_fleets: Literal["separate", "shared"] = _reading(
        "separate", "Partners have a fleet each, or split the ships of one"
    )
    station_fire: Literal["spread", "focused"] = _reading(
        "spread", "A hostile station fires at the nearest ships in turn, or only at the nearest"
    )
    nebula_bans_cruisers: bool = _reading(True, "The Destroyer that the Nebula bans is the Cruiser")
    pirate_models: int = option(
        4,
        "Avast There stops while this many pirates are out, besides the Galleon",
        READING,
        "assumed",
        ge=0,
        le=MAX_BLIPS,
    )
    wreck_models: int = option(
        MAX_BLIPS,
        "Models that each player has of each wreck. The default never runs out",
        READING,
        "assumed",
        ge=1,
        le=MAX_BLIPS,
    )

    @field_validator("points", "seat_credits", mode="before")
    @classmethod
    def _one_or_many(cls, value: object) -> object:
        if value is None or str(value).strip().casefold() in ("", "none"):
            return []
        if isinstance(value, str):
            return re.split(r"\s*[,;]\s*|\s+", value.strip("[]() "))
        return value if isinstance(value, list | tuple) else [str(value)]

    @field_serializer("points")
    def _as_typed_points(self, points: tuple[Decimal, ...]) -> object:
        numbers = [int(number) if number % 1 == 0 else float(number) for number in points]
        return numbers[0] if len(numbers) == 1 else ",".join(map(str, numbers))

    @field_serializer("seat_credits")
    def _as_typed_credits(self, credits: tuple[int, ...]) -> str:
        return ",".join(map(str, credits)) or "none"
