"""A sentence for each event. A D6 is written [4], and red and white dice as 2R 3+0."""

from collections.abc import Sequence

from sim.page.story import Event
from sim.page.wording import counted

from .names import Names

DAMAGE = {
    "nothing": "no further harm",
    "medium": "it loses a medium weapon",
    "heavy": "it loses a heavy weapon",
    "immobilised": "it is immobilised",
    "destroyed": "it is destroyed",
}
WEAPONS = {"cannon": " a cannon", "missile": " a missile", "plasma": " plasma"}


def dice(handful: str, faces: Sequence[int]) -> str:
    return f"{handful} {'+'.join(map(str, faces)) or 0}"


def sentence(event: Event, names: Names) -> str:
    unit = names.unit(event["unit"]) if "unit" in event else ""
    tag = names.tags.get(event.get("unit", -1))
    match event["event"]:
        case "set-up":
            return f"Two forces meet for {counted(event['options']['skirmish_rounds'], 'round')}."
        case "round":
            return f"Round {event['round']} begins."
        case "initiative" if event["first_die"]:
            rolled = f"[{event['first_die']}] against [{event['second_die']}]"
            return f"Initiative: {rolled}. {event['actor']} wins it."
        case "initiative":
            return f"{event['actor']} is given the initiative."
        case "choice":
            place = "first" if event["goes_first"] else "second"
            return f"{event['actor']} chooses to {'go' if event['round'] else 'set up'} {place}."
        case "deploy":
            return f"{event['actor']} sets out {tag}: {names.members(event['unit'])}."
        case "activate":
            order = f", with the order {event['order']}" if event["order"] else ""
            return f"{event['actor']} activates {unit}{order}"
        case "move":
            return f"{tag} {_move(event, names)}."
        case "arrive":
            return f"{tag} ends its move."
        case "volley":
            return _volley(event, names)
        case "assault":
            return f"{tag} assaults {names.unit(event['target'])}."
        case "overwatch":
            return f"{tag} goes on overwatch."
        case "hide":
            return f"{tag} has moved in cover without firing, and is hidden again."
        case "end":
            return _end(event)
    return _result(event, names, unit)


def _result(event: Event, names: Names, unit: str) -> str:
    match event["event"]:
        case "shot":
            firer, victim = names.figure(event["figure"]), names.figure(event["victim"])
            weapon = WEAPONS.get(event["weapon"], "")
            weapon = "" if event["weapon"] in firer else weapon
            return f"{firer} fires{weapon} at {victim}: {dice(event['dice'], event['roll'])}."
        case "melee":
            one, other = names.figure(event["figure"]), names.figure(event["victim"])
            attack = dice(event["dice"], event["roll"])
            defence = dice(event["defence_dice"], event["defence_roll"])
            return f"{one} fights {other}: {attack} against {defence}."
        case "hit":
            return _hit(event, names)
        case "damage":
            return f"Damage to {unit}: [{event['die']}], {DAMAGE[event['result']]}."
        case "morale":
            fate = f"It routs, and loses {event['left']} more" if event["routs"] else "It holds"
            return f"{unit} tests its morale: [{event['die']}]. {fate}."
        case "steady":
            return f"{unit} is under command, and takes no morale test."
    raise ValueError(event["event"])


def is_harmful(event: Event) -> bool:
    return bool(event["event"] == "hit" and event["strength"] > event["armour"])


def _hit(event: Event, names: Names) -> str:
    victim = names.figure(event["figure"])
    if not event["lost"]:
        fate = "is damaged" if is_harmful(event) else "is unharmed"
    elif left := event["figures"][event["figure"]][2]:
        fate = f"has {left} {'life' if left == 1 else 'lives'} left"
    else:
        fate = "falls"
    against = f" ({event['strength']} against armour {event['armour']})" if event["armour"] else ""
    return f"{victim} {fate}{against}."


def _move(event: Event, names: Names) -> str:
    if not event["steps"]:
        return "stays where it is"
    aim = "" if event["target"] is None else f" to close with {names.unit(event['target'])}"
    return f"moves {counted(event['steps'], 'square')}{aim}"


def _volley(event: Event, names: Names) -> str:
    targets = dict.fromkeys(t for t in (event["target"], event["heavy_target"]) if t is not None)
    aim = ", and its heavy weapons at ".join(map(names.unit, targets))
    if event["overwatch"]:
        return f"{names.unit(event['unit'])} fires from overwatch at {aim}."
    return f"{names.tags[event['unit']]} fires at {aim}."


def _end(event: Event) -> str:
    scores, loser = event["scores"], event["loser"]
    if event["ending"] != "time":
        if loser is None:
            return "Both forces are wiped out. It is a draw."
        return f"Seat {1 + loser} is wiped out, so seat {2 - loser} wins."
    if loser is None:
        return f"Time is up. It is a draw, at {scores[0]} points each."
    return f"Time is up. Seat {2 - loser} wins, by {max(scores)} points to {min(scores)}."
