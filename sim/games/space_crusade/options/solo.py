"""The options of the solo rules."""

import re
from dataclasses import dataclass
from typing import Literal

from sim.kit.domains import number, text, whole
from sim.kit.parameters import VARIANT, BaseOptions, option, reading

GROUP = "solo"
AREAS, LARGEST_GROUP = 24, 5


def _ten_faces(typed: str) -> str | None:
    faces = re.split(r"[\s,+]+", typed.strip("[]() "))
    fits = len(faces) == 10 and set(faces) <= set(map(str, range(LARGEST_GROUP + 1)))
    return " ".join(faces) if fits else None


@dataclass
class SoloOptions(BaseOptions):
    blip_source: Literal["cards", "dice"] = option(
        "cards",
        "Solo: blip cards, or the D10 and D100. The Chaos ship: dice",
        VARIANT,
        "text",
        may_be_unset=True,
    )
    chaos_ship: bool = option(False, "Solo: use the Chaos ship's D100 table", VARIANT, "text")
    dungeon: bool = option(False, "Solo: lay random tiles to find a quest room", VARIANT, "text")
    false_alarms: bool = option(False, "Solo: some blank cards show a 3", VARIANT, "text")
    found_items: bool = option(False, "Solo: six blank cards hold finds", VARIANT, "text")
    triple_auto_defence: bool = option(
        False, "Solo: Auto-Defence shoots at three marines", VARIANT, "text"
    )
    lurking: bool = option(True, "Solo: a group may gather out of sight", VARIANT, "text")

    wake_roll: int = option(
        6, "A group wakes on this D6 or more. 7 is never", GROUP, "text", whole(1, 7)
    )
    turned_events: int = option(
        2,
        "Auto-Defence and Booby Trap cards that hit the aliens. With several squads: 0",
        GROUP,
        "text",
        whole(0, 20),
        may_be_unset=True,
    )
    d10: str = option(
        "0 0 0 0 0 0 0 3 4 5",
        "The blips in an area, for each face of the D10",
        GROUP,
        "text",
        text(f"ten numbers from 0 to {LARGEST_GROUP}, with spaces between them", _ten_faces),
    )
    last_blips: int = option(
        5, "Dice: with so few left, a missing primary target is next", GROUP, "text", whole(0, 120)
    )
    dice_reinforcements: int = option(
        8, "Dice: the groups of 3 to 5 that can reinforce", GROUP, "assumed", whole(0, 24)
    )
    false_alarm_cards: int = option(
        3, "Blanks that are false alarms", GROUP, "assumed", whole(0, 16)
    )
    dungeon_tiles: int = option(
        AREAS, "The quest room is among the last five", GROUP, "assumed", whole(5, AREAS)
    )
    treasure_chance: float = option(
        1 / 3,
        "Dungeon: that a destroyed group leaves a find",
        GROUP,
        "assumed",
        number(0, 1, step=0.05),
    )
    time_pressure: bool = option(
        False, "Dungeon: each turn, a D6 of 6 brings another card", GROUP, "text"
    )
    round_cap: int = option(
        300, "Dungeon: with no clock, a game is cut off here", GROUP, "assumed", whole(1, 2000)
    )

    absent_target: Literal["same-sizes", "redeal", "play-on"] = reading(
        "same-sizes",
        "Solo cards without the primary target: redeal cards of the same sizes, or any, or none",
    )
    d100_gap: Literal["reroll", "nothing", "android", "chaos-commander"] = reading(
        "reroll", "Solo dice: what a number that the D100 table omits stands for"
    )
    d100_special: Literal["reroll", "nothing", "genestealer"] = reading(
        "reroll", "Solo dice: what the table's Special stands for"
    )
    split_alien_score: bool = reading(False, "Solo: the aliens' score is divided by the squads")
