"""Whole games, set against Python's after every move."""

import random
from textwrap import dedent, indent

import pytest

from sim.own_games.engine import Engine
from tests.own_games.translator.snippets import ALIKE
from tests.own_games.translator.twins import Twins, class_of, engine_for

CARDS = """
players = 3
ranks = kit.option(6, "The cards in a suit", 4, 13)
deck: list[Card] = kit.hidden([])
hand: list[list[Card]] = kit.secret([], drawn_from="deck")
role = kit.secret(Colour.RED, among=Colour)
discards: list[Card] = []

def set_up(self):
    deck = [Card(suit, rank) for suit in SUITS for rank in range(1, self.ranks + 1)]
    self.shuffle(deck)
    self.deck = deck
    for seat in range(self.players):
        self.hand[seat] = [self.draw() for _ in range(2)]

def draw(self):
    if not self.deck:
        self.deck = self.discards
        self.discards = []
        self.shuffle(self.deck)
    return self.deck.pop()

def moves(self):
    yield from self.plays()
    yield from (self.wait, self.trade)

def plays(self):
    for card in self.hand[self.seat]:
        yield self.play, card

def play(self, card):
    self.hand[self.seat].remove(card)
    self.discards.append(card)
    self.hand[self.seat].append(self.draw())
    self.score[self.seat] += card.worth
    self.wait()

def trade(self):
    self.hand[self.seat], self.hand[self.rival] = self.hand[self.rival], self.hand[self.seat]
    self.wait()

def wait(self):
    self.end_turn()
    if self.round == 8:
        self.end_game()

@kit.strategy
def lover(self):
    card = next((each for each in self.hand[self.seat] if each.suit == "hearts"), None)
    move = (self.play, card) if card else None
    return self.any_of((self.wait, self.trade)) if move is None else move
"""
BOARD = """
board: list[list[int | None]] = [[None] * 3 for _ in range(3)]
pawns: list[list[Pawn]] = kit.per_seat([Pawn(), Pawn()])

def moves(self):
    if self.round == 1:
        return self.first_moves()
    free = [(x, y) for y, row in enumerate(self.board) for x in range(3) if row[x] is None]
    moves = [(self.mark, square, True) for square in free]
    moves.append(self.rest)
    moves.append((self.walk, None))
    return moves + [(self.walk, pawn) for pawn in self.pawns[self.seat]]

def first_moves(self):
    for move in (self.rest, (self.mark, (1, 1), False)):
        yield move

def mark(self, square, scores):
    x, y = square
    self.board[y][x] = self.seat
    self.score[self.seat] += scores
    self.rest()

def walk(self, pawn):
    if pawn is not None:
        pawn.step(self.die())
        pawn.bag = [pawn.at]
    self.rest()

def rest(self):
    if self.round > 9 or any(row.count(self.seat) == 3 for row in self.board):
        self.win(self.seat)
    self.end_turn()

@kit.strategy
def walker(self):
    if self.round > 1:
        return self.walk, min(self.pawns[self.seat], key=lambda pawn: pawn.at)
"""
BIDS = """
at_once = True
deck = kit.per_seat(kit.hidden([(1, "wood"), (2, "ore"), (3, "wood"), (4, "ore"), (5, "ore")]))
hand: list[tuple[int, str]] = kit.secret([], drawn_from="deck")
plans: list[int] = kit.secret([1, 2], among=range(4))
bid = kit.per_seat(0)
bluff = kit.secret(None, among=range(3))

def start_round(self):
    for seat in range(self.players):
        self.shuffle(self.deck[seat])
        self.deal(self.deck[seat], self.hand[seat], 2)

def moves(self):
    return ((self.offer, card) for card in sorted(self.hand[self.seat]))

def offer(self, card):
    self.hand[self.seat].remove(card)
    self.bid[self.seat] = card[0] * COSTS[card[1]] + self.plans[self.seat][0]

def reveal(self):
    self.score[max(range(self.players), key=lambda seat: self.bid[seat])] += 1
    if not any(self.hand):
        self.end_game()

@kit.strategy
def bold(self):
    return self.offer, max(self.hand[self.seat])
"""
KEEPING = """
kept: list[float] = kit.shown([], room=999)

def keep(self):
    self.kept += self.out + self.a + self.b + self.board[0]
    self.n, self.a, self.b, self.out = 3, [3, 1, 2], [7, 8], []
    self.board, self.tiles = [[0, 1, 2], [3, 4, 5]], [Tile(2, 1), Tile(1, 5)]
"""


@pytest.mark.parametrize("body", [CARDS, BOARD, BIDS], ids=["cards", "board", "bids"])
def test_a_game_goes_as_in_python(body):
    engine, chance = Engine(class_of(body)), random.Random(1)
    for seed in range(3):
        twins = Twins(engine)
        twins.both("seed", seed, 7)
        twins.both("set_up")
        while moves := twins.both("move_count"):
            twins.both("advice", 0)
            twins.both("standing", -1, 0)
            if seed and not any(twins.game._has_chosen):
                twins.both("forget", twins.game.seat, chance.randrange(99), 3)
            twins.both("make", chance.randrange(moves))


def test_a_move_may_not_replace_the_pieces_that_moves_are_given():
    body = BOARD.replace("pawn.bag = [pawn.at]", "self.pawns[0] = [Pawn()]")
    place, advice = Engine(class_of(body)).why_interpreted.split("\n")
    assert "def walk" in place
    assert "a piece's place" in advice


@pytest.mark.parametrize("line", ["yield self.rest()", "return [self.rest]", "yield 3"])
def test_what_is_not_a_move_is_refused_at_its_line(line):
    body = f"def rest(self): pass\ndef moves(self):\n  yield self.rest\n  {line}"
    assert Engine(class_of(body)).why_interpreted.split("\n")[0].endswith(line)


@pytest.mark.parametrize("method", ["def bot(self): return 1", "def bot(self, seat): pass"])
def test_a_faulty_rating_is_refused_at_its_start(method):
    body = f"def moves(self): return []\n@kit.rating\n{method}"
    assert Engine(class_of(body)).why_interpreted.split("\n")[0].endswith("@kit.rating")


@pytest.mark.compiles
def test_numba_compiles_all_of_it_and_agrees():
    """The parts run one after another, and what each works out is kept."""
    parts = [dedent(lines).partition("---") for lines in ALIKE.values()]
    calls = "".join(f"self.part_{number}()\nself.keep()\n" for number in range(len(parts)))
    methods = "".join(
        f"{more}\ndef part_{number}(self):{indent(own, '  ')}"
        for number, (own, _, more) in enumerate(parts)
    )
    twins = Twins(engine_for(f"{calls}---{methods}{KEEPING}"))
    twins.game.act()
    twins.compiled("act")
    twins.check()
