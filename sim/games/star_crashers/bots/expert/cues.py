"""The cues that `expert`'s network reads.

Their names are public: trained bots' files hold them. Add a cue rather than change one's meaning.
"""

from collections.abc import Sequence
from enum import IntEnum, auto

from ...rules.action import Verb
from ...rules.effect_records import MAX_EFFECTS
from ...rules.pieces import Encounter, Role
from ...rules.state import MAX_BLIP_TYPES
from ..mind import Sort


class Cue(IntEnum):
    # The game.
    ROUND = 0
    HIDDEN = auto()
    FEW_HIDDEN = auto()
    NONE_HIDDEN = auto()
    OPEN = auto()
    ENEMY_ODDS = auto()
    TRAP_ODDS = auto()
    SALVAGE_ODDS = auto()
    PLAYERS = auto()
    RIVALS_TO_COME = auto()
    RIVALS = auto()
    WAITING = auto()
    FINISHED = auto()
    ENEMIES = auto()
    STATION_NEEDS_WORK = auto()
    ORDERING = auto()

    # The ship.
    LAST_ACTION = auto()
    MANY_ACTIONS = auto()
    STURDY = auto()
    DAMAGE = auto()
    CRIPPLED = auto()
    TRAPPED = auto()
    CARRIED = auto()
    GUNS = auto()
    SHIELDS = auto()
    RAMMING = auto()
    REPAIRING = auto()
    ESCAPING = auto()
    SCANS = auto()
    BERTHS = auto()
    CARGO = auto()
    EMISSARIES = auto()
    HULK = auto()
    SPEED = auto()
    NEAR_HOME = auto()
    THREATENED = auto()

    # A ship that might act next.
    FIRST_IN_LINE = auto()
    PLACE_IN_LINE = auto()
    NEXT_HIDDEN_IN_ONE = auto()
    NEXT_HIDDEN_IN_TWO = auto()
    NEXT_HIDDEN_NEAR = auto()
    NEXT_HIDDEN_COUNT = auto()
    NEXT_HIDDEN_HELP_IN_ONE = auto()
    NEXT_HIDDEN_HELP_IN_TWO = auto()
    NEXT_HIDDEN_GUNS = auto()
    NEXT_HIDDEN_TOOLS = auto()
    NEXT_OPEN_ADJACENT = auto()
    NEXT_OPEN_IN_ONE = auto()
    NEXT_OPEN_IN_TWO = auto()
    NEXT_OPEN_HAS_PIECE = auto()
    NEXT_OPEN_CHANCE = auto()
    NEXT_OPEN_CREDITS = auto()
    NEXT_OPEN_HELP = auto()
    NEXT_MENDS_FRIEND = auto()

    # An action.
    TACTICIANS = auto()
    TACTICIANS_BLIP = auto()
    CHANCE = auto()
    RISK = auto()
    PAY = auto()
    FINISHES = auto()
    WORTH = auto()
    FRIEND = auto()
    FRIEND_WAITS = auto()
    FRIEND_DICE = auto()
    FRIEND_CRIPPLED = auto()
    GOES_HOME = auto()
    WAY = auto()

    # The blip that it is about.
    SCORE = auto()
    SCORE_GAP = auto()
    ADJACENT = auto()
    IN_ONE = auto()
    IN_TWO = auto()
    IN_THREE = auto()
    IN_FOUR = auto()
    BLOCKED = auto()
    AWAY = auto()
    SPARE = auto()
    MARKERS = auto()
    CLAIMS = auto()
    DENSITY = auto()
    FAR_FROM_HOME = auto()
    FLIPS_WITH_SPARE = auto()
    FLIPS_WITH_LAST = auto()
    WORK_CHANCE = auto()
    WORK_CREDITS = auto()
    WORK_NOW = auto()
    ENEMY_HULL = auto()
    ENEMY_DICE = auto()
    ENEMY_LOOT = auto()
    PIECE_DAMAGE = auto()
    PIECE_DICE = auto()
    PIECE_READY = auto()
    OWN_INSIDE = auto()
    RIVALS_INSIDE = auto()
    RIVAL_NEAR = auto()
    RIVAL_ADJACENT = auto()
    RIVAL_IN_ONE = auto()
    RIVAL_IN_TWO = auto()
    RIVALS_IN_ONE = auto()
    RIVALS_IN_TWO = auto()
    RIVALS_ATTENTION = auto()
    RIVALS_GUNS = auto()
    RIVALS_TOOLS = auto()
    WAITING_NEAR = auto()
    WAITING_IN_ONE = auto()
    WAITING_IN_TWO = auto()
    WAITING_ATTENTION = auto()
    WAITING_GUNS = auto()
    WAITING_TOOLS = auto()
    FINISHED_IN_ONE = auto()
    FINISHED_IN_TWO = auto()
    FINISHED_ATTENTION = auto()

    # Where the ship will end its turn.
    END_NONE_IN_ONE = auto()
    END_HIDDEN_IN_ONE = auto()
    END_HIDDEN_IN_TWO = auto()
    END_OPEN_IN_ONE = auto()
    END_FREE_IN_ONE = auto()
    END_FREE_IN_TWO = auto()
    END_FREE_IN_THREE = auto()
    END_AHEAD_OF_FRIENDS = auto()
    END_AHEAD_OF_ALL = auto()
    END_FROM_HOME = auto()
    END_THREATENED = auto()
    END_GOAL_IN_ONE = auto()
    END_GOAL_IN_TWO = auto()


# Then come families, each with a cue for every member.
VERB = len(Cue)
ENCOUNTER = VERB + len(Verb)
SEEN = ENCOUNTER + len(Encounter)
ROLE = SEEN + len(Sort)
EFFECT = ROLE + len(Role)
HAS_EFFECT = EFFECT + MAX_EFFECTS
OWN_BLIP = HAS_EFFECT + MAX_EFFECTS
"""These three go by places in the designer's rules, so `cue_names` names them afresh for each."""

NAMES = tuple(
    name.lower()
    for name in (
        *(cue.name for cue in Cue),
        *(f"verb_{verb.name}" for verb in Verb),
        *(f"blip_{encounter.name}" for encounter in Encounter),
        *(f"seen_{sort.name}" for sort in Sort),
        *(f"on_{role.name}" for role in Role),
    )
)


def cue_names(effects: Sequence[str], blips: Sequence[str]) -> tuple[str, ...]:
    """By row, under rules with these effects and types of blip. A spare row has no name."""
    names = [*NAMES, *[""] * (OWN_BLIP + MAX_BLIP_TYPES - EFFECT)]
    for place, effect in enumerate(effects):
        names[EFFECT + place], names[HAS_EFFECT + place] = f"use {effect}", f"has {effect}"
    for place, blip in enumerate(blips):
        names[OWN_BLIP + place] = f"blip {blip}"
    return tuple(names)
