"""The options of the game, apart from the cards."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import Literal

from sim.kit.domains import number, whole
from sim.kit.parameters import HOUSE_RULE, READING, SET_UP, BaseOptions, Change, option, reading

PACE = "pace"
MAX_DISTANCE, MAX_TURNS = 2000, 100
FULL_HAND = 7
MAX_PLAYED = 10
"""The highest hand limit. Bots try every subset of a hand."""


class Repairs(IntEnum):
    """The readings of the option `repair_cards`."""

    ONE = 0
    FREE = 1
    SEVERAL = 2


@dataclass
class Options(BaseOptions):
    distance: int = option(
        148, "Parsecs that the Argo must travel", SET_UP, "text", whole(1, MAX_DISTANCE)
    )
    turn_limit: int = option(
        20, "Turns that the Argo has to arrive in", SET_UP, "text", whole(1, MAX_TURNS)
    )
    draw: int = option(3, "Cards that each side draws a turn", SET_UP, "text", whole(1, 10))
    hand_limit: int = option(
        FULL_HAND, "Cards kept after the Strategy phase", SET_UP, "text", whole(1, MAX_PLAYED)
    )
    ties: Literal["star-force", "gamilons"] = reading(
        "star-force", "Who wins an encounter with equal totals"
    )
    opening_hand: int = reading(0, "Cards that each side holds before the first turn", whole(0, 10))
    repair_cards: Repairs = reading(
        Repairs.ONE,
        "One repair card replaces the move; or any number are used before it; or any number "
        "together replace it",
    )
    damage_roll: Literal["one-die", "two-dice"] = reading(
        "one-die", "Whether damage and discards share a die, or have one each"
    )
    defence_uniques: Literal["one", "unlimited"] = reading(
        "one", "Unique cards, such as the Argo, in one defence"
    )
    companions: Literal["exempt", "counted"] = reading(
        "exempt", "Whether a Unique card that joins its partner counts towards the limit of one"
    )
    gamilon_cards: Literal["named", "all"] = reading(
        "named", "Which of their cards have the tag gamilon, which two generals boost"
    )
    sickness: Literal["negates", "flavour"] = reading(
        "negates", "Whether the Gamilons' negation works: Radiation Sickness on Captain Avatar"
    )
    move_cards: Literal["unlimited", "one"] = reading(
        "unlimited", "Move cards that may be used in a turn"
    )
    repair_in_storm: bool = reading(
        False, "Whether the Argo may repair once a storm has stopped its move"
    )
    random_discards: bool = option(
        True, "Whether a lost encounter costs the Star Force cards", HOUSE_RULE, "text"
    )
    seconds_per_action: float = option(
        15.0,
        "Time at the table for a play, a discard or a warp",
        PACE,
        "assumed",
        number(1, 600, step=1),
    )

    def alternatives(self) -> Iterator[Change]:
        """The opening hand is a number, but its readings are two: none, or a full one."""
        yield from super().alternatives()
        yield Change("opening_hand", str(0 if self.opening_hand else FULL_HAND), READING)
