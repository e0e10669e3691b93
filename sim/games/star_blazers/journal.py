"""The journal of a game of Star Blazers. Cards go by name."""

from collections.abc import Sequence

from sim.engine.rolls import FACES, faces
from sim.kit.journal import Details, Journal, word
from sim.kit.parameters import Parameter

from .cards import SIDES, CardType
from .rules.encounter import force_of, total
from .rules.events import Event
from .rules.state import GAMILONS, PLACES, Ending, GameState, Pile, Table, Use


class StarBlazersJournal(Journal):
    """Every event also has `table`: the position just after it, with both hands."""

    def __init__(self, rules: Sequence[Parameter], cards: Sequence[CardType]) -> None:
        super().__init__(rules)
        self._cards = cards

    def _round(self, game: GameState) -> int:
        return game.table.turn

    def _actor(self, details: Details) -> str:
        return SIDES[int(details["seat"])] if "seat" in details else ""

    def _details(self, game: GameState, event: Event, given: Details) -> Details:
        details = given | self._from_state(game, event, given)
        if "card" in details:
            details["card"] = self._cards[details["card"]].name
        return details | {"table": self._position(game)}

    def _from_state(self, game: GameState, event: Event, given: Details) -> Details:
        table = game.table
        match event:
            case Event.SET_UP:
                return {"options": self._options, "cards": [card.as_row() for card in self._cards]}
            case Event.USE:
                return {"ability": word(Use(table.rules.cards[given["card"]].use))}
            case Event.WARP:
                return {"dice": list(faces(given["dice"], FACES))}
            case Event.ATTACK:
                attackers = (1 << table.played[GAMILONS].count) - 1
                return {
                    "place": PLACES[table.place],
                    "attack": total(table, GAMILONS, attackers, 0),
                    "bonuses": _bonuses(table, (0, attackers)),
                }
            case Event.DEFENCE:
                # For each card played, whether it escaped negation.
                return {
                    name: [bool(given[name] >> slot & 1) for slot in range(pile.count)]
                    for name, pile in zip(("defenders", "attackers"), table.played, strict=True)
                } | {"bonuses": _bonuses(table, (given["defenders"], given["attackers"]))}
            case Event.END:
                return {"ending": word(Ending(table.ending))}
        return {}

    def _position(self, game: GameState) -> Details:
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


def _bonuses(table: Table, live: tuple[int, int]) -> list[list[int]]:
    """For each side, what each card that it played adds beyond its printed Force."""
    return [
        [
            force_of(table, seat, slot, live[seat], live[1 - seat]) - table.rules.cards[card].force
            if live[seat] >> slot & 1
            else 0
            for slot, card in enumerate(pile.cards[: pile.count])
        ]
        for seat, pile in enumerate(table.played)
    ]
