"""The options of all three modes, and what the others are declared with."""

from dataclasses import dataclass
from typing import Literal

from sim.kit.domains import number, text, whole
from sim.kit.parameters import SET_UP, BaseOptions, option, reading

from ..dice import WANTED, read_handful, written
from ..kinds import MAX_PLAYERS

SOLO, OPEN_BATTLE, SKIRMISH = "solo", "open-battle", "skirmish"
ANY_RANGE = 99


def _handful(typed: str) -> str | None:
    return None if (handful := read_handful(typed)) is None else written(handful)


DICE = text(WANTED, _handful)


@dataclass
class CommonOptions(BaseOptions):
    mode: Literal["solo", "open-battle", "skirmish"] = option(
        SOLO, "Which set of house rules is played", SET_UP, "text"
    )
    players: int = option(
        1,
        "Squads: 1 to 3 solo, 2 to 5 in an open battle, 2 in a skirmish. Left unset, the fewest",
        SET_UP,
        "text",
        whole(1, MAX_PLAYERS, wording=f"1 to {MAX_PLAYERS}. More players split into two battles"),
        may_be_unset=True,
    )
    shooting_range: int = option(
        ANY_RANGE,
        f"Squares that a gun reaches. {ANY_RANGE} is any distance",
        SET_UP,
        "assumed",
        whole(1, ANY_RANGE),
    )
    seconds_per_action: float = option(
        10.0,
        "Turns moves and attacks into minutes at the table",
        SET_UP,
        "assumed",
        number(0.1, 600, step=1),
    )
    friendly_fire: bool = reading(True, "Missiles and plasma harm the firer's own side too")
    melee_ignores_armour: bool = reading(True, "The loser of a melee gets nothing from armour")
