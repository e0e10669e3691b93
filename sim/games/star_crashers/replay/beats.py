"""The log in beats: what a reader takes as one thing, such as a move with all its legs."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from sim.page.story import Event

from .board import Board, Counter, Piece, Spot

SAYS_IT_ALL = ("shot", "boarding", "roll", "deploy", "scan", "loot", "effect")
"""Straight after an action, these tell the whole of it."""


@dataclass(frozen=True)
class Beat:
    """The events that one sentence tells. Its board is live, so read it before the next beat."""

    event: Event
    """Its first event, or for an action that one event tells whole, that event."""
    chosen: bool
    """Whether it is a player's action."""
    path: Sequence[Spot]
    """If a piece moved or was put somewhere, the way from where it stood."""
    board: Board
    """As the beat leaves it."""
    cause: Event
    """The last event before it, other than a payment or the discarding of a blip."""
    following: Event

    def piece(self, key: str = "ship") -> Piece:
        return self.board.pieces[self.event[key]]

    def blip(self, key: str = "blip") -> Counter:
        return self.board.blips[self.event[key]]

    @property
    def length(self) -> float:
        return sum(math.dist(start, end) for start, end in pairwise(self.path))


def beats(log: Sequence[Event]) -> Iterator[Beat]:
    board, groups = Board(log[0]), _grouped(log)
    cause: Event = {}
    for group, following in zip(groups, [*(group[0] for group in groups[1:]), {}], strict=True):
        stops = [event["to"] for event in group if "to" in event]
        path = [board.pieces[group[0]["ship"]].at, *stops] if stops else []
        for event in group:
            board.apply(event)
        told = group[-1] if group[-1]["event"] in SAYS_IT_ALL else group[0]
        yield Beat(told, group[0]["event"] == "action", path, board, cause, following)
        if told["event"] not in ("credits", "status", "effect-over"):
            cause = told


def _grouped(log: Sequence[Event]) -> list[list[Event]]:
    groups = [[log[0]]]
    for last, event in pairwise(log):
        if _continues(last, event):
            groups[-1].append(event)
        else:
            groups.append([event])
    return groups


def _continues(last: Event, event: Event) -> bool:
    if last["event"] == "action":
        if last["verb"] == "use":
            return bool(event["event"] == "effect")
        return event["event"] in ("leg", *SAYS_IT_ALL) and event["ship"] == last["ship"]
    one_move = all(last.get(key) == event.get(key) for key in ("event", "ship", "standing_at"))
    return one_move and event["event"] == "leg"
