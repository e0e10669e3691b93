"""The options of all three modes, and what the others are declared with."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator

from sim.games.space_crusade.handfuls import WANTED, read_handful, written
from sim.kit.parameters import READING, BaseOptions, option

SOLO, OPEN_BATTLE, SKIRMISH = "solo", "open-battle", "skirmish"
SET_UP = "set-up"
MAX_PLAYERS, ANY_RANGE = 5, 99


def _handful(text: str) -> str:
    if (handful := read_handful(text)) is None:
        raise ValueError(text)
    return written(handful)


Dice = Annotated[str, AfterValidator(_handful)]


def reading(default: object, meaning: str) -> Any:
    return option(default, meaning, READING, "assumed")


def dice_option(default: str, meaning: str, group: str) -> Any:
    return option(default, meaning, group, "assumed", WANTED)


class CommonOptions(BaseOptions):
    mode: Literal["solo", "open-battle", "skirmish"] = option(
        SOLO, "Which set of house rules is played", SET_UP, "text"
    )
    players: int = option(
        1,
        "Squads: 1 to 3 solo, 2 to 5 in an open battle, 2 in a skirmish. Left unset, the fewest",
        SET_UP,
        "text",
        f"1 to {MAX_PLAYERS}. More players split into two battles",
        ge=1,
        le=MAX_PLAYERS,
    )
    shooting_range: int = option(
        ANY_RANGE,
        f"Squares that a gun reaches. {ANY_RANGE} is any distance",
        SET_UP,
        "assumed",
        ge=1,
        le=ANY_RANGE,
    )
    seconds_per_action: float = option(
        10.0, "Turns moves and attacks into minutes at the table", SET_UP, "assumed", ge=0.1, le=600
    )
    friendly_fire: bool = reading(True, "Missiles and plasma harm the firer's own side too")
    melee_ignores_armour: bool = reading(True, "The loser of a melee gets nothing from armour")
