"""One battle as far as it has been told, and the names of what is in it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from sim.page.story import Event

from ...boarding.plans import CORRIDOR, DOCK, DUNGEON
from ...boarding.rules.chart import AREAS_A_BOARD
from ...boarding.rules.rulebook import VESSEL_PLACES

Figure = Mapping[str, Any]
Card = Mapping[str, Any]


class Battle:
    """The event in hand, with what has to be remembered of the earlier ones to tell it."""

    def __init__(self, set_up: Event) -> None:
        self.set_up = self.event = self.last = self.following = set_up
        self.is_dungeon = set_up["layout"] == DUNGEON
        self.seat: int | None = None
        """Whose turn it is. None in the aliens'."""
        self.arrived: list[Figure] = []
        self.gone: list[Figure] = []
        """The figures and blips that this event put on the table, and took off it."""
        self._standing: dict[tuple[int, bool], Figure] = {}
        self._numbers: dict[tuple[int, bool], int] = {}
        self._met: Counter[str] = Counter()
        self._area_of = {
            tuple(square): number
            for number, area in enumerate(set_up["areas"])
            for square in area["squares"]
        }

    def follow(self, event: Event, following: Event) -> None:
        self.last, self.event, self.following = self.event, event, following
        if event["event"] in ("turn", "alien-turn", "stranded", "end"):
            self.seat = event.get("seat")
        standing = {_slot(figure): figure for figure in self.table["figures"]}
        self.arrived = [figure for slot, figure in standing.items() if slot not in self._standing]
        self.gone = [figure for slot, figure in self._standing.items() if slot not in standing]
        self._standing = standing
        for figure in self.arrived:
            self._numbers[_slot(figure)] = self._next_number(figure)

    def _next_number(self, figure: Figure) -> int:
        """A marine has its place in the squad, after the commander. Aliens count up by kind."""
        if figure["seat"] is not None:
            return int(figure["id"] % VESSEL_PLACES)
        self._met[_kind(figure)] += 1
        return self._met[_kind(figure)]

    @property
    def table(self) -> Mapping[str, Any]:
        table: Mapping[str, Any] = self.event["table"]
        return table

    @property
    def new_cards(self) -> list[Card]:
        old = {card["id"] for card in self.last["table"]["cards"]}
        return [card for card in self.table["cards"] if card["id"] not in old]

    def number(self, figure: Figure) -> int:
        return self._numbers[_slot(figure)]

    def label(self, figure: Figure) -> str:
        number = self.number(figure)
        return f"{_kind(figure)} {number}" if number else _kind(figure)

    def name(self, figure: Figure) -> str:
        """Of several squads, a marine is given its seat when the turn is not its own."""
        is_plain = figure["seat"] in (None, self.seat) or len(self.set_up["squads"]) == 1
        return self.label(figure) + ("" if is_plain else f" of seat {figure['seat'] + 1}")

    def squad(self, seat: int) -> str:
        chapters = [squad["chapter"] for squad in self.set_up["squads"]]
        is_shared = chapters.count(chapters[seat]) > 1
        return f"the {chapters[seat]}" + (f" in seat {seat + 1}" if is_shared else "")

    def area(self, number: int) -> str:
        areas = self.set_up["areas"]
        kind, board = areas[number]["kind"], areas[number]["board"] + 1
        if self.is_dungeon:
            return "the entrance" if kind == DOCK else f"tile {self.table['tiles'].index(number)}"
        if kind == DOCK:
            return f"dock {sum(area['kind'] == DOCK for area in areas[: number + 1])}"
        return f"corridor {board}" if kind == CORRIDOR else f"room {room_label(number)}"

    def where(self, square: Sequence[int]) -> str:
        return self.area(self._area_of[tuple(square)])


def room_label(area: int) -> str:
    """Its board and a letter. Each board's first area is its corridor."""
    board, place = divmod(area, AREAS_A_BOARD)
    return f"{board + 1}{chr(ord('A') + place - 1)}"


def _slot(figure: Figure) -> tuple[int, bool]:
    """An alien may take the very slot of the blip that hid it."""
    return figure["id"], figure["is_blip"]


def _kind(figure: Figure) -> str:
    return "Blip" if figure["is_blip"] else str(figure["name"])
