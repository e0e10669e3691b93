"""Moving cards between deck, hand and discard pile."""

from sim.engine.kernels import checked_kernel
from sim.engine.streams import below
from sim.kit.events import log

from .events import Event
from .state import STAR_FORCE, GameState, Pile


@checked_kernel
def put(pile: Pile, card: int) -> None:
    pile.cards[pile.count] = card
    pile.count += 1


def take(pile: Pile, slot: int) -> int:
    """The cards after it move down one."""
    card = pile.cards[slot]
    pile.count -= 1
    for later in range(slot, pile.count):
        pile.cards[later] = pile.cards[later + 1]
    return card


def draw(game: GameState, seat: int, wanted: int) -> None:
    """Fewer, if the deck and the discard pile both run out."""
    deck, hand, drawn = game.decks[seat], game.secrets[seat].hand, 0
    while drawn < wanted:
        if deck.count == 0:
            _reshuffle(game, seat)
        if deck.count == 0:
            break
        slot = below(game.shuffles[seat], deck.count)
        put(hand, deck.cards[slot])
        deck.count -= 1
        deck.cards[slot] = deck.cards[deck.count]
        drawn += 1
    game.table.hand_sizes[seat] = hand.count
    log(game, Event.DRAW, seat, drawn)


def _reshuffle(game: GameState, seat: int) -> None:
    """Cards just used stay out, or two draw cards could fetch each other for ever."""
    discards = game.table.discards[seat]
    while discards.count > game.table.set_aside[seat]:
        put(game.decks[seat], take(discards, 0))
    if game.decks[seat].count:
        log(game, Event.RESHUFFLE, seat)


def show(game: GameState, seat: int, slot: int, onto: Pile) -> int:
    """Move a card from the hand to a face-up pile."""
    card = take(game.secrets[seat].hand, slot)
    game.table.hand_sizes[seat] -= 1
    put(onto, card)
    seen = game.secrets[1 - seat].seen
    for known in range(seen.count):
        if seen.cards[known] == card:
            take(seen, known)
            break
    return card


def discard(game: GameState, seat: int, slot: int) -> int:
    return show(game, seat, slot, game.table.discards[seat])


def lose_random_cards(game: GameState, count: int) -> None:
    """The Star Force loses so many, or all that it has."""
    hand = game.secrets[STAR_FORCE].hand
    for _ in range(min(count, hand.count)):
        card = discard(game, STAR_FORCE, below(game.mishaps, hand.count))
        game.result.cards_lost += 1
        log(game, Event.CARD_LOST, STAR_FORCE, card)


def look_at_other_hand(game: GameState, seat: int) -> None:
    seen, hand = game.secrets[seat].seen, game.secrets[1 - seat].hand
    seen.count = 0
    for slot in range(hand.count):
        put(seen, hand.cards[slot])
