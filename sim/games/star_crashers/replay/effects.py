"""Wording for a designer's effects."""

from collections.abc import Iterator

from sim.page.story import dice
from sim.page.wording import counted, listed, opening

from ..rules.pieces import A_STICK
from ..words import dice_count, sticks
from .beats import Beat
from .phrases import blip_name, inches, name, name_of, spot, titled

ROLLS = {
    "dice": "in every roll",
    "shoot": "to shoot",
    "defend": "to defend",
    "ram": "to ram",
    "repair-dice": "to repair",
    "escape": "to escape",
}
SPANS = {"round": " for a round", "turn": " for this turn", "game": " for the rest of the game"}
PLAYERS = ("you", "rival", "player", "leader", "trailer", "next-player")


def effect(beat: Beat) -> str:
    event, board = beat.event, beat.board
    title, doer, bearer = titled(event["effect"]), beat.piece("doer"), beat.piece()
    is_own = board.effects[event["effect"]]["heading"] == "blip"
    on = f" on {listed(targets)}" if (targets := _targets(beat)) else ""
    if beat.chosen:
        of = "" if bearer is doer or is_own else f" of {name(beat)}"
        return f"{name(beat, 'doer')} uses {title}{of}{on}."
    if is_own:
        return f"{name(beat)} takes effect{on}."
    if board.effects[event["effect"]]["heading"] == "rule":
        whose = "" if bearer is board.station else f" for {name(beat)}"
        return f"The rule {title} takes effect{whose}{on}."
    return f"{title} of {name(beat)} takes effect{on}."


def _targets(beat: Beat) -> list[str]:
    board, numbers = beat.board, beat.event["targets"]
    aim = board.effects[beat.event["effect"]]["target"]
    if aim in PLAYERS:
        return [f"seat {seat + 1}" for seat in numbers]
    if aim == "blip":
        # A pirate that comes with no blip has a stand-in, which is not on the board.
        return [blip_name(board.blips[n]) if n in board.blips else "a pirate" for n in numbers]
    named = {beat.event["ship"], beat.event["doer"] if beat.chosen else None}
    return [name_of(board, board.pieces[number]) for number in numbers if number not in named]


def roll(beat: Beat) -> str:
    event, board = beat.event, beat.board
    stood, count = event["result"], event["successes"]
    defined = board.effects[board.effect["effect"]]
    several = len(board.effect["targets"]) > 1 and defined["target"] not in (*PLAYERS, "blip")
    start = f"The roll for {name_of(board, board.pieces[event['at']])}" if several else "The roll"
    if stood["defence"]:
        outcome = "It wins." if count else "It fails."
        return f"{start} is {dice(stood['attack'])} against {dice(stood['defence'])}. {outcome}"
    if all(step["faces"] for step in defined["do"]) and not defined["otherwise"]:
        return f"{start} is {dice(stood['attack'])}."
    outcome = {0: "No luck", 1: "1 success"}.get(count, f"{count} successes")
    return f"{start} is {dice(stood['attack'])}. {outcome}."


def altered(beat: Beat) -> str:
    deed, amount = beat.event["deed"], beat.event["amount"]
    if deed in ("gain", "lose"):
        return f"{name(beat)} {deed}s {titled(beat.event['ability'])}."
    lasts = beat.event["lasts"]
    passes = deed in ("shield", "free-move") or (deed == "actions" and lasts != "game")
    return f"{name(beat)} {_change(deed, amount)}{'' if passes else SPANS[lasts]}."


def _change(deed: str, amount: int) -> str:
    gets, length = "gains" if amount > 0 else "loses", sticks(abs(amount) / A_STICK)
    if deed in ROLLS:
        return f"{gets} {dice_count(abs(amount))} {ROLLS[deed]}"
    return {
        "actions": f"{gets} {counted(abs(amount), 'action')}",
        "shield": f"is shielded against {counted(amount, 'hit')}",
        "hull": f"takes {counted(amount, 'hit')} more to cripple",
        "hide": "is hidden",
        "free-move": f"may move {length} for free",
        "guard": f"guards friends within {length}",
        "no-shots": "may not shoot",
        "no-rams": "may not ram",
        "easy-repair": f"needs {abs(amount)} {'less' if amount > 0 else 'more'} on a die to repair",
        "easy-escape": f"needs {abs(amount)} {'less' if amount > 0 else 'more'} on a die to escape",
        "reroll": "may reroll a die",
        "lure": f"draws enemies from {length}",
    }.get(deed, f"{gets} {length} of {deed}")


def boosts(beat: Beat) -> Iterator[str]:
    """Why a roll has other dice than the ships' own."""
    event = beat.event
    rolled = {"shot": ("shoot",), "ram": ("ram",), "roll": ("repair-dice", "escape")}
    for boost in event.get("boosts", ()):
        counts = rolled.get(event["event"], ()) if boost["ship"] == event["ship"] else ("defend",)
        if boost["deed"] in ("dice", *counts):
            ship = name_of(beat.board, beat.board.pieces[boost["ship"]])
            change = (
                f"{dice_count(abs(boost['amount']))} {'more' if boost['amount'] > 0 else 'fewer'}"
            )
            yield f"({titled(boost['effect'])}: {ship} has {change}.)"


def tokens(beat: Beat) -> str:
    event, amount = beat.event, beat.event["amount"]
    holders = {"all": "The shared pile", "piece": name(beat)}
    held_by = beat.board.tokens[event["token"]]["held_by"]
    holder = holders.get(held_by) or f"Seat {event['holder'] + 1}"
    count = counted(abs(amount), f"{titled(event['token'])} token")
    return f"{holder} {'gets' if amount > 0 else 'loses'} {count}."


def laid(beat: Beat) -> str:
    blip = beat.blip()
    return f"A new blip, {blip.id + 1} ({blip.title}), is laid at {spot(blip.at)}."


def remembers(beat: Beat) -> str:
    if beat.event["ship"] == beat.event["target"]:
        return f"{name(beat)} forgets its marked ship."
    return f"{name(beat)} marks {name(beat, 'target')}."


def blip_moved(beat: Beat) -> str:
    return f"{opening(blip_name(beat.blip()))} is moved to {spot(beat.blip().at)}."


def last_round(beat: Beat) -> str:
    return f"Round {beat.event['number']} will be the last."


def shifted(beat: Beat) -> str:
    if not beat.length:
        return f"{name(beat)} stays where it is."
    return f"{name(beat)} is moved {inches(beat.length)}, to {spot(beat.piece().at)}."
