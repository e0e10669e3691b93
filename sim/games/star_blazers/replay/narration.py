"""From the engine's events to lines of a log. They name no card that is still in a hand."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain

from sim.page.story import ACTION, RESULT, TURN, Event, Line, Story, dice, line_of, story_of
from sim.page.wording import counted, listed, sentences

from ..cards import short_name
from ..rules.state import GAMILONS, STAR_FORCE

CONDITIONS = ("undamaged", "lightly damaged", "damaged", "badly damaged", "crippled", "destroyed")
ABILITIES = {
    "draw": "to draw",
    "recon": "to look at the other hand",
    "move": "to travel further",
    "repair": "to repair",
    "storm": "to stop the Argo's move",
    "sabotage": "to force a discard",
}
ENDINGS = {
    "arrived": "The Argo reaches Iscandar: the Star Force wins.",
    "destroyed": "The Argo is destroyed: the Gamilons win.",
    "out-of-time": "Time runs out: the Gamilons win.",
}
LEVELS = {
    **dict.fromkeys(("set-up", "turn", "end"), TURN),
    **dict.fromkeys(("reshuffle", "extra-move", "repaired", "damage", "card-lost"), RESULT),
}


def narrate(events: Sequence[Event]) -> Story:
    options = events[0]["options"]
    scenes = {
        "distance": options["distance"],
        "turns": options["turn_limit"],
        "conditions": CONDITIONS,
        "cards": {c["name"]: c | {"short": short_name(c["name"])} for c in events[0]["cards"]},
        "steps": list(_scenes(events)),
    }
    story = story_of(__package__, [*map(_line, events)], scenes)
    times = [f"Turn {event['round']}" for event in events]
    return replace(story, shares_turns=True, times=times)


def _line(event: Event) -> Line:
    scores = event["table"]["parsecs"], event["table"]["damage"]
    return line_of(event, _words(event), LEVELS.get(event["event"], ACTION), scores)


def _scenes(events: Sequence[Event]) -> Iterable[dict[str, object]]:
    """An encounter's totals stay up while its cards are on the table."""
    encounter: dict[str, object] = {}
    for event in events:
        if event["event"] == "attack":
            encounter = {"place": event["place"], "totals": [None, event["attack"]]}
        elif event["event"] == "defence":
            encounter = encounter | {
                "totals": [event["defence"], event["attack"]],
                "live": [event["defenders"], event["attackers"]],
            }
        if "bonuses" in event:
            encounter = encounter | {"bonuses": event["bonuses"]}
        yield event["table"] | (encounter if event["table"]["played"][GAMILONS] else {})


def _words(event: Event) -> str:
    card, table = short_name(event.get("card", "")), event["table"]
    who, s = f"The {event['actor']}", "s" if event.get("seat") == STAR_FORCE else ""
    match event["event"]:
        case "set-up":
            trip = counted(event["options"]["distance"], "parsec")
            return f"The Argo has {counted(event['options']['turn_limit'], 'turn')} to go {trip}."
        case "turn":
            return f"{counted(table['parsecs'], 'parsec')}, {CONDITIONS[table['damage']]}"
        case "draw":
            return f"{who} draw{s} {counted(event['count'], 'card')}."
        case "reshuffle":
            return f"{who} shuffle{s} the discards into a new deck."
        case "use":
            return f"{who} discard{s} {card} {ABILITIES[event['ability']]}."
        case "shed":
            return f"{who} shed{s} {card}."
        case "warp" if not event["dice"]:
            return "The Argo is crippled, and does not move."
        case "warp":
            return f"The Argo warps {dice(event['dice'])} to parsec {table['parsecs']}."
        case "extra-move":
            return f"It goes on {dice([event['face']])} to parsec {table['parsecs']}."
        case "repair-roll":
            result = "succeeds" if event["works"] else "fails"
            return f"The Argo stops for a repair {dice([event['face']])}, which {result}."
        case "repaired":
            return f"One level is repaired: the Argo is {CONDITIONS[table['damage']]}."
        case "no-attack":
            return "The Gamilons do not attack."
        case "attack":
            place = "in space" if event["place"] == "space" else "on a planet"
            cards = _cards(table["played"][GAMILONS])
            attack = f"The Gamilons attack {place} with {cards}, for {event['attack']}."
            return sentences(attack, _bonuses(event))
        case "defence":
            return _defence(event)
        case "damage":
            return _damage(event)
        case "card-lost":
            return f"The Star Force loses {card}."
    return ENDINGS[event["ending"]]


def _defence(event: Event) -> str:
    own, enemy = event["table"]["played"]
    live = zip([*own, *enemy], [*event["defenders"], *event["attackers"]], strict=True)
    negated = [name for name, stands in live if not stands]
    answer = f"answers with {_cards(own)}" if own else "plays nothing"
    result = f"and {'loses' if event['lost'] else 'holds'}, {event['defence']} to {event['attack']}"
    return sentences(
        f"The Star Force {answer}, {result}.",
        f"Negated: {_cards(negated)}." if negated else "",
        _bonuses(event),
    )


def _bonuses(event: Event) -> str:
    cards = zip(chain(*event["table"]["played"]), chain(*event["bonuses"]), strict=True)
    bonuses = [f"+{bonus} from {short_name(name)}" for name, bonus in cards if bonus]
    return f"That counts {listed(bonuses)}." if bonuses else ""


def _damage(event: Event) -> str:
    rolled = dice([event["face"]])
    again = f" {dice([event['cards_face']])}" if event["cards_face"] != event["face"] else ""
    cards = f", and up to {counted(event['cards'], 'card')}{again}" if event["cards"] else ""
    condition = CONDITIONS[event["table"]["damage"]]
    return f"Damage {rolled}: {counted(event['levels'], 'level')}{cards}. The Argo is {condition}."


def _cards(names: Iterable[str]) -> str:
    return listed(map(short_name, names))
