"""The options of the base game, which the solo rules and open battles share."""

from dataclasses import dataclass
from typing import Any, Literal

from sim.kit.domains import choice, text, whole
from sim.kit.parameters import SET_UP, VARIANT, BaseOptions, option, reading

from ..kinds import MAX_ARMOUR, MAX_MOVE, MAX_POINTS, TOP_RANK
from .common import DICE

EFFECTS = "events and equipment"
ALIENS = text("aliens such as '3 orks + android', or none")
ALIEN = text("an alien such as android, or none")
MOST_BLIPS = 80


def _effect(default: int, meaning: str, most: int, least: int = 0) -> Any:
    return option(default, meaning, EFFECTS, "assumed", whole(least, most))


def _dice(default: str, meaning: str) -> Any:
    return option(default, meaning, EFFECTS, "assumed", DICE)


@dataclass
class BoardingOptions(BaseOptions):
    squad: str = option(
        "commander + 2 marines + assault cannon + missile launcher",
        "Every squad, unless you name others",
        SET_UP,
        "assumed",
        text(
            "figures, with any equipment and orders, such as 'commander + 3 marines + plasma gun'"
        ),
    )
    chapters: str = option(
        "blood angels + imperial fists + ultramarines",
        "By seat, for squads that name none. The list repeats",
        SET_UP,
        "assumed",
        text("any of blood angels, imperial fists, ultramarines and eldar, with + between them"),
    )
    points: int = option(
        45,
        "The most that a squad costs. Open battle: 40",
        SET_UP,
        "text",
        whole(1, 5 * MAX_POINTS),
        may_be_unset=True,
    )
    any_squad: bool = option(
        False, "A squad may be anything that fits the vessel and has a commander", SET_UP, "assumed"
    )
    primary: str = option(
        "dreadnought", "The primary mission is to kill one of these", SET_UP, "assumed", ALIEN
    )
    secondary: str = option(
        "android", "The alien to kill for the secondary mission", SET_UP, "assumed", ALIEN
    )
    primary_points: int = option(
        30, "For the primary mission", SET_UP, "text", whole(0, MAX_POINTS)
    )
    secondary_points: int = option(
        15, "For the secondary mission", SET_UP, "text", whole(0, MAX_POINTS)
    )
    excluded: str = option(
        "none", "Kinds of alien that the mission leaves out", SET_UP, "text", ALIENS
    )
    extra_aliens: str = option(
        "none", "Up to five more aliens, hidden together somewhere", SET_UP, "assumed", ALIENS
    )
    blip_count: int = option(
        8,
        "What is dealt. Left unset: 8 cards, a D10 for each of 24 areas, or the whole pile",
        SET_UP,
        "text",
        whole(0, MOST_BLIPS),
        may_be_unset=True,
    )
    rank: int = option(1, "Of every commander. It gives orders", SET_UP, "text", whole(1, TOP_RANK))
    badges: int = option(0, "Of every squad. Each gives equipment", SET_UP, "text", whole(0, 4))
    alien_rank: int = option(1, "It gives reserved events", SET_UP, "text", whole(1, TOP_RANK))
    marks: int = option(0, "The aliens' marks of chaos", SET_UP, "text", whole(0, 4))
    overwatch_arc: int = option(
        180, "Degrees that an overwatch covers", SET_UP, "assumed", choice(90, 180, 360)
    )

    reinforcements: Literal["all", "none", "green", "no-dreadnought"] = option(
        "all", "Which aliens may come as reinforcements. Green: orks and gretchin", VARIANT, "text"
    )
    overwatch: bool = option(
        False,
        "A trooper who stands still may wait to fire. Open battle: true",
        VARIANT,
        "text",
        may_be_unset=True,
    )
    slow_heavies: bool = option(
        False, "On overwatch, heavy weapons ignore a move of one square", VARIANT, "text"
    )

    doors_stay_open: bool = reading(True, "If not, those that nobody is beside shut each round")
    stragglers_lost: bool = reading(True, "Marines who are not in dock at the end count as lost")
    aliens_score_missions: bool = reading(True, "The aliens score each mission left undone")

    auto_defence_dice: str = _dice("1R", "Auto-Defence shoots these at a marine")
    booby_trap_dice: str = _dice("2R", "Booby Trap's missile")
    suicide_dice: str = _dice("2R", "A Suicide Android's blast")
    grenade_dice: str = _dice("2R", "A gretchin's grenade")
    mekaniak_dice: str = _dice("2R", "An ork mekaniak's plasma")
    melta_dice: str = _dice("2R", "What a melta bomb adds in melee")
    pistol_dice: str = _dice("1W", "What bolt pistols add in melee")
    lure_roll: int = _effect(3, "Lure of Chaos takes a trooper on this red die or more", 4)
    redeployed_blips: int = _effect(3, "Blips that Redeploy moves in an open battle", 10)
    task_force_blips: int = _effect(2, "Blips that Task Force brings in an open battle", 10)
    scanner_blips: int = _effect(3, "Blips that a bio-scanner identifies", 20, 1)
    force_field_armour: int = _effect(3, "Of a commander with a force field", MAX_ARMOUR)
    suspensor_move: int = _effect(6, "Of heavy weapons with suspensors", MAX_MOVE, 1)
