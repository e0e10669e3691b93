"""Each event as a sentence that both teams could hear, and what only one of them knows."""

from collections.abc import Mapping
from typing import Any

from sim.page.cells import as_typed
from sim.page.story import Event
from sim.page.wording import counted, listed

_PLAIN = {
    "round": "Seat {team} goes first",
    "orders": "Seat {team} gives its drones their orders.",
    "move": "{who} moves from {start} to {space}.",
    "wait": "{who} waits on {space}.",
    "self-repair": "{who} repairs itself.",
    "cloak": "{who} cloaks.",
    "spring": "{who} sets off the mine on {space}.",
    "recover": "{who} is repaired.",
    "attack": "{who} tries to attack in the asteroids on {space}.",
    "ambush": "{who} uncloaks to fight on {space}.",
    "aid": "{who} jumps to {space}, to aid the {ally}.",
    "hit": "Seat {team} loses a throw, and its {ship} takes the hit.",
    "fight-won": "Seat {team} wins the fight.",
    "damaged": "{who} is damaged until the next round's combat is over.",
    "disabled": "{who} is disabled.",
    "retreat": "{who} is beaten back to {space}.",
}


def sentence(event: Event) -> str:
    team = event.get("seat", 0) + 1
    who = f"Seat {team}'s {event.get('ship')}"
    match event["event"]:
        case "set-up":
            return _board(event["options"])
        case "land":
            points = counted(event["points"], "point")
            return f"{who} lands in a slot of {event['slot']}, for {points}."
        case "lay" if event["teams"][event["seat"]]["mine_seen"]:
            return f"{who} lays a mine on {event['space']}."
        case "lay":
            return f"{who} does something in secret."
        case "disarm":
            return f"{who} {'disarms the mine' if event['found'] else 'finds no mine to disarm'}."
        case "flip":
            return f"{who} {'wins' if event['won'] else 'loses'} the flip against the asteroids."
        case "mine-throw":
            return f"{who} {'wins' if event['won'] else 'loses'} a throw against the mine."
        case "defend":
            paid = ", with a point from her next move" if event["borrowed"] else ""
            return f"{who} calls her drones to {event['space']}{paid}."
        case "fight":
            first, second = event["hp"]
            return f"A fight on {event['space']}: {counted(first, 'hit point')} against {second}."
        case "end":
            return _result(event)
    return _PLAIN[event["event"]].format(team=team, who=who, **event)


def secret(event: Event) -> str:
    match event["event"]:
        case "orders":
            moves = [f"{ship} to {space}" for ship, space in event["goals"].items()]
            return listed([*moves, *event["uses"]] or ["no move"])
        case "cloak":
            return f"on {event['space']}"
        case "lay" if not event["teams"][event["seat"]]["mine_seen"]:
            return f"a mine on {event['space']}"
    return ""


def _board(options: Mapping[str, Any]) -> str:
    ports, asteroids, slots = (
        as_typed(options[key]).replace(",", ", ") for key in ("ports", "asteroids", "slots")
    )
    colony = options["colony"]
    return f"The Colony is on {colony}. Ports: {ports}. Asteroids: {asteroids}. Slots: {slots}."


def _result(event: Event) -> str:
    scores = [team["score"] for team in event["teams"]]
    why = "Every ship has landed." if event["ending"] == "landed" else "The round cap is reached."
    if scores[0] == scores[1]:
        return f"{why} It is a draw, at {scores[0]} each."
    return f"{why} Seat {scores.index(max(scores)) + 1} wins, {max(scores)} to {min(scores)}."
