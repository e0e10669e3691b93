"""An action as a user's bot sees it."""

import operator
from functools import cache
from typing import Any, NamedTuple

from sim.engine.exact import Side, most_dice, opposed_odds
from sim.engine.geometry import Point
from sim.engine.rolls import FACES

from ...rules import action as engine
from ...rules import dice
from ...rules.action import Verb, is_use, targets_a_blip
from ...rules.effect_records import MAX_EFFECTS
from ...rules.pieces import NOBODY, Encounter
from ...rules.ranges import aim_at, dock_for
from ..listing import is_in_storm
from .pieces import Blip, Place, Scene, Ship, Spot, distance, is_starbase, spot_of, written

VERBS = {verb.value: "use" if is_use(verb) else verb.name.lower() for verb in Verb}
SETTINGS = ("spot", "party", "ammunition", "marks")


class Usage(NamedTuple):
    """What a verb is aimed at, and its setting as the list of actions has it."""

    target: str
    setting: str = ""
    note: str = ""


USAGES = {
    "end_turn": Usage("None"),
    "pass": Usage("None", note="Ends this ship's actions"),
    "deploy": Usage("None", note="Costs no action"),
    "move": Usage(
        "The starbase, or the piece that you gave as the spot",
        "`spot`: beside the starbase",
        "Not listed if the ship is there",
    ),
    "approach": Usage("A blip, to stop beside", note="Not listed if the ship is there"),
    "flip": Usage("A face-down blip"),
    "enter": Usage("A black hole"),
    "board": Usage("A transport"),
    "collect": Usage("A small ship"),
    "drop_off": Usage("A carried ship", "`spot`: beside the starbase"),
    "sell": Usage("The starbase"),
    "leave": Usage("An exit"),
    "ram": Usage("A ship", "`ammunition`: all that can be used", "Listed only in reach"),
    "shoot": Usage("A ship", "`ammunition`: all that can be used"),
    "repair": Usage("The ship itself or one beside it"),
    "send_boarders": Usage("A derelict or the disabled station", "`party`: all the ship's dice"),
    "activate": Usage("A repaired wreck"),
    "loot": Usage("A rival's cripple"),
    "repair_cargo": Usage("None"),
    "escape": Usage(
        "From a black hole, the blip or starbase to come out beside. From a raystorm, None",
        "`spot`, from a black hole: one action for each target",
    ),
    "use": Usage("The ship or blip chosen, or else the piece that offers the effect, or None"),
    "scan": Usage("A face-down blip"),
    "rescue": Usage("A raystorm"),
    "salvage": Usage("Salvage"),
    "pick_up": Usage(
        "An Emissary or a Survivor",
        "`marks`, for a Survivor: the nearest face-down blip, unseen ones first",
    ),
}
"""By verb. The reference lists them."""


class Action:
    """One of the engine's actions, with the piece that it is aimed at."""

    __slots__ = ("_order", "_scene", "_target")

    def __init__(self, scene: Scene, order: engine.Action, target: Ship | Blip | None) -> None:
        self._scene, self._order, self._target = scene, order, target

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Action) and self._order == other._order

    def __hash__(self) -> int:
        return hash(self._order)

    def __repr__(self) -> str:
        parts = {"ability": self.ability, "by": self.ship, "target": self.target}
        parts |= {name: getattr(self, name) for name in SETTINGS}
        words = (f" {name} {_shown(value)}" for name, value in parts.items() if value)
        return f"<{self.verb}{''.join(words)}>"

    @property
    def verb(self) -> str:
        """What it does, as one of the verbs, such as `"shoot"`."""
        return VERBS[self._order.verb]

    @property
    def ship(self) -> Ship | None:
        """The ship that does it. `None` for `end_turn`."""
        return self._scene.ship_or_none(self._order.ship)

    @property
    def target(self) -> Ship | Blip | None:
        """What it is aimed at: a ship, a blip or `None`."""
        return self._target

    @property
    def ability(self) -> str | None:
        """The effect's name, for `use`. Otherwise `None`."""
        if not is_use(self._order.verb):
            return None
        return self._scene.effects[self._order.extra % MAX_EFFECTS]

    @property
    def distance(self) -> float:
        """The inches from the ship to the spot, or else to the target, or else 0."""
        ship, goal = self.ship, self.spot or self._target
        return distance(ship, goal) if ship and goal else 0.0

    @property
    def hit_chance(self) -> float:
        """The exact chance that a shot or ram wins its roll, before ammunition.

        It is 0 for other verbs.
        """
        if self._setting != "ammunition":
            return 0.0
        table, order = self._scene.table, self._order
        rules, ship, target = table.rules, table.ships[order.ship], table.ships[order.target]
        if order.verb == Verb.RAM:
            attack = Side(dice.ram_dice(rules, ship), ship.rerolls.ram)
            rerolls = dice.rerolls_against_rams(rules, target)
            defence = Side(dice.ram_defence_dice(rules, target), rerolls)
        else:
            shot = dice.shot_dice(table, ship, aim_at(table, ship, target))
            attack = Side(shot, ship.rerolls.shoot)
            defence = Side(dice.shot_defence_dice(target), target.rerolls.defend)
        return _win_chance(attack, defence, rules.dice, rules.die_sides) if attack.dice else 0.0

    @property
    def spot(self) -> Spot | None:
        """The spot to go to, if the verb has this setting. Otherwise `None`."""
        return (self._order.spot.x, self._order.spot.y) if self._setting == "spot" else None

    @property
    def party(self) -> int | None:
        """The dice sent to board, if the verb has this setting. Otherwise `None`."""
        return self._order.extra if self._setting == "party" else None

    @property
    def ammunition(self) -> int | None:
        """The most ammunition to spend, if the verb has this setting. Otherwise `None`."""
        return self._order.extra if self._setting == "ammunition" else None

    @property
    def marks(self) -> Blip | None:
        """The blip that a Survivor marks, if the verb has this setting. Otherwise `None`."""
        marked = self._setting == "marks" and self._order.extra != NOBODY
        return self._scene.blips[self._order.extra] if marked else None

    def but(self, **settings: Any) -> "Action":
        """A copy with another `spot`, `party`, `ammunition` or `marks`. It may not be legal.

        For example, `action.but(spot=(10, 4))` or `action.but(party=1)`.
        """
        order, target = self._order, self._target
        for name, value in settings.items():
            if name != self._setting:
                takes = self._setting or "nothing"
                raise TypeError(f"this {self.verb} takes {takes} in but(), not {name}")
            if name == "spot":
                order = order._replace(spot=landing(self._scene, order.ship, value))
                target = target if order.verb == Verb.DROP_OFF else piece_or_none(value)
            else:
                order = order._replace(extra=_extra(name, value))
        return Action(self._scene, order, target)

    @property
    def _setting(self) -> str | None:
        """The one of `SETTINGS` that it takes, if any."""
        table, order = self._scene.table, self._order
        match order.verb:
            case Verb.MOVE | Verb.DROP_OFF:
                return "spot"
            case Verb.ESCAPE:
                trap = table.blips[table.ships[order.ship].trap]
                return "spot" if trap.encounter == Encounter.BLACK_HOLE else None
            case Verb.SHOOT | Verb.RAM:
                return "ammunition"
            case Verb.SEND_BOARDERS:
                return "party"
            case Verb.PICK_UP if table.blips[order.target].encounter == Encounter.SURVIVOR:
                return "marks"
        return None


def from_menu(scene: Scene, order: engine.Action) -> Action:
    table, verb = scene.table, order.verb
    target: Ship | Blip | None
    if order.target == NOBODY and verb == Verb.USE:
        bearer = order.extra // MAX_EFFECTS
        target = None if bearer == order.ship else scene.ships[bearer]
    elif order.target == NOBODY:
        flies_out = verb == Verb.ESCAPE and not is_in_storm(table, table.ships[order.ship])
        home = verb == Verb.MOVE or verb == Verb.SELL or flies_out
        target = scene.ships[table.station] if home else None
    elif verb == Verb.APPROACH or verb == Verb.ESCAPE or targets_a_blip(verb):
        target = scene.blips[order.target]
    else:
        target = scene.ships[order.target]
    return Action(scene, order, target)


def landing(scene: Scene, ship: int, place: Place) -> Point:
    """No ship can stand on the starbase, so that means the nearest spot beside it."""
    if is_starbase(place):
        return dock_for(scene.table, scene.table.ships[ship])
    return Point(*spot_of(place))


def piece_or_none(place: Place) -> Ship | Blip | None:
    return place if isinstance(place, Ship | Blip) else None


def _extra(setting: str, value: Any) -> int:
    if setting != "marks":
        if (count := operator.index(value)) < 0:
            raise ValueError(f"{setting} cannot be {count}")
        return count
    if value is not None and not isinstance(value, Blip):
        raise TypeError(f"marks is a blip or None, not {value!r}")
    return NOBODY if value is None else value._piece.id


def _shown(value: Any) -> str:
    return written(value) if isinstance(value, tuple) else repr(value)


@cache
def _win_chance(attack: Side, defence: Side, reading: int, sides: int) -> float:
    most = most_dice(sides, reading) if sides > FACES else max(attack.dice, defence.dice)
    attack, defence = (Side(min(most, each.dice), each.reroll, sides) for each in (attack, defence))
    return float(opposed_odds(attack, defence, reading).win)
