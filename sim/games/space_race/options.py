"""The options of the game."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from sim.kit.domains import list_of, number, whole
from sim.kit.parameters import SET_UP, BaseOptions, option, reading

BOARD: Mapping[str, Any] = tomllib.loads(Path(__file__).with_name("board.toml").read_text("utf-8"))

MAX_COLONY = 60
"""A set of spaces is the bits of one whole number."""
MAX_POOL = 24
SLOTS = 8
"""One for each ship of both teams."""
SPACE, SLOT = whole(1, MAX_COLONY - 1), whole(0, 1000)


def _terrain(key: str, meaning: str) -> Any:
    meaning = f"{meaning}. Left unset, they keep their place in proportion to colony"
    spaces = list_of(SPACE, "spaces between Start and the Colony, such as 10,20, or none")
    return option(tuple(BOARD[key]), meaning, SET_UP, "assumed", spaces, may_be_unset=True)


@dataclass
class Options(BaseOptions):
    colony: int = option(
        BOARD["colony"], "The Colony's space. Start is 0", SET_UP, "assumed", whole(6, MAX_COLONY)
    )
    ports: tuple[int, ...] = _terrain("ports", "Spaces with no combat")
    asteroids: tuple[int, ...] = _terrain("asteroids", "Spaces of asteroid field")
    slots: tuple[int, ...] = option(
        tuple(BOARD["slots"]),
        "The values of the Colony's slots. The highest free one is taken",
        SET_UP,
        "assumed",
        list_of(
            SLOT,
            f"{SLOTS} whole numbers from {SLOT.low} to {SLOT.high}, one for each ship, "
            "such as 10,8,6,5,4,3,2,1",
            low=SLOTS,
            high=SLOTS,
        ),
    )
    round_cap: int = option(
        BOARD["round_cap"],
        "A game this long ends, and ships still flying score nothing",
        SET_UP,
        "assumed",
        whole(1, 1000),
    )
    pool: int = option(8, "Points a round for a team's drones", SET_UP, "text", whole(1, MAX_POOL))
    leash: int = option(
        5, "Spaces that a drone may go from its mother ship", SET_UP, "text", whole(1, MAX_COLONY)
    )
    retreat: int = option(
        2, "Spaces that a beaten mother ship goes back", SET_UP, "text", whole(0, MAX_COLONY)
    )
    mother_speed: int = option(3, "Points a round for a mother ship", SET_UP, "text", whole(1, 10))
    throw_skill: float = option(
        0.5,
        "The chance that a decisive throw goes to seat 1",
        SET_UP,
        "assumed",
        number(0, 1, step=0.05),
    )
    seconds_per_action: float = option(
        20.0,
        "Turns decisions into minutes at the table",
        SET_UP,
        "assumed",
        number(0.1, 600, step=1),
    )

    landing_order: Literal["first-team", "second-team", "alternating"] = reading(
        "first-team", "Whose ships take slots first, when both teams land some in one stage"
    )
    leash_from: Literal["mother", "move"] = reading(
        "mother", "Whether the leash is measured from the mother ship, or limits each move"
    )
    winners_go_free: bool = reading(False, "The winner of a fight ignores the hits that it took")
    mines_stop: bool = reading(True, "A ship stops at an enemy mine, and does not fly on")
    jumps: Literal["either-side", "first-arrival"] = reading(
        "either-side", "Who may use Defend or an aid jump in a fight between ships"
    )
    asteroids_stop: bool = reading(True, "Asteroids stop every ship that enters them")
    orders: Literal["secret", "open"] = reading(
        "secret", "Whether the team that goes second sees the other's drones move before its own"
    )
    shrinking_pool: bool = reading(False, "Each active drone brings a third of the pool")
    ability_points: Literal["last-round", "accumulate", "this-round"] = reading(
        "last-round", "Which unused points pay for the drones' abilities"
    )
    disabled_miss_combat: bool = reading(False, "A beaten drone misses the next combat too")
    mine_series: bool = reading(False, "A mine throws until it loses or its victim is beaten")
    hidden_mines: bool = reading(False, "A mine is secret until a ship sets it off")
    mines_on_path: bool = reading(False, "A mine may be laid anywhere along the Minesweeper's move")
    ambush: bool = reading(False, "A cloaked Scout may show itself to fight on its space")
    forward_only: bool = reading(False, "No ship may choose to move backwards")
