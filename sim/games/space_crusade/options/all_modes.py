"""Every option of every mode. One that the mode in force does not use is checked, and idle."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from sim.inputs.errors import InputError
from sim.kit.checking import checked_options
from sim.kit.parameters import BaseOptions, Change

from ..kinds import TOP_RANK
from .boarding import BoardingOptions
from .common import OPEN_BATTLE, SKIRMISH, SOLO, CommonOptions
from .open_battle import CampaignOptions, OpenBattleOptions
from .skirmish import SkirmishOptions
from .solo import AREAS, SoloOptions

PLAYERS = {SOLO: (1, 3), OPEN_BATTLE: (2, 5), SKIRMISH: (2, 2)}
_USED: dict[str, tuple[type[BaseOptions], ...]] = {
    SOLO: (CommonOptions, BoardingOptions, SoloOptions, CampaignOptions),
    OPEN_BATTLE: (CommonOptions, BoardingOptions, OpenBattleOptions, CampaignOptions),
    SKIRMISH: (CommonOptions, SkirmishOptions),
}


@dataclass
class Options(
    SkirmishOptions, CampaignOptions, OpenBattleOptions, SoloOptions, BoardingOptions, CommonOptions
):
    """The options of all modes together. Those of the last class are listed first."""

    def alternatives(self) -> Iterator[Change]:
        """Only those that can change a game under these rules."""
        used = {key for options in _USED[self.mode] for key in options.declared()}
        dice = self.blip_source == "dice"
        needs = {
            "slow_heavies": self.overwatch,
            "absent_target": not dice and not self.dungeon,
            "d100_gap": dice,
            "d100_special": dice,
            "split_alien_score": self.players > 1,
        }
        return (c for c in super().alternatives() if c.key in used and needs.get(c.key, True))


def read_options(settings: Mapping[str, object]) -> Options:
    """With the defaults that follow from other options. An open battle's `blip_count` does not."""
    typed = checked_options(Options, settings)
    open_battle = typed.mode == OPEN_BATTLE
    following: dict[str, Any] = {
        "players": PLAYERS[typed.mode][0],
        "points": 40 if open_battle else typed.points,
        "overwatch": open_battle,
        "extras": open_battle,
        "blip_source": "dice" if typed.chaos_ship else "cards",
        "blip_count": AREAS if typed.chaos_ship or typed.blip_source == "dice" else 8,
        "turned_events": typed.turned_events if typed.players == 1 else 0,
    }
    options = replace(typed, **{k: v for k, v in following.items() if k not in settings})
    _check(options)
    return options


def _check(options: Options) -> None:
    fewest, most = PLAYERS[options.mode]
    if not fewest <= options.players <= most:
        span = f"{fewest} to {most}" if fewest < most else str(most)
        others = [
            f" For {options.players}, add --set mode={mode}."
            for mode, (low, high) in PLAYERS.items()
            if low <= options.players <= high
        ]
        raise InputError(f"mode={options.mode} is for {span} players.{others[0]}")
    if options.chaos_ship and options.blip_source == "cards":
        raise InputError("The Chaos ship is a D100 table, so it needs blip_source=dice.")
    if options.campaign and options.mode == SKIRMISH:
        raise InputError(
            "A campaign is fought against the aliens, and a skirmish has none. Use mode=solo or "
            "mode=open-battle, or campaign=false."
        )
    if options.campaign and TOP_RANK in (options.rank, options.alien_rank):
        raise InputError(f"Rank {TOP_RANK} has won a campaign already. Start from a lower one.")
