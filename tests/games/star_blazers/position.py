"""Set positions with scripted dice, and schedules of whole games."""

from contextlib import contextmanager
from dataclasses import replace
from unittest.mock import patch

import numpy as np

from sim.engine.streams import key_for, start
from sim.games.star_blazers.cards import short_name
from sim.games.star_blazers.driver import choose
from sim.games.star_blazers.game import GAME
from sim.games.star_blazers.journal import StarBlazersJournal
from sim.games.star_blazers.rules import action as act
from sim.games.star_blazers.rules.legal import is_legal
from sim.games.star_blazers.rules.piles import put
from sim.games.star_blazers.rules.state import GAMILONS, PLACES, STAR_FORCE, Phase
from sim.games.star_blazers.rules.turn import apply
from sim.kit.plays import Schedule

ARGO, TIGERS, GUN = "Battleship Yamato", "Black Tiger Squadron", "Wave Motion gun"
PASS, WARP, REPAIR = act.PASS, act.WARP, act.REPAIR


def schedule(setup, plays, first="tactician", second=None, seed=0, forbidden=((), ())):
    bots = [
        replace(setup.bot(name), forbidden=tuple(banned))
        for name, banned in zip((first, second or first), forbidden, strict=True)
    ]
    decks = np.tile([side.units for side in setup.sides], (plays, 1, 1))
    return Schedule(
        key_for(seed, "test"), np.arange(plays), decks, bots, np.tile([0, 1], (plays, 1))
    )


@contextmanager
def dice(*faces):
    """Exactly these must be rolled."""
    waiting = list(faces)
    with patch("sim.engine.rolls.below", lambda *_: waiting.pop(0) - 1):
        yield
    assert waiting == []


class Position:
    """In turn 1, with empty decks. Cards go by their short names."""

    def __init__(
        self, ours=(), theirs=(), phase=Phase.ATTACK, *, seat=None, damage=0, bans=(), **settings
    ):
        self.setup = GAME.configure(settings)
        self.match = self.setup.new_match()
        self.game, self.table = self.match.game, self.match.game.table
        self.names = [short_name(card.name) for card in self.setup.cards]
        self.journal = StarBlazersJournal([], self.setup.cards)
        self.game.watcher = self.journal.record
        start(self.game.mishaps, key_for(0), 0, 0)
        for side, hand in enumerate((ours, theirs)):
            self.fill(self.game.secrets[side].hand, hand)
            self.table.hand_sizes[side] = len(hand)
        usual = GAMILONS if phase in (Phase.ATTACK, Phase.STORM) else STAR_FORCE
        self.table.turn, self.table.damage = 1, damage
        self.table.phase, self.table.seat = phase, usual if seat is None else seat
        for ability in self.setup.abilities:
            self.table.forbidden[ability.seats[0]] |= self.setup.forbidden_bits(
                {ability.name} & set(bans)
            )

    def fill(self, pile, names):
        for name in names:
            put(pile, self.names.index(name))

    def named(self, pile):
        return [self.names[card] for card in pile.cards[: pile.count]]

    def hand(self, seat=None):
        return self.named(self.game.secrets[self.table.seat if seat is None else seat].hand)

    def use(self, name):
        return act.use(self.hand().index(name))

    def all_in(self, place="space", aims=None):
        """The whole hand. `aims` gives each negator its target."""
        cards = (1 << len(self.hand())) - 1
        if self.table.phase == Phase.ATTACK:
            return act.attack(cards, PLACES.index(place))
        attack = self.named(self.table.played[GAMILONS])
        pairs = (aims or {}).items()
        aimed = sum(act.aimed(self.hand().index(a), attack.index(b)) for a, b in pairs)
        return act.defend(cards, aimed)

    def allows(self, action):
        return is_legal(self.table, self.game.secrets[self.table.seat].hand, action)

    def do(self, action):
        apply(self.game, action)
        return self

    def events(self, kind):
        return [event for event in self.journal.events if event["event"] == kind]

    def fight(self, place="space", aims=None):
        """Both whole hands. Returns the totals of the Star Force and of the Gamilons."""
        self.do(self.all_in(place)).do(self.all_in(aims=aims))
        (event,) = self.events("defence")
        return event["defence"], event["attack"]

    def choice(self, bot, **weights):
        mind = self.match.minds[self.table.seat]
        mind.style = self.setup.style(self.setup.bot(bot))
        mind.style.weights = replace(mind.style.weights, **weights)
        return choose(self.match, self.table.seat)

    def cards_of(self, action):
        return [name for slot, name in enumerate(self.hand()) if action.cards >> slot & 1]
