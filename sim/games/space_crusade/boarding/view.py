"""A solo game or an open battle as a user's Python bot sees it. Squares are (column, row)."""

from dataclasses import dataclass
from typing import Any

from sim.kit.bots.views import Facts, View, shown
from sim.kit.contract import Setup

from .rules import action as engine
from .rules import cards, chart, state
from .rules.action import Verb
from .rules.legal import home_of
from .rules.listing import in_play
from .rules.rulebook import NOTHING
from .rules.state import ALIENS, NOBODY, Step

Square = tuple[int, int]


@dataclass(frozen=True, repr=False)
class Figure(Facts):
    """A blip that nobody has identified has no `name`, and an alien no `seat`."""

    name: str | None
    seat: int | None
    square: Square | None
    life: int
    is_blip: bool


@dataclass(frozen=True, repr=False)
class Action(Facts):
    """A `heading` is one step that way. An advance keeps its unused steps, and a move does not."""

    verb: str
    figure: int | None = None
    card: str | None = None
    square: Square | None = None
    door: int | None = None
    heading: Square | None = None
    weapon: str | None = None


class BoardingView(View):
    """Squares are `(column, row)`. Your cards show only through the actions that they allow.
    `memory` lasts a whole campaign."""

    __slots__ = ()  # the table holds nothing that the players cannot see

    def __init__(self, game: state.GameState, seat: int, seed: int, setup: Setup) -> None:
        super().__init__(game, seat, seed, setup)
        self._names = [row["name"] for row in setup.unit_table]  # `units` has no aliens

    events_left = shown("_table.events_left", "How many event cards are still to come.")
    alien_score = shown("_table.alien_score", "The aliens' score.")

    @property
    def step(self) -> str:
        """squad, figure or pick."""
        return Step(self._table.step).name.lower()

    @property
    def event(self) -> str | None:
        """The event whose victim you are to pick."""
        return cards.EVENTS[int(self._table.event)] if self._table.step == Step.PICK else None

    @property
    def scores(self) -> dict[int, int]:
        """By seat."""
        squads = self._table.squads[: self._table.rules.players]
        return {seat: squad.score for seat, squad in enumerate(squads, 1)}

    @property
    def figures(self) -> dict[int, Figure]:
        """By number. An alien's number may be reused."""
        return {who: self._figure(self._table.figures[who]) for who in in_play(self._table)}

    @property
    def acting(self) -> int | None:
        """The number of the figure that is acting."""
        return self._table.now.figure if self._table.step == Step.FIGURE else None

    @property
    def blip_cards(self) -> list[Square]:
        """The middle of each area in which a card lies face down."""
        laid, centres = self._table.cards[: self._table.card_count], self._table.chart.centre
        return [_place(centres[card.area]) for card in laid if card.face_down]

    @property
    def shut_doors(self) -> dict[int, Square]:
        """Where each is, by its number."""
        table = self._table
        shut = table.shut & (table.maze.exits | ~table.sealed)
        doors = enumerate(table.chart.door_square[: table.chart.doors])
        return {door: _place(square) for door, square in doors if chart.has(shut, door)}

    @property
    def home(self) -> Square:
        """The middle of the area from which your squad leaves."""
        return _place(self._table.chart.centre[home_of(self._table, self._seat)])

    def steps(self, start: Square, goal: Square) -> int:
        """By the shortest way, as if every door were open."""
        return chart.least_steps(self._table.chart, chart.square_at(*start), chart.square_at(*goal))

    def _figure(self, figure: state.Figure) -> Figure:
        name = None if figure.kind == NOTHING else self._names[figure.kind]
        seat = None if figure.seat == ALIENS else figure.seat + 1
        square = None if figure.square == chart.NOWHERE else _place(figure.square)
        return Figure._of(figure, name=name, seat=seat, square=square)

    def _worded(self, action: engine.Action) -> Action:
        verb, place = Verb(action.verb), action.place
        names = cards.ORDERS if verb == Verb.ORDER else cards.GEAR
        card = None if action.card == NOTHING else names[action.card]
        where: dict[str, Any] = {}
        if verb in (Verb.MOVE, Verb.ADVANCE, Verb.SHOOT):
            where["square"] = _place(place)
        elif verb in (Verb.OPEN, Verb.CONTROL):
            where["door"] = place
        elif verb == Verb.OVERWATCH:
            where["heading"] = place % 3 - 1, place // 3 - 1
        elif place != chart.NOWHERE:
            where["weapon"] = self._names[place]
        figure = None if action.figure == NOBODY else action.figure
        return Action(verb.name.lower(), figure, card, **where)


def _place(square: int) -> Square:
    return chart.column_of(square), chart.row_of(square)
