"""The game in a few sentences, for the reader of a report who has never played it."""

from sim.kit.contract import Setup
from sim.page.wording import sentences

from ..options.common import OPEN_BATTLE, SKIRMISH, SOLO
from .report.conditions import options_of

BOARDING = "Squads of marines board a ship and turn over blips: counters that hide aliens."
SCORING = (
    "Each miniature's profile gives its cost in points, and killing it scores that many. The "
    "highest score wins, the aliens' included."
)
A_SKIRMISH = (
    "In a skirmish two armies meet on an open table. Each miniature's profile gives its cost in "
    "points, killing it scores that many, and the higher score wins. In the other ways to play,"
)
WAYS = {
    SOLO: "the solo rules (1 to 3 squads)",
    OPEN_BATTLE: "open battles (2 to 5 squads)",
    SKIRMISH: "skirmishes (two armies)",
}


def premise(setup: Setup) -> str:
    """A report asks about every way to play, so each is named."""
    options = options_of(setup)
    others = ", ".join(words for mode, words in WAYS.items() if mode != options.mode)
    mission = _mission(options.primary, options.dungeon and options.mode == SOLO)
    game = (BOARDING, mission, SCORING)
    if options.mode == SKIRMISH:
        game = (A_SKIRMISH, BOARDING.lower(), mission)
    return sentences(
        *game,
        f"This report is on {WAYS[options.mode]}, and also looks at {others} and campaigns "
        "(series of battles).",
    )


def for_playtesters(setup: Setup) -> str:
    options = options_of(setup)
    if options.mode == SKIRMISH:
        return ""
    mission = _mission(options.primary, options.dungeon and options.mode == SOLO)
    return sentences(
        f"These are games by {WAYS[SOLO]}." if options.mode == SOLO else "",
        mission,
        "The score is a player's points at the end.",
    )


def _mission(target: str, is_dungeon: bool) -> str:
    if is_dungeon:
        return "The mission is to clear a quest room."
    return "" if target == "none" else f"The mission is to kill an alien {target}."
