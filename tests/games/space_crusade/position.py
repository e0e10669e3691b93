"""Set positions with scripted dice, and schedules of whole games.

Squares are (x, y) from the top left of the first board, which is drawn below. Doors are = and |.
The first squad's dock is to the west, and the corridor runs on east into the next board.

       0 1 2 3 4 5 6 7 8 9 10 11
    0  a a a a a . . b b b b  b
    4  a = = a a . . b = = b  b
    5  . . . . . . . . . . .  .
    6  . . . . . . . . . . .  .
    7  c c c c c . . d = = d  d
    8  c c c c | . . d d d d  d
    9  c c c c | . . | = = e  e
   10  c c c c c . . | e e e  e
"""

from contextlib import contextmanager
from functools import cache
from unittest.mock import patch

import numpy as np

from sim.engine.streams import key_for
from sim.games.space_crusade.boarding.driver import begin_battle
from sim.games.space_crusade.boarding.journal import BoardingJournal
from sim.games.space_crusade.boarding.rules import cards
from sim.games.space_crusade.boarding.rules.action import Verb, act
from sim.games.space_crusade.boarding.rules.blip_cards import lay_card
from sim.games.space_crusade.boarding.rules.campaign import begin_careers
from sim.games.space_crusade.boarding.rules.chart import NOWHERE, column_of, row_of, square_at
from sim.games.space_crusade.boarding.rules.events import Event
from sim.games.space_crusade.boarding.rules.figures import new_alien, put
from sim.games.space_crusade.boarding.rules.legal import is_legal
from sim.games.space_crusade.boarding.rules.result import GameResult
from sim.games.space_crusade.boarding.rules.rulebook import FIRST_CHAPTER, NOTHING, Face
from sim.games.space_crusade.boarding.rules.sectors import new_blip
from sim.games.space_crusade.boarding.rules.state import NOBODY, Step
from sim.games.space_crusade.boarding.rules.turn import apply
from sim.games.space_crusade.game import GAME
from sim.games.space_crusade.kinds import ALIEN_KINDS, COMMANDERS, MAX_KINDS, Kind
from sim.kit.plays import Schedule

G, O, M, H, C, A, D, STEALER = map(int, list(Kind)[:ALIEN_KINDS])  # noqa: E741
COMMANDER, AXE, GLOVE, MARINE, CANNON, MISSILE, PLASMA, TARANTULA, WALKER = map(
    int, list(Kind)[ALIEN_KINDS:]
)
OPEN = {"mode": "open-battle"}
NORTH, WEST, EAST, SOUTH = 1, 3, 5, 7
CORRIDOR, ROOM_A, ROOM_B, ROOM_C, ROOM_D, ROOM_E = range(6)
DOOR_A, DOOR_B, DOOR_C, DOOR_D, DOOR_E = range(5)
KEY = key_for(0, "test")
_LEFT, _TOP = 4, 1
_D6 = {"W0": 4, "W1": 5, "W2": 6, "R0": 3, "R1": 4, "R2": 5, "R3": 6}
_MATCHES = {}


def square(place):
    return square_at(place[0] + _LEFT, place[1] + _TOP)


def place_of(number):
    return column_of(number) - _LEFT, row_of(number) - _TOP


def logged(place):
    """A square of the journal, as the tests name it."""
    return place_of(square_at(*place))


@cache
def _configured(settings):
    setup = GAME.configure(dict(settings))
    if setup.layout not in _MATCHES:
        _MATCHES[setup.layout] = setup.new_match()
    return setup


def configured(**settings):
    return _configured(tuple(settings.items()))


def only_events(**copies):
    """The settings for an event deck of just these."""
    return {f"event.{name}": copies.get(name, 0) for name in cards.EVENTS}


def schedule(setup, plays, bot="greedy"):
    squads = np.tile([side.units for side in setup.sides], (plays, 1, 1))
    seated = np.zeros((plays, setup.seats), int)
    return Schedule(KEY, np.arange(plays), squads, [setup.bot(bot)], seated)


@contextmanager
def dice(script=None):
    """Exactly these must be rolled, as in "R3 W0 6". After "...", or with no script, all are 1s."""
    words = ("..." if script is None else script).split()
    waiting = [_D6.get(word) or int(word) for word in words if word != "..."]

    def next_face(*_):
        assert waiting or "..." in words, "More dice were rolled than were scripted"
        return waiting.pop(0) - 1 if waiting else 0

    with patch("sim.engine.rolls.below", next_face):
        yield
    assert waiting == []


class Battle:
    """As it is dealt. All share one match, so only the latest can be used."""

    def __init__(self, deal=0, squads=None, **settings):
        self.setup = configured(**settings)
        self.match = _MATCHES[self.setup.layout]
        self.game, self.table = self.match.game, self.match.game.table
        self.game.result = GameResult()
        self.secrets, self.result = self.game.secrets, self.game.result
        self.table.rules = self.setup.engine_rules
        kinds = len(self.setup.profiles) - ALIEN_KINDS
        squads = squads or [side.units for side in self.setup.sides]
        self._musters = [[*s[:kinds], *[0] * (FIRST_CHAPTER - kinds), *s[kinds:]] for s in squads]
        self.game.watcher = None
        for mind in self.match.minds:
            mind.style.forbidden = 0
        begin_careers(self.game)
        self.next_battle(deal)

    def next_battle(self, deal=0):
        begin_battle(self.match, KEY, deal, self._musters)
        self.squad = self.table.squads[0]
        return self

    def watched(self):
        self.journal = BoardingJournal(self.setup.options, self.setup.profiles, self.setup.layout)
        self.journal.record(self.game, Event.SET_UP)
        self.game.watcher = self.journal.record
        return self

    def figures(self, roster):
        return [self.table.figures[who] for who in roster.members[: roster.count]]

    def dealt(self):
        """The kinds in each area."""
        return [face.kinds[: face.count] for face in self.secrets.dealt]

    def reserve(self):
        faces = self.secrets.reserve[self.secrets.reserve_drawn : self.secrets.reserve_size]
        return [face.kinds[: face.count] for face in faces]

    def piles(self):
        size = len(self.secrets.piles) // len(self.secrets.pile_sizes)
        sizes = self.secrets.pile_sizes[: self.table.chart.boards]
        return [self.secrets.piles[board * size :][:count] for board, count in enumerate(sizes)]


def deals(count, **settings):
    for deal in range(count):
        yield Battle(deal, **settings)


class Position(Battle):
    """The first squad's turn on an empty, scanned ship. Figures go by the squares they start on.

    Marines and aliens are {square: kind}. The aliens are one group. A commander who is not placed
    waits in the dock, as do any other squads. The first holds only the `gear` and `orders` given.
    """

    def __init__(
        self, marines, aliens=None, *, gear=(), orders=(), scanned=True, deal=0, **settings
    ):
        setup = configured(**settings)
        own = [0] * len(setup.sides[0].units)
        for kind in marines.values():
            own[kind - ALIEN_KINDS] += 1
        own[COMMANDER - ALIEN_KINDS] += set(COMMANDERS).isdisjoint(marines.values())
        super().__init__(deal, [own, *(side.units for side in setup.sides[1:])], **settings)
        self.squad.gear[:] = [gear.count(card) for card in range(len(cards.GEAR))]
        self.squad.orders = sum(1 << order for order in orders)
        self.table.scanned |= ((1 << self.table.chart.boards) - 1) * scanned
        self.ids = {}
        for place, kind in marines.items():
            free = (who for who in range(MAX_KINDS) if who not in self.ids.values())
            self.place(next(who for who in free if self.table.figures[who].kind == kind), place)
        if aliens:
            self.group(aliens)
        self.watched()

    def place(self, who, place):
        put(self.table, who, square(place))
        self.table.figures[who].aboard, self.ids[place] = True, who

    def card(self, area, *kinds, reinforcement=False):
        lay_card(
            self.game, Face(len(kinds), [*kinds, *[0] * (5 - len(kinds))]), area, reinforcement
        )
        return self.table.cards[self.table.card_count - 1]

    def group(self, aliens):
        number = NOTHING
        if not self.table.rules.is_open_battle:
            areas, card = self.table.card_areas, self.card(CORRIDOR, *list(aliens.values())[:5])
            card.face_down, card.alive, self.table.card_areas = False, len(aliens), areas
            number = self.table.card_count - 1
        for place, kind in aliens.items():
            self.ids[place] = new_alien(self.game, kind, square(place))
            self[place].card = number
        return self

    def remove_aliens(self):
        for roster in (self.table.aliens, self.table.blips):
            for who in roster.members[: roster.count]:
                put(self.table, who, NOWHERE)
            roster.count = 0
        return self

    def blips(self, under):
        for place, kind in under.items():
            self.ids[place] = new_blip(self.game, kind, square(place))
        return self

    def open(self, *doors):
        self.table.shut &= ~sum(1 << door for door in doors)
        return self

    def is_open(self, door):
        return not self.table.shut >> door & 1

    def __getitem__(self, place):
        return self.table.figures[self.ids[place]]

    def where(self, place):
        return place_of(self[place].square)

    def lives(self, *places):
        return [self[place].life for place in places]

    def standing(self, roster=None):
        """The aliens, as {square: kind}."""
        return {place_of(f.square): f.kind for f in self.figures(roster or self.table.aliens)}

    def events(self, *kinds):
        return [event for event in self.journal.events if event["event"] in kinds]

    def attacks(self):
        """Each as ("shoot" or "melee", the square attacked)."""
        return [
            (e["event"], logged(e.get("square") or e["target"]["square"]))
            for e in self.events("shoot", "melee")
        ]

    def action(self, verb, place=None, card=NOTHING):
        if verb in (Verb.MELEE, Verb.ACTIVATE, Verb.PICK, Verb.ORDER, Verb.USE):
            return act(verb, self.ids[place] if place else NOBODY, NOTHING, card)
        return act(verb, NOBODY, square(place) if isinstance(place, tuple) else place, card)

    def allows(self, verb, place=None, card=NOTHING):
        return is_legal(self.table, self.action(verb, place, card))

    def do(self, verb, place=None, card=NOTHING, roll=""):
        with dice(roll):
            apply(self.game, self.action(verb, place, card))
        return self

    def take(self, place):
        if self.table.step == Step.FIGURE:
            apply(self.game, act(Verb.DONE))
        return self.do(Verb.ACTIVATE, place)

    def move(self, place):
        return self.do(Verb.MOVE, place)

    def shoot(self, place, roll, card=NOTHING):
        return self.do(Verb.SHOOT, place, card, roll)

    def strike(self, place, roll, card=NOTHING):
        return self.do(Verb.MELEE, place, card, roll)

    def order(self, order, place=None):
        return self.do(Verb.ORDER, place, order)

    def use(self, gear, place=None):
        return self.do(Verb.USE, place, gear)

    def end_round(self, roll=None, event="master_controls", picks=()):
        """Through the aliens' turn, or to a choice that `picks` does not make."""
        secrets, now = self.secrets, self.table.round_number
        if self.table.events_left:
            top = self.table.rules.event_count - secrets.drawn - 1
            secrets.events[top] = cards.EVENTS.index(event)
        with dice(roll):
            while self.table.round_number == now and self.table.step in (Step.SQUAD, Step.FIGURE):
                is_figure = self.table.step == Step.FIGURE
                apply(self.game, act(Verb.DONE if is_figure else Verb.END_TURN))
            for place in picks:
                apply(self.game, act(Verb.PICK, self.ids[place]))
        return self

    def finish(self):
        """Plays the round as the last."""
        self.table.is_last_round = True
        return self.end_round()
