"""The base of a designer's own game: chance, turn order and the end of the game.

It is ordinary Python, and is compiled together with the designer's. The methods whose names begin
with an underscore are the referee's. Those marked `built_in` are written again by the translator.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from sim.engine.streams import Stream, below, between, scramble
from sim.kit.declarations import F, option, per_seat

T = TypeVar("T")
NOBODY, NEW_ROUND = -1, -2
MOST_SIDES = 1_000_000
_GOLDEN = 0x9E3779B9


class Move(tuple[Any, ...]):
    """A method of the game, and then its arguments."""

    __slots__ = ()


def built_in(function: F) -> F:
    function.is_built_in = True  # type: ignore[attr-defined]
    return function


class Game:
    """Subclass it, declare the options and the state, and write `moves` and a method for each."""

    title: str = ""
    """For the pages, if not the class's name. The docstring's first paragraph opens a report."""
    credit: str = ""
    """A sentence that names the game's author."""
    score_name: str = "point"
    """What the score counts, in the singular."""
    sides: Sequence[str] = ()
    """The seats' names, where they play different parts."""
    units: Sequence[Any] = ()
    """What players can buy, each a `kit.Unit`. The option `points` is then each player's budget."""
    players: int = 2
    """How many play, from 2 to 8. It may be an option."""
    move_cap: int = option(2000, "A game is cut off after so many moves", 1, 1_000_000)
    """A game is cut off after so many moves, and then goes by score."""
    seconds_per_move: float = option(5.0, "What a move takes at the table", 0.1, 600)
    """What a move takes at the table. Those that are chosen `at_once` take it together."""

    seat: int = 0
    """Who is to move, from 0. Set it to let another player answer within a turn."""
    first_seat: int = 0
    """Who starts each round."""
    round: int = 1
    """The round that is being played."""
    at_once: bool = False
    """While it is true all seats choose in secret, and then their moves are made in seat order."""
    score: list[int] = per_seat(0)
    """For each seat: a whole number, which the kit's bots play for, short of a win."""
    fleet: list[list[Any]] = per_seat([])
    """For each seat: the units that it bought, up to 24, in the order of `units`."""

    _is_over: bool = False
    _is_capped: bool = False
    _has_won: list[bool] = per_seat(False)
    _moves_made: list[int] = per_seat(0)
    _overlaps: int = 0  # moves that took no time of their own, since another was being chosen
    _is_choosing: bool = False
    _steps: int = 0
    _opener: int = 0
    _turn: int = NOBODY
    _next_turn: int = NOBODY
    _has_chosen: list[bool] = per_seat(False)
    _chosen: list[Move] = per_seat(Move())
    _dice: list[Stream] = per_seat(Stream())
    _seeds: tuple[int, int] = (0, 0)
    _turns_begun: list[int] = per_seat(0)
    _shuffles: Stream = Stream()
    _moves: list[Move] = []  # noqa: RUF012 (each game gets a copy)
    _watcher: Callable[..., None] | None = None

    def moves(self) -> Iterable[Any]:
        """Yours to write. Yield each legal move: a method, and up to four arguments for it.

        It must change nothing. A seat with no move passes.
        """
        raise NotImplementedError("The game needs a method moves, which yields the legal moves")

    def set_up(self) -> None:
        """Yours, if you need it. It runs once, before the first round."""

    def start_round(self) -> None:
        """Likewise, before each round."""

    def start_turn(self) -> None:
        """Likewise, before each turn, with `seat` set."""

    def reveal(self) -> None:
        """Likewise, once the moves that were chosen `at_once` are all made.

        The round then ends, unless this sets `at_once` to false, which starts or resumes the turns.
        """

    def end_round(self) -> None:
        """Likewise, after each round."""

    @property
    def rival(self) -> int:
        """The seat after the one that is to move."""
        return (self.seat + 1) % self.players

    def end_turn(self, next_seat: int | None = None) -> None:
        """Once this move is made, the turn passes to the next seat, or to the one named.

        The round ends after the last seat's turn, unless a seat is named. Between turns, as in
        `reveal` or `start_round`, the seat that is named moves next, in place of `first_seat`.
        """
        if next_seat is not None:
            self._next_turn = self._checked(next_seat)
        elif self._turn != NOBODY:
            following = 0 if self._turn + 1 == self.players else self._turn + 1
            self._next_turn = NEW_ROUND if following == self._opener else following

    def next_round(self) -> None:
        """Once this move is made, the round ends."""
        self._next_turn = NEW_ROUND

    def win(self, seat: int) -> None:
        """End the game with a win for that seat. Call it for each seat that shares the win."""
        self._has_won[self._checked(seat)] = self._is_over = True

    def end_game(self) -> None:
        """End the game. The highest score wins, and a tie is shared."""
        self._is_over = True

    def die(self, sides: int = 6) -> int:
        """Roll one, for a number from 1 to `sides`."""
        if not 1 <= sides <= MOST_SIDES:
            raise ValueError(f"a die has from 1 to {MOST_SIDES:,} sides, not {sides}")
        face = below(self._dice[self.seat], sides) + 1
        self._note("die", face)
        return face

    def dice(self, count: int, sides: int = 6) -> int:
        """Roll several, and add them up."""
        return sum(self.die(sides) for _ in range(count))

    def chance(self, probability: float) -> bool:
        """True with that probability, from 0 to 1."""
        return between(self._dice[self.seat], 0.0, 1.0) < probability

    def shuffle(self, deck: list[T]) -> None:
        """Put a list in a random order."""
        for last in range(len(deck) - 1, 0, -1):
            other = below(self._shuffles, last + 1)
            deck[last], deck[other] = deck[other], deck[last]

    def deal(
        self, deck: list[T], hand: list[T], count: int = 1, discards: list[T] | None = None
    ) -> None:
        """Move cards from the end of the deck, while it lasts. Any discards then make a new one."""
        for _ in range(count):
            if discards is not None and not deck:
                deck.extend(discards)
                discards.clear()
                self.shuffle(deck)
            if deck:
                hand.append(deck.pop())

    def pull(self, bag: list[T]) -> T:
        """Take one out at random."""
        return bag.pop(below(self._shuffles, len(bag)))

    def any_of(self, choices: Sequence[T]) -> T:
        """One at random, which stays where it is."""
        return choices[below(self._shuffles, len(choices))]

    @built_in
    def say(self, text: str) -> None:
        """Add a line to the replay, which already shows the moves, the dice and what changes."""
        self._note("say", text)

    @built_in
    def _note(self, event: str, detail: object = None) -> None:
        if self._watcher:
            self._watcher(self, event, detail)

    @built_in
    def _list_moves(self) -> None:
        self._moves = [as_move(each) for each in self.moves() or ()]

    @built_in
    def _do(self, move: Move) -> None:
        if move:
            move[0](self, *move[1:])

    def _checked(self, seat: int) -> int:
        if not 0 <= seat < self.players:
            raise ValueError(f"there is no seat {seat}. They count from 0")
        return seat

    def _seed(self, first: int, second: int) -> None:
        """Each seat has dice of its own, so that an extra roll by one disturbs no other."""
        self._seeds = first, second
        _start(self._shuffles, first, second)
        for seat in range(self.players):
            self._turns_begun[seat] = 0
            self._take_new_dice(seat)

    def _take_new_dice(self, seat: int) -> None:
        """For each turn, so that games which are compared meet the same luck after they part."""
        self._turns_begun[seat] += 1
        first, second = self._seeds
        turns = self._turns_begun[seat]
        _start(self._dice[seat], first + (seat + 1) * _GOLDEN, second + turns * _GOLDEN)

    def _buy(self, seat: int, unit: int) -> None:
        self.fleet[seat].append(self.units[unit])

    def _begin(self) -> None:
        self._note("set-up")
        seat = self.seat
        self.set_up()
        self._check_still(seat)
        self._open_round()
        self._play_on()

    def _make(self, place: int) -> None:
        """The move at that place in the list. `_play_on` must follow."""
        self._moves_made[self.seat] += 1
        if self.at_once:
            self._chosen[self.seat], self._has_chosen[self.seat] = self._moves[place], True
            self._overlaps += self._is_choosing
            self._is_choosing = True
        else:
            self._note("move", self._moves[place])
            self._do(self._moves[place])

    def _play_on(self) -> None:
        """To the next decision, or to the end."""
        while not self._is_over:
            if self.at_once and all(self._has_chosen):
                self._reveal()
            elif not self.at_once and (self._turn == NOBODY or self._next_turn != NOBODY):
                self._pass_turn()
            elif self._steps >= self.move_cap:
                self._is_over = self._is_capped = True
            elif self._has_a_decision():
                return
        if not any(self._has_won):
            best = max(self.score)
            for seat, score in enumerate(self.score):
                self._has_won[seat] = score == best
        self._note("end")

    def _has_a_decision(self) -> bool:
        self._steps += 1
        if self.at_once:
            self.seat = self._has_chosen.index(False)
        self._list_moves()
        if not self._moves and self.at_once:
            self._chosen[self.seat], self._has_chosen[self.seat] = Move(), True
        elif not self._moves:
            self._note("pass")
            self.end_turn()
        return len(self._moves) > 0

    def _reveal(self) -> None:
        self._note("at once")
        self._is_choosing = False
        for seat in range(self.players):
            self.seat, self._has_chosen[seat] = seat, False
            self._note("move", self._chosen[seat])
            self._do(self._chosen[seat])
        self._note("reveal")
        self.reveal()
        self._check_still(self.players - 1)
        if self.at_once:
            self._close_round()
        elif self._turn != NOBODY:
            self.seat = self._turn

    def _pass_turn(self) -> None:
        if self._next_turn == NEW_ROUND:
            self._close_round()
            return
        if self._turn == NOBODY:
            if self._next_turn == NOBODY:
                self._next_turn = self._checked(self.first_seat)
            self._opener = self._next_turn
        self.seat = self._turn = self._next_turn
        self._next_turn = NOBODY
        self._take_new_dice(self.seat)
        self._note("turn")
        self.start_turn()

    def _close_round(self) -> None:
        if self._turn != NOBODY:
            self._turn = self._next_turn = NOBODY
        if not self._is_over:
            self._note("between")
            seat = self.seat
            self.end_round()
            self._check_still(seat)
        if not self._is_over:
            self.round += 1
            self._open_round()

    def _open_round(self) -> None:
        if self._next_turn == NEW_ROUND:
            self._next_turn = NOBODY
        self._note("round")
        seat = self.seat
        self.start_round()
        self._check_still(seat)

    def _check_still(self, seat: int) -> None:
        """The next turn would overwrite it, and the designer would never know."""
        if self.seat != seat:
            raise ValueError(
                "it sets seat between turns, where that cannot say who moves next. Call "
                "self.end_turn(seat), or set first_seat"
            )


def _start(stream: Stream, first: int, second: int) -> None:
    """The first roll comes from `b` alone, so both seeds must go into that."""
    stream.a = scramble(first)
    stream.b = scramble(stream.a + second)
    stream.c = scramble(stream.b + first)
    stream.d = scramble(stream.c + second) | 1


@built_in
def as_move(given: Any) -> Move:
    """From what a designer's method yields or returns. None is no move."""
    if given is None:
        return Move()
    method, *arguments = given if isinstance(given, tuple | list) and given else (given,)
    if not isinstance(getattr(method, "__self__", None), Game):
        raise TypeError(
            f"{given!r} is not a move. Give a method without calling it, as in self.hold, or a "
            "method and its arguments, as in self.play, card"
        )
    return Move((method.__func__, *arguments))
