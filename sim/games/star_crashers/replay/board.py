"""The table as the event log leaves it. It reads the log alone, so it shows only what was logged.

As in the log, seats and blips count from 0 here.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sim.page.story import Event

Spot = Sequence[float]


@dataclass
class Piece:
    """A ship, an enemy or the station."""

    id: int
    name: str
    kind: str | None
    """The blip that it came from, if any."""
    role: str
    seat: int | None
    at: Spot
    dice: int
    hull: int
    damage: int
    rerolls: Sequence[str]
    in_play: bool = True
    carrier: int | None = None
    trap: int | None = None
    loot: int = 0


@dataclass
class Counter:
    """A blip."""

    id: int
    at: Spot
    kind: str
    encounter: str
    status: str = "face-down"
    holder: int | None = None
    markers: int = 0
    scanned: bool = False

    @property
    def title(self) -> str:
        return "Escape route" if self.kind == "exit" else self.kind.replace("_", " ").capitalize()


_LOGGED = ("id", "name", "kind", "role", "seat", "at", "dice", "hull", "damage", "rerolls")


class Board:
    """The pieces, blips and scores, as far as the log has been applied."""

    def __init__(self, set_up: Event) -> None:
        self.options: Mapping[str, Any] = set_up["options"]
        self.obstacles: Sequence[Spot] = set_up["obstacles"]
        self.teams: Sequence[int] = set_up["teams"]
        self.pieces: dict[int, Piece] = {}
        for piece in set_up["ships"]:
            self._update(piece)
        self.station = self.pieces[set_up["station"]]
        self.blips = {
            number: Counter(number, blip["at"], blip["kind"], blip["encounter"])
            for number, blip in enumerate(set_up["blips"])
        }
        self.scores = [0] * len(self.teams)
        self.seat: int | None = None
        """Whose turn it is; None in the enemy's."""
        self.action: Event = {}
        """The player's action whose results are being logged."""
        self.attacker: Piece | None = None
        self.effects: Mapping[str, Event] = {each["name"]: each for each in set_up["effects"]}
        self.tokens: Mapping[str, Event] = {each["name"]: each for each in set_up["tokens"]}
        self.effect: Event = {}
        """The designer's effect that is going off."""

    def apply(self, event: Event) -> None:
        self._follow_play(event)
        if "piece" in event:
            self._update(event["piece"])
        if event.get("ship") is not None and event["event"] != "action":
            self._change_piece(self.pieces[event["ship"]], event)
        # A pirate that comes with no blip is given a stand-in, which is no part of the table.
        if event.get("blip") in self.blips:
            self._change_blip(self.blips[event["blip"]], event)

    def _follow_play(self, event: Event) -> None:
        match event["event"]:
            case "turn" | "enemy-turn" | "end":
                self.seat, self.action = event.get("seat"), {}
            case "turn-over":
                self.action = {}
            case "action":
                self.action = event
            case "shot" | "ram" | "strike":
                self.attacker = self.pieces[event["ship"]]
            case "credits":
                self.scores[event["seat"]] += event["amount"]
                if event["source"] == "loot_recovered" and self.action.get("verb") == "repair":
                    self.station.loot -= event["amount"]
                self._steal_loot(event["amount"])
            case "effect" | "effect-over":
                self.effect = event if event["event"] == "effect" else {}
            case "laid":
                figures = {name: event[name] for name in ("at", "kind", "encounter")}
                self.blips[event["blip"]] = Counter(event["blip"], **figures, status="laid")
            case "push-scenery":
                self.obstacles = event["obstacles"]

    def _steal_loot(self, amount: int) -> None:
        effect = self.effects.get(self.effect.get("effect", ""))
        if effect and amount > 0 and any(step["deed"] == "steal" for step in effect["do"]):
            is_at_ships = "ship" in effect["target"] or effect["target"] == "enemy"
            robbed = [self.pieces[number] for number in self.effect["targets"] if is_at_ships]
            for piece in [piece for piece in robbed if piece.loot][:1]:
                piece.loot -= min(amount, piece.loot)

    def _update(self, logged: Event) -> None:
        figures = {name: logged[name] for name in _LOGGED}
        vars(self.pieces.setdefault(logged["id"], Piece(**figures))).update(figures, in_play=True)

    def _change_piece(self, piece: Piece, event: Event) -> None:
        match event["event"]:
            case "leg" | "place":
                for each in self.pieces.values():
                    if each is piece or each.carrier == piece.id:
                        each.at = event["to"]
            case "damage":
                piece.damage += event["hits"]
            case "altered" if event["deed"] == "hull":
                piece.hull += event["amount"]
            case "repaired":
                piece.damage -= event["hits"]
            case "leave":
                piece.in_play, piece.carrier, piece.trap = False, None, None
            case "board":
                piece.carrier, piece.at = event["transport"], self.pieces[event["transport"]].at
            case "deploy":
                piece.carrier = None
            case "trapped":
                piece.trap = event["blip"]
            case "freed":
                piece.trap = None
            case "loot" if piece.role == "pirate":
                piece.loot += 1
            case "bank":
                self.station.loot += event["amount"]
                piece.loot = 0

    def _change_blip(self, blip: Counter, event: Event) -> None:
        match event["event"]:
            case "flip":
                blip.status = "open"
            case "appear":
                blip.holder = event["ship"]
            case "status":
                blip.status, blip.holder, blip.at = event["status"], event["holder"], event["at"]
            case "blip-moved":
                blip.at = event["at"]
            case "scan":
                blip.scanned = True
            case "mark":
                blip.markers += 1
