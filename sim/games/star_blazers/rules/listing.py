"""The legal actions of the player who is to act. Only interpreted code lists them."""

from collections.abc import Iterator
from itertools import product

from . import action as act
from .action import Action
from .legal import is_legal, matching
from .state import GAMILONS, PLACES, GameState, Phase, Pile, Table


def legal_actions(game: GameState) -> list[Action]:
    table, hand = game.table, game.secrets[game.table.seat].hand
    return [action for action in _candidates(table, hand) if is_legal(table, hand, action)]


def _candidates(table: Table, hand: Pile) -> Iterator[Action]:
    yield from (act.PASS, act.WARP, act.REPAIR)
    yield from map(act.shed if table.phase == Phase.TRIM else act.use, range(hand.count))
    if table.phase == Phase.ATTACK:
        for cards, place in product(range(1, 1 << hand.count), range(len(PLACES))):
            yield act.attack(cards, place)
    elif table.phase == Phase.DEFENCE:
        for cards in range(1 << hand.count):
            aims = (_aims(table, hand, slot) for slot in range(hand.count) if cards >> slot & 1)
            yield from (act.defend(cards, sum(each)) for each in product(*aims))


def _aims(table: Table, hand: Pile, slot: int) -> list[int]:
    """At nothing, and at each attacker that the card could negate."""
    attack = table.played[GAMILONS]
    targets = matching(table, attack, table.rules.cards[hand.cards[slot]].negates_one)
    return [0, *(act.aimed(slot, each) for each in range(attack.count) if targets >> each & 1)]
