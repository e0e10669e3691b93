"""Facts: the numbers about a game that a network is told, drawn up from its declarations."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from sim.kit.bots.network import MOST_CUES
from sim.kit.declarations import State
from sim.own_games.bots.cues import COUNT, EQUALS, FRACTION, LARGE, NUMBER
from sim.own_games.referee import shown
from sim.own_games.translator.cells import LARGEST, Cells
from sim.own_games.translator.kinds import (
    BOOL,
    FLOAT,
    HEAD,
    INT,
    NONE,
    Field,
    Group,
    Items,
    Kind,
    Maybe,
    Piece,
    Symbol,
    fields_of,
    is_large,
    leaves_of,
    size_of,
)
from sim.own_games.translator.program import Program

MOST_OF_MOVES = 60
MOST_SYMBOLS, MOST_PIECES, SMALL_NUMBERS = 16, 6, range(10)
ALWAYS = 0, -LARGEST, LARGEST
Guard = tuple[int, int, int]


class Fact(NamedTuple):
    name: str
    sort: int
    place: int
    value: int = 0
    guard: Guard = ALWAYS

    @property
    def entry(self) -> list[int]:
        return [self.sort, self.place, self.value, *self.guard]


class Facts:
    """Those of the state are as one seat sees them: its own first, and then its rivals' in turn."""

    def __init__(self, program: Program, cells: Cells, state: dict[str, State], players: int):
        self._cells = cells
        self.of_moves = [*islice(self._of_moves(program), MOST_OF_MOVES)]
        room, fields = (MOST_CUES - len(self.of_moves)) // 2, fields_of(program.game.cls)
        self.by_seat = [
            [*islice(self._of_state(state, fields, seat, players), room)] for seat in range(players)
        ]

    @property
    def cues(self) -> tuple[str, ...]:
        both = (f"{fact.name} {how}" for fact in self.by_seat[0] for how in ("now", "changes"))
        return (*both, *(fact.name for fact in self.of_moves))

    def _of_moves(self, program: Program) -> Iterator[Fact]:
        names: dict[int, str] = {}
        for number, (method, _) in enumerate(program.moves, 1):
            is_repeat = f"move {method.__name__}" in names.values()
            names[number] = f"move {method.__name__}{f' {number}' * is_repeat}"
            yield Fact(names[number], EQUALS, 0, number)
        for number, (_, kinds) in enumerate(program.moves, 1):
            for place, leaf in enumerate((each for kind in kinds for each in leaves_of(kind)), 1):
                if not is_large(leaf):
                    yield from self._of(
                        f"{names[number]}, {place}", leaf, place, (0, number, number)
                    )

    def _of_state(
        self, state: dict[str, State], fields: dict[str, Field], seat: int, players: int
    ) -> Iterator[Fact]:
        yield Fact("seat is own", EQUALS, fields["seat"].offset, seat)
        yield Fact("game is over", NUMBER, fields["_is_over"].offset)
        yield Fact("game is won", NUMBER, fields["_has_won"].offset + HEAD + seat)
        yield Fact("starts the round", EQUALS, fields["first_seat"].offset, seat)
        yield from self._of("round", INT, fields["round"].offset, ALWAYS)
        for name, part in state.items():
            offset, kind = fields[name]
            if not (part.is_per_seat and isinstance(kind, Items) and kind.item):
                yield from self._of_part(name, part, kind, offset, part.seen_by == "all")
                continue
            for turn in range(players):
                place = offset + HEAD + (seat + turn) % players * kind.stride
                is_seen = part.seen_by == "all" or (part.seen_by == "owner" and turn == 0)
                whose = f"{name} of rival {turn}" if turn else f"own {name}"
                yield from self._of_part(whose, part, kind.item, place, is_seen)

    def _of_part(
        self, name: str, part: State, kind: Kind, place: int, is_seen: bool
    ) -> Iterator[Fact]:
        if is_seen:
            start = part.start if part.seen_by == "all" else None
            yield from self._of(name, kind, place, ALWAYS, start)
        elif isinstance(kind, Items):
            yield Fact(f"length of {name}", NUMBER, place)

    def _of(
        self, name: str, kind: Kind | None, place: int, guard: Guard, start: Any = None
    ) -> Iterator[Fact]:
        if isinstance(kind, Maybe):
            yield Fact(f"{name} is None", EQUALS, place, NONE, guard)
            yield from self._of(
                name, kind.kind, place, guard if guard != ALWAYS else (place, NONE + 1, LARGEST)
            )
        elif kind in (BOOL, INT, FLOAT):
            yield Fact(name, FRACTION if kind == FLOAT else NUMBER, place, 0, guard)
            if kind == INT and guard == ALWAYS:
                yield Fact(f"{name}, if large", LARGE, place)
        elif isinstance(kind, Symbol):
            for word, address in self._symbols(kind):
                yield Fact(f"{name} is {word}", EQUALS, place, address, guard)
        elif isinstance(kind, Piece):
            for field, (offset, part) in fields_of(kind.cls).items():
                yield from self._of(f"{name}.{field}", part, place + offset, guard)
        elif isinstance(kind, Group):
            for number, leaf in enumerate(leaves_of(kind)):
                yield from self._of(f"{name}.{number}", leaf, place + number, guard)
        elif isinstance(kind, Items) and kind.item:
            yield from self._of_list(name, kind.item, kind.room, place, guard, start)

    def _of_list(
        self, name: str, item: Kind, room: int, place: int, guard: Guard, start: Any
    ) -> Iterator[Fact]:
        """One that starts full is a board, whose places matter. Others are piles."""
        if not start:
            yield Fact(f"length of {name}", NUMBER, place, 0, guard)
        if start or size_of(item) > 1 or is_large(item):
            for index, each in enumerate(start or [None] * min(room, MOST_PIECES)):
                is_there = guard if guard != ALWAYS else (place, index + 1, LARGEST)
                address = place + HEAD + index * size_of(item)
                yield from self._of(f"{name} {index}", item, address, is_there, each)
        elif isinstance(item, Symbol) or item == INT:
            numbers = [(str(number), number) for number in SMALL_NUMBERS]
            for word, value in self._symbols(item) if isinstance(item, Symbol) else numbers:
                yield Fact(f"{word} in {name}", COUNT, place, value, guard)

    def _symbols(self, kind: Symbol) -> list[tuple[str, int]]:
        found = {
            shown(thing): address
            for address, thing in self._cells.symbols.values()
            if type(thing) is kind.cls and shown(thing)
        }
        return [*found.items()][:MOST_SYMBOLS]
