"""What can be changed, apart from the cards."""

from collections.abc import Iterator
from typing import Literal

from sim.games.star_blazers.rules.state import MAX_PLAYED
from sim.kit.parameters import HOUSE_RULE, READING, BaseOptions, Change, option

SET_UP, PACE = "set-up", "pace"
MAX_DISTANCE, MAX_TURNS = 2000, 100
FULL_HAND = 7


class Options(BaseOptions):
    distance: int = option(
        148, "Parsecs that the Argo must travel", SET_UP, "text", ge=1, le=MAX_DISTANCE
    )
    turn_limit: int = option(
        20, "Turns that the Argo has to arrive in", SET_UP, "text", ge=1, le=MAX_TURNS
    )
    draw: int = option(3, "Cards that each side draws a turn", SET_UP, "text", ge=1, le=10)
    hand_limit: int = option(
        FULL_HAND, "Cards kept after the Strategy phase", SET_UP, "text", ge=1, le=MAX_PLAYED
    )
    ties: Literal["star-force", "gamilons"] = option(
        "star-force", "Who wins an encounter with equal totals", READING, "assumed"
    )
    opening_hand: int = option(
        0, "Cards that each side holds before the first turn", READING, "assumed", ge=0, le=10
    )
    repair_cards: Literal["one", "free", "several"] = option(
        "one",
        "One repair card replaces the move; or any number are used before it; or any number "
        "together replace it",
        READING,
        "assumed",
    )
    damage_roll: Literal["one-die", "two-dice"] = option(
        "one-die", "Whether damage and discards share a die, or have one each", READING, "assumed"
    )
    defence_uniques: Literal["one", "unlimited"] = option(
        "one", "Unique cards, such as the Argo, in one defence", READING, "assumed"
    )
    companions: Literal["exempt", "counted"] = option(
        "exempt",
        "Whether a Unique card that joins its partner counts towards the limit of one",
        READING,
        "assumed",
    )
    gamilon_cards: Literal["named", "all"] = option(
        "named",
        "Which of their cards have the tag gamilon, which two generals boost",
        READING,
        "assumed",
    )
    sickness: Literal["negates", "flavour"] = option(
        "negates",
        "Whether the Gamilons' negation works: Radiation Sickness on Captain Avatar",
        READING,
        "assumed",
    )
    move_cards: Literal["unlimited", "one"] = option(
        "unlimited", "Move cards that may be used in a turn", READING, "assumed"
    )
    repair_in_storm: bool = option(
        False, "Whether the Argo may repair once a storm has stopped its move", READING, "assumed"
    )
    random_discards: bool = option(
        True, "Whether a lost encounter costs the Star Force cards", HOUSE_RULE, "text"
    )
    seconds_per_action: float = option(
        15.0, "Time at the table for a play, a discard or a warp", PACE, "assumed", ge=1, le=600
    )

    def alternatives(self) -> Iterator[Change]:
        """The opening hand is a number, but its readings are two: none, or a full one."""
        yield from super().alternatives()
        yield Change("opening_hand", str(0 if self.opening_hand else FULL_HAND), READING)
