"""The event log of one game, as plain data. Seats count from 0, and cards go by name."""

from collections.abc import Sequence
from typing import Any

from sim.engine.rolls import faces
from sim.games.star_blazers.cards import SIDES, CardType
from sim.games.star_blazers.rules.encounter import total
from sim.games.star_blazers.rules.events import Event
from sim.games.star_blazers.rules.state import GAMILONS, PLACES, Ending, Game, Pile, Use
from sim.kit.parameters import Parameter

Details = dict[str, Any]

DETAILS: dict[Event, tuple[str, ...]] = {
    Event.SET_UP: (),
    Event.TURN: (),
    Event.DRAW: ("seat", "count"),
    Event.RESHUFFLE: ("seat",),
    Event.USE: ("seat", "card"),  # the events that follow are its results
    Event.SHED: ("seat", "card"),
    Event.WARP: ("seat", "dice"),
    Event.EXTRA_MOVE: ("seat", "face"),
    Event.REPAIR_ROLL: ("seat", "face", "works"),
    Event.REPAIRED: ("seat",),
    Event.NO_ATTACK: ("seat",),
    Event.ATTACK: ("seat",),
    Event.DEFENCE: ("seat", "defence", "attack", "lost", "defenders", "attackers"),
    Event.DAMAGE: ("seat", "face", "cards_face", "levels", "cards"),
    Event.CARD_LOST: ("seat", "card"),
    Event.END: (),
}


def word(member: Any) -> str:
    return str(member.name).lower().replace("_", "-")


class Journal:
    """Every event also has `table`: the position just after it, with both hands."""

    def __init__(self, rules: Sequence[Parameter], cards: Sequence[CardType]) -> None:
        self.events: list[Details] = []
        self._options = {rule.key: rule.value for rule in rules}
        self._cards = cards

    def record(self, game: Game, event: Event, *values: Any) -> None:
        details = dict(zip(DETAILS[event], values, strict=True))
        details |= self._from_state(game, event, details)
        if "card" in details:
            details["card"] = self._cards[details["card"]].name
        actor = SIDES[details["seat"]] if "seat" in details else ""
        entry = {"round": game.table.turn, "actor": actor, "event": word(event)}
        self.events.append(entry | details | {"table": self._position(game)})

    def _from_state(self, game: Game, event: Event, given: Details) -> Details:
        table = game.table
        match event:
            case Event.SET_UP:
                return {"options": self._options, "cards": [card.as_row() for card in self._cards]}
            case Event.USE:
                return {"ability": word(Use(table.rules.cards[given["card"]].use))}
            case Event.WARP:
                return {"dice": list(faces(given["dice"]))}
            case Event.ATTACK:
                force = total(table, GAMILONS, (1 << table.played[GAMILONS].count) - 1, 0)
                return {"place": PLACES[table.place], "attack": force}
            case Event.DEFENCE:
                # For each card played, whether it escaped negation.
                return {
                    name: [bool(given[name] >> slot & 1) for slot in range(pile.count)]
                    for name, pile in zip(("defenders", "attackers"), table.played, strict=True)
                }
            case Event.END:
                return {"ending": word(Ending(table.ending))}
        return {}

    def _position(self, game: Game) -> Details:
        table = game.table
        return {
            "parsecs": min(table.parsecs, table.rules.distance),
            "damage": table.damage,
            "hands": [self._names(secrets.hand) for secrets in game.secrets],
            "played": [self._names(pile) for pile in table.played],
            "decks": [deck.count for deck in game.decks],
            "discards": [pile.count for pile in table.discards],
        }

    def _names(self, pile: Pile) -> list[str]:
        return [self._cards[card].name for card in pile.cards[: pile.count]]
