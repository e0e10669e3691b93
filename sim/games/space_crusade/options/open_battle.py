"""The options of open battles, and of campaigns, which the same text sets out."""

from dataclasses import dataclass
from typing import Literal

from sim.kit.domains import whole
from sim.kit.parameters import VARIANT, BaseOptions, option, reading

from ..kinds import MAX_MOVE
from .boarding import ALIENS

GROUP, CAMPAIGN = "open battle", "campaign"


@dataclass
class OpenBattleOptions(BaseOptions):
    dummies: bool = option(
        False, "Open battle: add a dummy blip for each player, and one more", VARIANT, "text"
    )
    equipment_blips: bool = option(
        False, "Open battle: add an equipment blip for each player but one", VARIANT, "text"
    )
    extra_blips: str = option(
        "5 gretchin + 3 orks + 3 androids + chaos marine + chaos heavy",
        "For each player beyond three, with as many more reinforcements",
        GROUP,
        "assumed",
        ALIENS,
    )
    blip_move: int = option(
        5, "Squares that a blip scatters. 0 stops the wandering", GROUP, "text", whole(0, MAX_MOVE)
    )
    crowd: int = option(
        10, "With more blips in a sector, they move by the room", GROUP, "assumed", whole(0, 200)
    )
    reinforcement_tokens: int = option(
        32, "Reinforcements in all, before those for extra players", GROUP, "assumed", whole(0, 64)
    )
    reinforcements_a_turn: int = option(
        6, "The most that are placed at once", GROUP, "assumed", whole(1, 20)
    )
    approach_attacks: bool = reading(
        True, "Open battle: an alien that comes into sight attacks in the same turn"
    )


@dataclass
class CampaignOptions(BaseOptions):
    campaign: bool = option(
        False, "A play is a series of battles, until one side has the top rank", CAMPAIGN, "text"
    )
    campaign_cap: int = option(
        200, "A campaign is cut off after this many battles", CAMPAIGN, "assumed", whole(1, 1000)
    )
    extras: bool = option(
        False,
        "Half the score above 51 buys extra troops. Open battle: true",
        CAMPAIGN,
        "text",
        may_be_unset=True,
    )
    shopping: Literal["dearest", "heavies", "marines"] = option(
        "dearest", "What is bought first, at the points of its profile", CAMPAIGN, "assumed"
    )
    lost_extras: Literal["drop", "repay"] = option(
        "drop", "A lost extra is gone at no cost, or is paid for and kept", CAMPAIGN, "assumed"
    )
    marks_help: bool = option(True, "Marks of chaos bring more blips", CAMPAIGN, "text")
    eldar_resets: bool = option(
        True, "Eldar lose rank by a poor score or a dead leader, as marines do", CAMPAIGN, "assumed"
    )
    eldar_band_edge: Literal["two", "one"] = option(
        "two", "Levels of recognition for exactly 51, or 61 with ten figures", CAMPAIGN, "assumed"
    )
