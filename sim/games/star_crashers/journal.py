"""The journal of a game of Star Crashers: what replays show and the tests' referee checks.

Ships and blips are given by number, and dice are listed best first.
"""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from sim.engine.geometry import Point
from sim.engine.rolls import Contest, Roll, faces
from sim.kit.journal import Details, Journal, word
from sim.kit.parameters import Parameter

from .rules.action import Action, Verb, targets_a_blip
from .rules.events import Event
from .rules.pieces import NOBODY, Blip, Encounter, Role, Ship, Status
from .rules.state import Ending, GameState, Source, Table

FIGURES = ("dice", "hull", "berths", "shoot", "defend", "ram", "repair", "escape", "small", "scans")


class StarCrashersJournal(Journal):
    def __init__(
        self, rules: Sequence[Parameter], models: Sequence[str], sources: Sequence[str]
    ) -> None:
        super().__init__(rules)
        self._models, self._sources, self._blip_kinds = models, sources, sources[Source.BLIPS :]
        self._names: dict[int, str] = {}
        self._kinds_named: list[str] = []

    def _round(self, game: GameState) -> int:
        return game.table.now.round_number

    def _details(self, game: GameState, event: Event, given: Details) -> Details:
        details: Details = {name: self._plain(name, value) for name, value in given.items()}
        action: Details = details.pop("action", {})
        return details | action | self._from_state(game, event, given)

    def _actor(self, details: Details) -> str:
        if details.get("ship") is not None:
            return self._names[details["ship"]]
        return super()._actor(details)

    def _plain(self, name: str, value: Any) -> object:
        match value:
            case Ship() | Blip():
                return value.id
            case Action():
                return _action(value)
            case Point():
                return list(value)
            case Roll():
                return {part: list(faces(pool)) for part, pool in value._asdict().items()}
            case Contest():
                stood = {"attack": list(faces(value.attack)), "defence": list(faces(value.defence))}
                return stood | {"lead": _sign(value.lead)}
        if name == "dice":
            return list(faces(value))
        if name == "source":
            return self._sources[value]
        return _sign(value) if name == "lead" else value

    def _from_state(self, game: GameState, event: Event, given: Details) -> Details:
        """What the event has changed, read from the table."""
        table, ship, blip = game.table, given.get("ship"), given.get("blip")
        match event:
            case Event.SET_UP:
                return self._set_up(game)
            case Event.ACTION:
                return {"seat": table.now.seat}
            case Event.APPEAR | Event.GALLEON | Event.GROW | Event.ROLE:
                return {"piece": self._piece(given["ship"], rename=event == Event.GALLEON)}
            case Event.LEG if ship:
                # A ship is set down only after its last leg, so the legs of one move share this.
                return {"standing_at": [ship.x, ship.y]}
            case Event.PLACE if ship:
                return {"to": [ship.x, ship.y]}
            case Event.FLIP | Event.SCAN if blip:
                return self._identity(table, game.face_down[blip.id])
            case Event.STATUS if blip:
                held = {"holder": _or_none(blip.ship), "at": [blip.x, blip.y]}
                return {"status": word(Status(blip.status)), **held}
            case Event.PUSH_SCENERY:
                return {"obstacles": _obstacles(table)}
            case Event.END:
                scores = [player.credits for player in table.players[: table.rules.players]]
                return {"ending": word(Ending(table.now.ending)), "scores": scores}
        return {}

    def _set_up(self, game: GameState) -> Details:
        table = game.table
        return {
            "options": self._options,
            "obstacles": _obstacles(table),
            "teams": [player.team for player in table.players[: table.rules.players]],
            "station": table.station,
            "ships": [self._piece(ship) for ship in table.ships[: table.ship_count]],
            "blips": [
                {"at": [blip.x, blip.y], **self._identity(table, game.face_down[blip.id])}
                for blip in table.blips[: table.blip_count]
            ],
        }

    def _identity(self, table: Table, blip_type: int) -> Details:
        encounter = Encounter(table.rules.blip_types[blip_type].encounter)
        return {"kind": self._blip_kinds[blip_type], "encounter": word(encounter)}

    def _piece(self, ship: Ship, rename: bool = False) -> Details:
        if rename or ship.id not in self._names:
            self._names[ship.id] = "Galleon" if rename else self._new_name(ship)
        return {
            "id": ship.id,
            "name": self._names[ship.id],
            "model": None if ship.model == NOBODY else self._models[ship.model],
            "kind": None if ship.blip_type == NOBODY else self._blip_kinds[ship.blip_type],
            "role": word(Role(ship.role)),
            "seat": _or_none(ship.seat),
            "at": [ship.x, ship.y],
            "damage": ship.damage,
            **{figure: getattr(ship, figure) for figure in FIGURES},
            "rerolls": [use for use, has in asdict(ship.rerolls).items() if has],
        }

    def _new_name(self, ship: Ship) -> str:
        """Its kind and a number that counts ships of that kind, such as Scout 2."""
        if ship.model != NOBODY:
            kind = self._models[ship.model]
        else:
            kind = self._blip_kinds[ship.blip_type]
            kind = "Pirate" if kind == "ambush" else kind.replace("_", " ").capitalize()
        self._kinds_named.append(kind)
        return kind if kind == "Station" else f"{kind} {self._kinds_named.count(kind)}"


def _action(action: Action) -> Details:
    return {
        "verb": word(Verb(action.verb)),
        "ship": _or_none(action.ship),
        "blip" if targets_a_blip(action.verb) else "target": _or_none(action.target),
        "extra": _or_none(action.extra),
        "spot": list(action.spot),
    }


def _obstacles(table: Table) -> list[list[float]]:
    """x, y and radius; the starbase first."""
    return [[o.x, o.y, o.radius] for o in table.space.obstacles[: table.space.obstacle_count]]


def _or_none(number: int) -> int | None:
    return None if number == NOBODY else number


def _sign(lead: int) -> int:
    return (lead > 0) - (lead < 0)
