"""The journal of a game of Star Crashers: what replays show and the tests' referee checks.

Ships and blips are given by number, and dice are listed best first.
"""

from collections.abc import Sequence
from dataclasses import asdict
from decimal import Decimal
from enum import Enum
from typing import Any, cast

from sim.engine.geometry import Point
from sim.engine.rolls import Contest, Roll, faces
from sim.kit.journal import Details, Journal, word
from sim.kit.parameters import Parameter

from .effect_language.definitions import Definition
from .effect_language.vocabulary import DO, FILTERS, KEYS, OTHERWISE
from .expansion.effects import Effects
from .rules.action import Action, Verb, is_use, targets_a_blip
from .rules.effect_records import MAX_EFFECTS, Deed, Lasts, Occasion, Step
from .rules.events import Event
from .rules.pieces import A_STICK, NOBODY, Blip, Encounter, Role, Ship, Status
from .rules.state import Ending, GameState, Source, Table

FIGURES = ("dice", "hull", "berths", "shoot", "defend", "ram", "repair", "escape", "small", "scans")
ROLLS = (Event.SHOT, Event.RAM, Event.BOARDING, Event.ROLL, Event.EFFECT_ROLL)


class StarCrashersJournal(Journal):
    def __init__(
        self,
        rules: Sequence[Parameter],
        models: Sequence[str],
        sources: Sequence[str],
        effects: Effects,
    ) -> None:
        super().__init__(rules)
        self._models, self._sources, self._blip_kinds = models, sources, sources[Source.BLIPS :]
        self._effects, self._sides = effects, cast(int, self._options["die_sides"])
        self._names: dict[int, str] = {}
        self._kinds_named: list[str] = []

    def _round(self, game: GameState) -> int:
        return game.table.now.round_number

    def _details(self, game: GameState, event: Event, given: Details) -> Details:
        details: Details = {name: self._plain(name, value) for name, value in given.items()}
        action: Details = details.pop("action", {})
        if action.get("verb") == "use":
            bearer, effect = divmod(action.pop("extra"), MAX_EFFECTS)
            action |= {"extra": None, "bearer": bearer, "effect": self._effect(effect)}
        if event in ROLLS and (boosts := self._boosts(game.table, details)):
            details["boosts"] = boosts
        of_effect: Details = details.pop("occasion", {}) | details.pop("step", {})
        return details | action | of_effect | self._from_state(game, event, given)

    def _effect(self, index: int) -> str:
        return self._effects.definitions[index].name

    def _boosts(self, table: Table, details: Details) -> list[Details]:
        """Those that the two ships in a roll have for the moment."""
        boosts, rollers = table.boosts, (details["ship"], details.get("target"))
        return [
            {
                "ship": boosts.ship[place],
                "effect": self._effect(boosts.effect[place]),
                "deed": word(Deed(boosts.deed[place])),
                "amount": boosts.amount[place],
            }
            for place in range(table.now.boosts)
            if boosts.ship[place] in rollers
        ]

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
            case Occasion():
                ships = {part: _or_none(getattr(value, part)) for part in ("doer", "other")}
                return ships | {"effect": self._effect(value.effect), "for": _or_none(value.seat)}
            case Step():
                gained = self._effect(value.which) if Deed.GAIN <= value.deed <= Deed.LOSE else None
                step = {"deed": word(Deed(value.deed)), "lasts": word(Lasts(value.lasts))}
                return step | {"ability": gained}
            case Point():
                return list(value)
            case Roll():
                return {part: self._faces(pool) for part, pool in value._asdict().items()}
            case Contest():
                stood = {"attack": self._faces(value.attack), "defence": self._faces(value.defence)}
                return stood | {"lead": _sign(value.lead)}
        if name == "dice":
            return self._faces(value)
        if name == "source":
            return self._sources[value]
        if name == "token":
            return self._effects.token_names[value]
        if name in ("owner", "holder"):
            return _or_none(value)
        return _sign(value) if name == "lead" else value

    def _faces(self, pool: int) -> list[int]:
        return list(faces(pool, self._sides))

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
            case Event.TURN:
                return _allowances(table)
            case Event.EFFECT:
                return {"targets": game.targets.number[: game.targets.count]}
            case Event.LAID if blip:
                return {"at": [blip.x, blip.y], **self._identity(table, blip.type)}
            case Event.BLIP_MOVED if blip:
                return {"at": [blip.x, blip.y]}
            case Event.PUSH_SCENERY:
                return {"obstacles": _obstacles(table)}
            case Event.END:
                scores = [player.credits for player in table.players[: table.rules.players]]
                ties = [seat.tie_break for seat in game.result.seats[: table.rules.players]]
                return {"ending": word(Ending(table.now.ending)), "scores": scores, "ties": ties}
        return {}

    def _set_up(self, game: GameState) -> Details:
        table = game.table
        return {
            "options": self._options,
            "tokens": [asdict(token) for token in self._effects.tokens],
            "effects": [_defined(effect) for effect in self._effects.definitions],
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
            "speed": ship.speed / A_STICK,
            "range": ship.range / A_STICK,
            "actions": ship.actions,
            "abilities": [
                e.name for n, e in enumerate(self._effects.definitions) if ship.abilities >> n & 1
            ],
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
        "verb": "use" if is_use(action.verb) else word(Verb(action.verb)),
        "ship": _or_none(action.ship),
        "blip" if targets_a_blip(action.verb) else "target": _or_none(action.target),
        "extra": _or_none(action.extra),
        "spot": list(action.spot),
    }


def _allowances(table: Table) -> Details:
    """Of the ships about to start their turn with other actions than their kind has."""
    player = table.players[table.now.seat]
    fleet = (table.ships[index] for index in player.ships[: player.ship_count])
    fresh = (ship for ship in fleet if ship.model != NOBODY and not ship.actions_used)
    odd = {s.id: s.allowance for s in fresh if s.allowance != table.rules.models[s.model].actions}
    return {"allowances": [[*pair] for pair in odd.items()]} if odd else {}


def _defined(effect: Definition) -> Details:
    """With every default filled in."""
    worked_out = (
        "heading",
        "name",
        "when",
        "by",
        "target",
        "pick",
        "uses",
        "each_round",
        "for_each",
    )
    details = {key: effect[key] for key in KEYS} | {key: getattr(effect, key) for key in worked_out}
    details |= {key: asdict(effect.filter(key)) for key in FILTERS}
    details |= {key: [*map(asdict, effect.steps_of(key))] for key in (DO, OTHERWISE)}
    return {key: _as_data(value) for key, value in details.items()}


def _as_data(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _as_data(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [*map(_as_data, value)]
    return (
        word(value)
        if isinstance(value, Enum)
        else float(value)
        if isinstance(value, Decimal)
        else value
    )


def _obstacles(table: Table) -> list[list[float]]:
    """x, y and radius; the starbase first."""
    return [[o.x, o.y, o.radius] for o in table.space.obstacles[: table.space.obstacle_count]]


def _or_none(number: int) -> int | None:
    return None if number == NOBODY else number


def _sign(lead: int) -> int:
    return (lead > 0) - (lead < 0)
