"""For the suite that every game passes."""

import random
from copy import deepcopy
from dataclasses import replace

from sim.engine.streams import key_for, start
from sim.games.star_blazers.driver import choose
from sim.games.star_blazers.rules.state import Ending
from sim.games.star_blazers.rules.turn import Purpose, apply, set_up

CONDITIONS = [
    {},
    {
        "ties": "gamilons",
        "opening_hand": 7,
        "repair_cards": "free",
        "damage_roll": "two-dice",
        "defence_uniques": "unlimited",
        "repair_in_storm": True,
    },
    {
        "repair_cards": "several",
        "companions": "counted",
        "gamilon_cards": "all",
        "sickness": "flavour",
        "move_cards": "one",
        "random_discards": False,
        "distance": 260,
        "turn_limit": 28,
    },
]


def choices_with_secrets_changed(setup, bot_name, seed):
    match, key, chance = setup.new_match(), key_for(seed), random.Random(seed)
    game, table = match.game, match.game.table
    for seat, mind in enumerate(match.minds):
        mind.style = setup.style(setup.bot(bot_name))
        start(mind.rng, key, 0, Purpose.BOT + seat)
    set_up(game, key, 0, [side.units for side in setup.sides])
    while table.ending == Ending.PLAYING:
        seat = table.seat
        other, mind = deepcopy((game, match.minds[seat]), {id(table.rules): table.rules})
        scramble(other, seat, chance)
        action = choose(match, seat)
        yield action, choose(replace(match, game=other, minds=[mind] * 2), seat)
        apply(game, action)


def scramble(game, seat, chance):
    """The other hand is dealt again, but for what recon showed, and all the dice change."""
    hand, deck, seen = game.secrets[1 - seat].hand, game.decks[1 - seat], game.secrets[seat].seen
    known = seen.cards[: seen.count]
    unknown = hand.cards[: hand.count] + deck.cards[: deck.count]
    for card in known:
        unknown.remove(card)
    chance.shuffle(unknown)
    cards = known + unknown
    hand.cards[: hand.count], deck.cards[: deck.count] = cards[: hand.count], cards[hand.count :]
    own = game.decks[seat]
    own.cards[: own.count] = chance.sample(own.cards[: own.count], own.count)
    game.secrets[1 - seat].seen.count = 0
    for stream in (
        *game.shuffles,
        game.dice_source,
        game.warp_dice,
        game.damage_dice,
        game.mishaps,
    ):
        start(stream, key_for(chance.getrandbits(30)), 0, 0)
