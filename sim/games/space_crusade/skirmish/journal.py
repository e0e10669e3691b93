"""The event log of one skirmish, as plain data. It tells secrets too. All numbers count from 0."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from sim.games.space_crusade.dice import faces_of
from sim.games.space_crusade.handfuls import written
from sim.games.space_crusade.kinds import Weapon, word
from sim.games.space_crusade.options.common import SKIRMISH
from sim.games.space_crusade.profiles import Profile
from sim.games.space_crusade.skirmish.rules.events import Event
from sim.games.space_crusade.skirmish.rules.grid import SIZE, column, row
from sim.games.space_crusade.skirmish.rules.state import NOBODY, Damage, Ending, Game, Table, Unit
from sim.games.space_crusade.skirmish.terrain import Piece
from sim.kit.parameters import Parameter

Details = dict[str, Any]

DETAILS: dict[Event, tuple[str, ...]] = {
    Event.SET_UP: (),
    Event.ROUND: (),
    Event.INITIATIVE: ("seat", "first_die", "second_die"),  # 0 if the rules name the winner
    Event.CHOICE: ("seat", "goes_first"),
    Event.DEPLOY: ("unit",),
    Event.ACTIVATE: ("unit", "order"),
    Event.MOVE: ("unit", "target", "steps"),
    Event.ARRIVE: ("unit",),
    Event.VOLLEY: ("unit", "target", "heavy_target", "overwatch"),
    Event.SHOT: ("figure", "victim", "weapon", "dice", "roll"),
    Event.HIT: ("figure", "strength", "armour", "lost"),
    Event.ASSAULT: ("unit", "target"),
    Event.MELEE: ("figure", "victim", "dice", "roll", "defence_dice", "defence_roll"),
    Event.DAMAGE: ("unit", "die", "result"),
    Event.MORALE: ("unit", "die", "left", "routs"),
    Event.STEADY: ("unit",),  # stormtroopers under command
    Event.OVERWATCH: ("unit",),
    Event.HIDE: ("unit",),
    Event.END: ("ending", "loser"),
}
ORDERS = (None, "Move It", "Fire", "Charge")
STATES = ("dug_in", "hidden", "watching", "immobilised")


class Journal:
    """Each event has the `figures` and `states` of units that differ from before, by number."""

    def __init__(
        self, rules: Sequence[Parameter], profiles: Sequence[Profile], pieces: Sequence[Piece]
    ) -> None:
        self.events: list[Details] = []
        self._options = {rule.key: rule.value for rule in rules}
        self._profiles, self._pieces = profiles, pieces
        self._known: dict[str, dict[int, object]] = {"figures": {}, "states": {}}

    def record(self, game: Game, event: Event, *values: Any) -> None:
        table, details = game.table, _plain(dict(zip(DETAILS[event], values, strict=True)))
        if "figure" in details:
            details["unit"] = table.figures[details["figure"]].unit
        if "unit" in details:
            details["seat"] = table.units[details["unit"]].seat
        if event == Event.SET_UP:
            details = self._set_up(table)
        entry = {
            "round": table.round_number,
            "actor": f"Seat {details['seat'] + 1}" if "seat" in details else "",
            "event": event.name.lower().replace("_", "-"),
            "scores": [army.score for army in table.armies],
        }
        self.events.append(entry | details | self._changes(table))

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
