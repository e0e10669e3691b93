"""The options of the one-against-one rules."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal

from sim.kit.domains import text, whole
from sim.kit.parameters import SET_UP, VARIANT, BaseOptions, Change, Origin, option, reading

from ..kinds import MAX_BONUS, MAX_MOVE, MAX_POINTS, MAX_TROOPERS
from .common import ANY_RANGE

GROUP = "skirmish"
ONE_SIDE = ("first-side", "second-side")
DAMAGE = ("nothing", "medium", "heavy", "immobilised", "destroyed")
Whom = Literal["both", "neither", "first-side", "second-side"]


def _figure(default: int, meaning: str, source: Origin, least: int, most: int) -> Any:
    return option(default, f"Skirmish: {meaning}", GROUP, source, whole(least, most))


def _reading(default: object, meaning: str) -> Any:
    return reading(default, f"Skirmish: {meaning}")


def _six_results(typed: str) -> str | None:
    results = re.findall(r"\w+", typed.replace("ized", "ised"))
    return " ".join(results) if len(results) == 6 and set(results) <= set(DAMAGE) else None


@dataclass
class SkirmishOptions(BaseOptions):
    force: str = option(
        "commander + 10 marines + assault cannon + missile launcher + plasma gun + tarantula"
        " + 5 stormtroopers + 2 androids + 2 snipers + marine dreadnought",
        "Skirmish: each force, unless you name others",
        SET_UP,
        "assumed",
        text("figures, one of them a commander, such as 'commander + 10 marines + dreadnought'"),
    )
    force_points: int = option(
        200,
        "Skirmish: the most that a typed force costs",
        SET_UP,
        "assumed",
        whole(1, 100 * MAX_POINTS),
    )
    handicap: bool = option(
        False,
        "Skirmish: allow forces more than a tenth apart in points, and figures with no cost",
        SET_UP,
        "assumed",
    )
    terrain: str = option(
        "village",
        "Skirmish: what stands on the table. Each piece has a twin, a half turn away",
        SET_UP,
        "assumed",
        text("village, forest, plain, or pieces such as 'wood 3 4 8x7 + bunker 20 12 4x3'"),
    )
    initiative: Literal["roll", "first-side", "second-side"] = option(
        "roll", "Skirmish: who wins every roll for initiative", SET_UP, "text"
    )
    dug_in: Whom = option("both", "Skirmish: whose infantry start dug in", SET_UP, "text")
    morale: Whom = option("both", "Skirmish: whose infantry test their morale", SET_UP, "text")

    skirmish_rounds: int = _figure(8, "points killed are compared after these", "assumed", 1, 50)
    deployment_depth: int = _figure(8, "rows in which a side sets up", "assumed", 4, 20)
    unit_size: int = _figure(10, "the most troopers in a unit", "text", 1, MAX_TROOPERS)
    dug_in_armour: int = _figure(1, "armour for being dug in", "text", 0, MAX_BONUS)
    cover_armour: int = _figure(1, "armour from woods, buildings and walls", "text", 0, MAX_BONUS)
    bunker_armour: int = _figure(2, "armour from a fortification", "text", 0, MAX_BONUS)
    climb_cost: int = _figure(4, "squares of a move to go up a level", "text", 1, MAX_MOVE)
    sight_depth: int = _figure(6, "squares seen into a wood or building", "text", 1, 48)
    rout_roll: int = _figure(3, "a unit routs on this D6 or less", "text", 0, 6)
    rout_losses: int = _figure(50, "percent of a unit lost before it tests", "text", 1, 100)
    officer_range: int = _figure(6, "an officer steadies stormtroopers so far", "text", 0, 48)
    chief_range: int = _figure(12, "the chief steadies stormtroopers so far", "text", 0, 48)
    order_range: int = _figure(ANY_RANGE, "the chief's orders reach so far", "assumed", 0, 99)
    vehicle_damage: str = option(
        "medium medium heavy immobilised immobilised destroyed",
        "Skirmish: what a damaged vehicle suffers, for each face of the D6",
        GROUP,
        "assumed",
        text(f"six words, each one of {', '.join(DAMAGE)}", _six_results),
    )

    skirmish_overwatch: bool = option(
        True, "Skirmish: a unit that has not fired may wait for an enemy to move", VARIANT, "text"
    )
    skirmish_orders: bool = option(True, "Skirmish: the chief has three orders", VARIANT, "text")
    officer_equipment: Literal["targeter", "bolt-pistols", "melta-bomb", "suspensors", "none"] = (
        option("targeter", "Skirmish: what each officer carries for his unit", VARIANT, "assumed")
    )

    initiative_each_round: bool = _reading(True, "if not, the first round's order stands")
    dug_in_stacks: bool = _reading(True, "digging in adds to cover. If not, the better counts")
    orders_once_each: bool = _reading(True, "an order is spent. If not, any one in each round")
    overwatch_after_moving: bool = _reading(True, "a unit that has moved may go on overwatch")
    morale_once: bool = _reading(True, "a unit tests once. If not, at every further loss")
    routers_count: bool = _reading(True, "figures that rout score as killed")
    vehicles_lose_life: bool = _reading(False, "damage costs a vehicle lives, besides the D6")
    melee_harms_vehicles: bool = _reading(False, "a vehicle that loses a melee is damaged")
    plasma_any_angle: bool = _reading(True, "if not, plasma fires only in the eight directions")
    upstairs_sees_over_woods: bool = _reading(False, "woods hide nothing from an upper floor")

    def alternatives(self) -> Iterator[Change]:
        """Favouring one side measures a rule, and is no way to play. Doing without a rule is."""
        for change in super().alternatives():
            if change.value not in ONE_SIDE:
                is_variant = change.key in ("dug_in", "morale")
                yield replace(change, group=VARIANT) if is_variant else change
