"""The rulebook's blips, and the figures of each that a designer can change."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from sim.kit.domains import number, whole

from .rules.pieces import Encounter

CREDITS = whole(0, 100)
FIGURES = {
    "dice": ("Its dice", whole(1, 12)),
    "hits": ("Hits that beat it", whole(1, 100)),
    "speed": ("Sticks in its move", number(0.25, 8, step=0.25)),
    "actions": ("Its actions in an enemy turn", whole(1, 6)),
    "pays": ("Credits for {pays_for}", CREDITS),
    "sells": ("Credits for selling it", CREDITS),
    "keeps": ("Credits for holding it at the end", CREDITS),
}
"""The meaning and the domain of each figure that a blip may have."""
ADVANCED_COPIES = 3


@dataclass(frozen=True)
class BlipKind:
    """A type of blip: the encounter that it brings, its copies in the deck and its figures."""

    name: str
    encounter: Encounter
    count: int
    pays_for: str
    figures: Mapping[str, Any]
    """Whole numbers, but for `speed`."""
    like: str = ""
    """For a designer's own blip, the one that it is modelled on."""

    @property
    def hits_follow_dice(self) -> bool:
        return "hits" in self.figures and self.encounter != Encounter.MINES

    def with_figures(self, changes: Mapping[str, Any]) -> "BlipKind":
        figures = {**self.figures, **changes}
        if "dice" in changes and "hits" not in changes and self.hits_follow_dice:
            figures["hits"] = figures["dice"]
        return replace(self, figures=figures)


def _kind(name: str, count: int, pays_for: str, **figures: int) -> BlipKind:
    return BlipKind(name, Encounter[name.upper()], count, pays_for, figures)


BASIC = (
    _kind("ambush", 6, "each hit", dice=2, hits=2, pays=1, speed=1, actions=2),
    _kind("black_hole", 3, "escaping", pays=2),
    _kind("emissary", 3, "delivery", pays=1),
    _kind("leviathan", 3, "each hit", dice=3, hits=3, pays=1, speed=1, actions=2),
    _kind("meteors", 3, "meeting them", dice=2, pays=1),
    _kind("mines", 3, "destroying them", dice=2, hits=1, pays=1, speed=1, actions=1),
    _kind("raystorm", 3, "escape or rescue", pays=2),
    _kind("salvage", 6, "each success", pays=1),
    _kind("survivor", 3, "its marker", pays=1),
)
ADVANCED = (
    _kind("probe", 0, "each blip resolved near it", dice=2, pays=1, speed=1, actions=2),
    _kind("comet", 0, "each hit", dice=4, hits=4, pays=1, speed=1),
    _kind("derelict", 0, "scuttling it", dice=2, hits=2, pays=1, sells=2, keeps=3),
)
OF_SCENARIOS = (
    _kind("prisoners", 0, "subduing them, or each die of a ship that they took", dice=2, pays=1),
    _kind("wreck", 0, ""),
    _kind("exit", 0, "finding it", pays=1),
    BlipKind(
        "station",
        Encounter.UNKNOWN,
        0,
        "each hit on it, or reactivating it",
        {"dice": 5, "hits": 5, "pays": 1},
    ),
)
"""Never in a deck, but their figures are options like those of any blip. So are the Galleon's."""
GALLEON = BlipKind("galleon", Encounter.AMBUSH, 0, "", {"dice": 4, "hits": 4})
BLANK = _kind("blank", 0, "flipping it, or for using it up if it needs work", pays=0)
"""The model of a designer's blip that is like no other, and has only its own effects."""
CREATURE = _kind("creature", 0, "each hit", dice=2, hits=2, pays=1)
"""Likewise, of one that can be fought."""
