"""What `balance` needs to know of Star Crashers: what to change for each goal, and its words."""

from collections.abc import Mapping

from sim.commands.game_studies import Balancing, Family
from sim.kit.contract import Setup
from sim.page.cells import as_typed
from sim.page.wording import counted, listed

from ..rules.pieces import ACTIONS_PER_TURN
from ..sheet.house_rules import rule_in_words
from ..ships import BONUSES
from ..words import dice_count

PLAIN = dict.fromkeys((*BONUSES, "trans"), 0) | {"speed": 1, "range": 1}
PLAIN |= {"actions": ACTIONS_PER_TURN}
ABILITIES = (*PLAIN, "rerolls", "hull")
OF_FLEETS = ("best_fleet", "mispricing", "value", "fleets")
SEAT_RULES = ("turn_order", "seat_credits", "tie_break", "short_first_turns")

DOING = {
    "shoot": "shooting",
    "defend": "defending",
    "ram": "ramming",
    "repair": "repairing",
    "escape": "escaping",
}
PHRASES = {
    "points": "costs {}",
    "dice": "rolls {} dice",
    "trans": "carries {} small ships",
    "speed": "moves {} sticks",
    "range": "has a short range of {} sticks",
    "actions": "has {} actions",
    "hull": "is crippled by {} hits",
    "limit": "is limited to {} a fleet",
}


def edit_in_words(column: str, before: object, after: object, ship: Mapping[str, str]) -> str:
    if column in DOING:
        return _roll(
            column, int(ship["dice"]) + int(str(after)), int(str(after)) - int(str(before))
        )
    if column == "rerolls":
        was, now = (set(str(each).split()) & DOING.keys() for each in (before, after))
        rolls = listed(DOING[roll] for roll in DOING if roll in was ^ now)
        return f"may {'no longer ' if was - now else ''}reroll a die when {rolls}"
    if column == "scan":
        return "may scan" if after else "may no longer scan"
    words = PHRASES.get(column, "").format(as_typed(after))
    words = words.replace("dice", "die").removesuffix("s") if after == 1 else words
    return f"{words}, not {as_typed(before)}" if words and before != "none" else words


def change_in_words(setup: Setup, key: str) -> str:
    """The sheet gives the mix as a table, but a patch changes one kind of blip at a time."""
    group, _, kind = key.partition(".")
    if group == "deck" and kind in setup.mix:
        return (
            f"The mix of blips has {counted(setup.mix[kind], kind.replace('_', ' ') + ' counter')}."
        )
    return rule_in_words(setup, key)


def _roll(verb: str, dice: int, gain: int) -> str:
    """As a total, since a small ship that loses a die may have none left."""
    if dice <= 0:
        return f"can no longer {verb}"
    return f"{verb}s with {dice_count(dice)} ({abs(gain)} {'more' if gain > 0 else 'fewer'})"


BALANCING = Balancing(
    families=(
        Family("the house rules for seats", SEAT_RULES, ("seat_gap",)),
        Family("each player's budget", ("points",), ("player_gap",)),
        Family(
            "the ships' abilities",
            (*(f"ship.*.{column}" for column in ABILITIES), "ability.*"),
            (*OF_FLEETS, "metric"),
        ),
        Family("whole costs", ("ship.*.points",), OF_FLEETS),
        Family("costs in a larger currency", ("currency",), OF_FLEETS[:2]),
        Family("the most of a ship in one fleet", ("ship.*.limit",), ("best_fleet",)),
        Family("the ships' dice", ("ship.*.dice",), OF_FLEETS),
        Family("the number of blips", ("blip_count",), ("seat_gap", "player_gap", "metric")),
        Family("the mix of blips", ("deck.*",), ("best_fleet", "player_gap", "metric"), True),
        Family("the blips' figures", ("blip.*",), ("metric",)),
    ),
    plain=PLAIN,
    in_words=edit_in_words,
    stand_in="rerolls",
    # Bots waste a big ship's actions on scanning, so it would be offered as a way to weaken one.
    by_name_only=("scan",),
    follows={"hull": "dice"},
)
