"""The options and the profiles as the engine holds them. Nothing here changes during a game."""

from dataclasses import dataclass

from sim.engine.records import part, slots

from ...dice import HANDFULS
from ...kinds import ALIEN_KINDS, MAX_GUNS, MAX_KINDS, MAX_PLAYERS
from ...options.boarding import MOST_BLIPS, BoardingOptions
from ...options.common import CommonOptions
from ...options.open_battle import CampaignOptions, OpenBattleOptions
from ...options.solo import LARGEST_GROUP, SoloOptions
from .cards import CHAPTERS, EQUIPMENT_CARDS

NOTHING = -1
"""No kind, card, order or find. Under a blip, it makes a dummy."""
REROLL = EQUIPMENT_BLIP = -2
MAX_DECK, MAX_EVENTS = 40, 60
VESSEL_PLACES, MOST_VEHICLES = 12, 2
"""A dock has a square for each place, and room for two vehicles."""

FIRST_CHAPTER = MAX_KINDS - ALIEN_KINDS
FIRST_GEAR = FIRST_CHAPTER + len(CHAPTERS)
FIRST_ORDER = FIRST_GEAR + EQUIPMENT_CARDS
"""A squad comes as counts: of each kind of marine, then of chapters, equipment and orders."""

GUN = HANDFULS
"""A gun is one number: its weapon times this, plus its dice."""
USES_ORDERS, USES_EQUIPMENT, USES_MELEE, USES_OVERWATCH = 1, 2, 4, 8


@dataclass(slots=True)
class Profile:
    like: int = 0
    move: int = 0
    armour: int = 0
    life: int = 0
    melee: int = 0
    points: int = 0
    places: int = 0
    width: int = 1
    gun_count: int = 0
    guns: list[int] = slots(int, MAX_GUNS)
    is_commander: bool = False
    is_heavy: bool = False


@dataclass(slots=True)
class Face:
    """The aliens on a blip card."""

    count: int = 0
    kinds: list[int] = slots(int, LARGEST_GROUP)


@dataclass(slots=True)
class Effects:
    """The handfuls of dice of events and equipment, named as their options are."""

    auto_defence_dice: int = 0
    booby_trap_dice: int = 0
    suicide_dice: int = 0
    grenade_dice: int = 0
    mekaniak_dice: int = 0
    melta_dice: int = 0
    pistol_dice: int = 0


@dataclass(slots=True)
class Solo(SoloOptions):
    by_dice: bool = False
    deck_size: int = 0
    deck: list[Face] = slots(Face, MAX_DECK)
    redeals: bool = False
    keeps_sizes: bool = False
    d10: list[int] = slots(int, 10)  # type: ignore[assignment]
    d100: list[int] = slots(int, 100)


@dataclass(slots=True)
class OpenBattle(OpenBattleOptions):
    pile_size: int = 0
    pile: list[int] = slots(int, MOST_BLIPS)
    more_blips: list[int] = slots(int, ALIEN_KINDS)
    """For all of the players beyond three."""
    dummy_blips: int = 0
    cache_blips: int = 0
    tokens: int = 0


@dataclass(slots=True)
class Campaign(CampaignOptions):
    for_sale_count: int = 0
    for_sale: list[int] = slots(int, 4)
    """The kinds of extra that are bought, in order."""
    repays: bool = False
    eldar_edge_earns_two: bool = False


@dataclass(slots=True)
class Rules(BoardingOptions, CommonOptions):
    """The options, and all that follows from them, as data: changing a value never recompiles."""

    is_open_battle: bool = False
    dungeon: bool = False
    profiles: list[Profile] = slots(Profile, MAX_KINDS)
    currency: float = 1.0
    """Points here for each of the rulebook's, in which the bots' weights are given."""
    chapters: list[int] = slots(int, MAX_PLAYERS)  # type: ignore[assignment]
    event_count: int = 0
    events: list[int] = slots(int, MAX_EVENTS)

    primary: int = NOTHING  # type: ignore[assignment]
    secondary: int = NOTHING  # type: ignore[assignment]
    required: int = NOTHING
    """The primary target, unless it comes by some other way than the deal."""
    extra_aliens: Face = part(Face)  # type: ignore[assignment]
    allowed: int = 0
    reinforcing: int = 0
    """These two are sets of kinds."""

    effects: Effects = part(Effects)
    solo: Solo = part(Solo)
    open_battle: OpenBattle = part(OpenBattle)
    series: Campaign = part(Campaign)


def weapon_of(gun: int) -> int:
    return gun >> 8


def dice_of(gun: int) -> int:
    return gun & (GUN - 1)
