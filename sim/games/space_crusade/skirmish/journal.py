"""The journal of a skirmish. All numbers count from 0."""

from collections.abc import Sequence
from dataclasses import asdict

from sim.kit.journal import Details, Journal
from sim.kit.parameters import Parameter

from ..dice import faces_of, written
from ..kinds import Weapon, word
from ..options.common import SKIRMISH
from ..profiles import Profile
from .rules.events import Event
from .rules.grid import SIZE, column, row
from .rules.state import NOBODY, Damage, Ending, GameState, Table, Unit
from .terrain import Piece

ORDERS = (None, "Move It", "Fire", "Charge")
STATES = ("dug_in", "hidden", "watching", "immobilised")


class SkirmishJournal(Journal):
    """The log of a skirmish. Each event has the `figures` and units' `states` that have changed."""

    def __init__(
        self, rules: Sequence[Parameter], profiles: Sequence[Profile], pieces: Sequence[Piece]
    ) -> None:
        super().__init__(rules)
        self._profiles, self._pieces = profiles, pieces
        self._known: dict[str, dict[int, object]] = {"figures": {}, "states": {}}

    def _details(self, game: GameState, event: Event, given: Details) -> Details:
        table, details = game.table, _plain(given)
        if "figure" in details:
            details["unit"] = table.figures[details["figure"]].unit
        if "unit" in details:
            details["seat"] = table.units[details["unit"]].seat
        if event == Event.SET_UP:
            details = self._set_up(table)
        return {"scores": [army.score for army in table.armies]} | details | self._changes(table)

    def _set_up(self, table: Table) -> Details:
        chiefs = [army.chief for army in table.armies]
        roster = [
            {
                "name": self._profiles[figure.model].name,
                "seat": figure.seat,
                "unit": figure.unit,
                "vehicle": figure.bulk != 0,
                "heavy": table.rules.models[figure.model].heavy_guns != 0,
                "chief": index in chiefs,
                "officer": index == table.units[figure.unit].officer and index not in chiefs,
            }
            for index, figure in enumerate(table.figures[: table.figure_count])
        ]
        terrain = [asdict(piece) for piece in self._pieces]
        return {
            "mode": SKIRMISH,
            "options": self._options,
            "size": SIZE,
            "terrain": terrain,
            "roster": roster,
        }

    def _changes(self, table: Table) -> Details:
        figures = table.figures[: table.figure_count]
        now: dict[str, list[object]] = {
            "figures": [[column(each.square), row(each.square), each.life] for each in figures],
            "states": [_states(unit) for unit in table.units[: table.unit_count]],
        }
        changes = {}
        for name, known in self._known.items():
            changes[name] = {n: each for n, each in enumerate(now[name]) if known.get(n) != each}
            known.update(changes[name])
        return changes


def _states(unit: Unit) -> list[str]:
    return [state for state in STATES if getattr(unit, state)]


def _plain(details: Details) -> Details:
    """Words for codes, and None for nobody."""
    for dice, roll in (("dice", "roll"), ("defence_dice", "defence_roll")):
        if dice in details:
            details[roll] = faces_of(details[dice], details[roll].faces)
            details[dice] = written(details[dice])
    for name, words in (("weapon", Weapon), ("result", Damage), ("ending", Ending)):
        if name in details:
            details[name] = word(words(details[name]))
    if "order" in details:
        details["order"] = ORDERS[details["order"]]
    return {name: None if value == NOBODY else value for name, value in details.items()}
