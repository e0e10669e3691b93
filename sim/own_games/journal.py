"""The journal of a designer's game: each move, the dice, and all that changes in the state."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from sim import kit
from sim.kit.journal import Details
from sim.own_games.blueprint import Blueprint
from sim.own_games.referee import in_words, shown
from sim.page.wording import opening

LONGEST = 60
"""Of a list that is given whole when it changes."""


class OwnJournal:
    """Each event has the `scores`, and the `state` as lines, with whether each is a secret."""

    def __init__(self, blueprint: Blueprint, sides: Sequence[str]) -> None:
        self.events: list[Details] = []
        self._parts = {"score": blueprint.state["score"]} | blueprint.own_state
        self._sides = [*map(opening, sides)]
        self._round = 0
        self._dice: list[int] = []
        self._before: dict[str, Any] = {}

    def record(self, game: Any, event: str, /, *details: Any) -> None:
        (detail,) = details
        if event == "die":
            self._dice.append(detail)
            return
        if not self.events:
            self._before = dict(self._state(game))
            self._add(game, "set-up", "Setting up.", sides=self._sides)
        self._catch_up(game, with_changes=event != "say")
        side = self._sides[game.seat]
        if event == "round":
            self._round = game.round
        elif event == "turn":
            self._add(game, "turn", side, seat=game.seat)
        elif event == "move" and detail:
            move, is_its_turn = in_words(detail), game.seat == game._turn and not game.at_once
            self._add(
                game, "move", opening(move) if is_its_turn else f"{side}: {move}", seat=game.seat
            )
        elif event == "pass":
            self._add(game, "pass", f"{side} has no move", seat=game.seat)
        elif event == "say":
            self._add(game, "said", str(detail))
        elif event == "at once":
            self._add(game, "at-once", "All choose at once.")
        elif event == "reveal" and type(game).reveal is not kit.Game.reveal:
            self._add(game, "reveal", "Then")
        elif event == "end":
            self._add(game, "end", self._ending(game))

    def _catch_up(self, game: Any, *, with_changes: bool) -> None:
        if self._dice:
            self._add(game, "dice", f"Rolls [{' '.join(map(str, self._dice))}]")
            self._dice.clear()
        if with_changes:
            now = dict(self._state(game))
            changes = (_change(name, self._before[name], now[name]) for name in now)
            if told := "; ".join(filter(None, changes)):
                self._add(game, "changes", opening(told))
            self._before = now

    def _ending(self, game: Any) -> str:
        winners = [
            side for side, has_won in zip(self._sides, game._has_won, strict=True) if has_won
        ]
        cut = "The game is cut off unfinished. " if game._is_capped else ""
        return f"{cut}{' and '.join(winners)} {'share the win' if winners[1:] else 'wins'}."

    def _state(self, game: Any) -> Iterator[tuple[str, Any]]:
        """A list is given item by item."""
        for name, _, value in self._values(game):
            yield name, [*map(shown, value)] if isinstance(value, list) else shown(value)

    def _values(self, game: Any) -> Iterator[tuple[str, bool, Any]]:
        for name, part in self._parts.items():
            value, words = getattr(game, name), name.replace("_", " ").strip()
            if not part.is_per_seat:
                yield words, part.seen_by != "all", value
            for side, own in zip(self._sides, value if part.is_per_seat else (), strict=False):
                yield f"{side}'s {words}", part.seen_by != "all", own

    def _add(self, game: Any, event: str, details: str, **more: object) -> None:
        state = [(name, shown(value), is_secret) for name, is_secret, value in self._values(game)]
        actor = f"Seat {game.seat + 1}" if "seat" in more else ""
        heading = {"round": self._round, "actor": actor, "event": event}
        self.events.append(
            heading | {"details": details, "scores": [*game.score], "state": state} | more
        )


def _change(name: str, before: Any, after: Any) -> str:
    if before == after:
        return ""
    if not (isinstance(before, list) and isinstance(after, list)):
        return f"{name} {before} → {after}"
    if len(before) == len(after):
        places = [n for n, pair in enumerate(zip(before, after, strict=True)) if pair[0] != pair[1]]
        if len(places) <= min(3, max(1, len(after) / 3)):
            return "; ".join(f"{name}, place {n}: {before[n]} → {after[n]}" for n in places)
    if len(whole := ", ".join(after) or "empty") <= LONGEST or not before:
        return f"{name}: {whole}"
    lost, gained = Counter(before) - Counter(after), Counter(after) - Counter(before)
    moved = " and ".join(
        f"{verb} {', '.join(things.elements())}"
        for verb, things in (("loses", lost), ("gains", gained))
        if things
    )
    return f"{name} {moved}" if 0 < len(moved) <= LONGEST else f"{name}: {len(after)} in all"
