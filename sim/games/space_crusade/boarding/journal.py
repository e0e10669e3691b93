"""The event log of one play, as plain data. It tells no more than the players could see.

Seats count from 0, and squares are (column, row). A figure is known by a number of its own.
"""

from collections.abc import Sequence
from typing import Any

from sim.games.space_crusade.boarding.plans import plan_of
from sim.games.space_crusade.boarding.rules import cards
from sim.games.space_crusade.boarding.rules.chart import NOWHERE, column_of, has, row_of
from sim.games.space_crusade.boarding.rules.events import Event
from sim.games.space_crusade.boarding.rules.figures import dice_of, weapon_of
from sim.games.space_crusade.boarding.rules.rulebook import EQUIPMENT_BLIP, NOTHING
from sim.games.space_crusade.boarding.rules.state import ALIENS, Figure, Game, Table
from sim.games.space_crusade.boarding.rules.tally import Ending
from sim.games.space_crusade.dice import faces_of
from sim.games.space_crusade.handfuls import written
from sim.games.space_crusade.kinds import Weapon, word
from sim.games.space_crusade.options import Options
from sim.games.space_crusade.profiles import Profile

Details = dict[str, Any]

DETAILS: dict[Event, tuple[str, ...]] = {
    Event.SET_UP: (),
    Event.TURN: ("seat",),
    Event.ALIEN_TURN: (),
    Event.STEP: ("figure", "square"),  # logged as one move, with a path
    Event.DOOR: ("figure", "door", "opens"),
    Event.DOORS_SHUT: (),
    Event.SCAN: ("figure", "board"),
    Event.TILE: ("area",),
    Event.WAKE: ("card",),
    Event.REVEAL: ("figure", "card", "target", "under"),  # a card, or else one blip
    Event.IDENTIFY: ("card", "target"),
    Event.FIND: ("figure", "gear"),
    Event.ORDER: ("seat", "order", "target"),
    Event.USE: ("seat", "gear", "target"),
    Event.OVERWATCH: ("figure", "heading"),
    Event.REACT: ("figure", "target"),
    Event.SHOOT: ("figure", "square", "gun", "faces"),
    Event.MELEE: ("figure", "target", "dice", "faces", "defence", "defence_faces"),
    Event.BLAST: ("figure", "square", "dice", "faces"),  # of an event, if it has no figure
    Event.WOUND: ("target", "wounds"),
    Event.KILL: ("target", "seat"),  # the squad that scores, if any
    Event.MISSION: ("seat", "mission", "points"),
    Event.LEAVE: ("figure",),
    Event.STRANDED: ("target",),
    Event.DRAW: ("event_card", "reserved", "turned"),
    Event.PICK: ("target", "event_card"),
    Event.LURE: ("target", "face", "defector"),
    Event.SQUAD_EVENT: ("seat", "event_card", "item"),
    Event.APPEAR: ("target",),
    Event.SHUFFLE: ("moved",),
    Event.LURK: ("figure", "face"),
    Event.REINFORCE: ("card", "target"),
    Event.END: (),
    Event.CAREER: ("seat", "earned", "spent"),  # of the aliens, if it has no seat
    Event.CAMPAIGN_END: (),
}
_WORDS = {
    "gear": cards.GEAR,
    "order": cards.ORDERS,
    "event_card": cards.EVENTS,
    "mission": ("primary", "secondary"),
}


class Journal:
    """Each event has the `table` as it stands afterwards."""

    def __init__(self, options: Options, profiles: Sequence[Profile], layout: str) -> None:
        self.events: list[Details] = []
        self._options, self._profiles, self._layout = options, profiles, layout

    def record(self, game: Game, event: Event, *values: Any) -> None:
        table = game.table
        raw = dict(zip(DETAILS[event], values, strict=True))
        details = {name: self._plain(table, name, value) for name, value in raw.items()}
        if "seat" not in details and details.get("figure"):
            details["seat"] = details["figure"]["seat"]
        entry = {
            "round": 0 if event == Event.SET_UP else table.round_number,
            "actor": "" if details.get("seat") is None else f"Seat {details['seat'] + 1}",
            "event": "move" if event == Event.STEP else word(event).replace(" ", "-"),
        }
        entry |= details | self._more(game, event, raw) | {"table": self._table(table)}
        if event == Event.STEP:
            entry["path"] = [*self._path_so_far(entry), entry["square"]]
        self.events.append(entry)

    def _path_so_far(self, step: Details) -> list[list[int]]:
        last = self.events[-1]
        goes_on = last["event"] == "move" and last["figure"]["id"] == step["figure"]["id"]
        return list(self.events.pop()["path"]) if goes_on else []

    def _plain(self, table: Table, name: str, value: int) -> Any:
        if value == NOTHING:
            return None
        if name in ("figure", "target", "defector"):
            return self._figure(table.figures[value], value)
        if name == "card":
            return self._card(table, value)
        if name == "square":
            return _place(value)
        return _WORDS[name][value] if name in _WORDS else value

    def _more(self, game: Game, event: Event, raw: Details) -> Details:
        table = game.table
        match event:
            case Event.SET_UP:
                return self._set_up(game)
            case Event.SHOOT:
                weapon = {"gun": word(Weapon(weapon_of(raw["gun"])))}
                hit = self._plain(table, "target", table.occupant[raw["square"]])
                return weapon | _roll(dice_of(raw["gun"]), raw["faces"]) | {"target": hit}
            case Event.BLAST:
                return _roll(raw["dice"], raw["faces"])
            case Event.MELEE:
                defence = _roll(raw["defence"], raw["defence_faces"])
                both = {"defence": defence["dice"], "defence_faces": defence["faces"]}
                return _roll(raw["dice"], raw["faces"]) | both
            case Event.REVEAL:
                return self._revealed(table, raw)
            case Event.SQUAD_EVENT if raw["item"] != NOTHING:
                is_gear = raw["event_card"] == cards.EQUIPMENT_MALFUNCTION
                return {"item": (cards.GEAR if is_gear else cards.ORDERS)[raw["item"]]}
            case Event.CAREER:
                career = game.chaos if raw["seat"] == ALIENS else game.careers[raw["seat"]]
                extras = {
                    p.name: n for p, n in zip(self._profiles, career.extras, strict=False) if n
                }
                return {"rank": career.rank, "awards": career.awards, "extras": extras}
            case Event.END | Event.CAMPAIGN_END:
                seats = range(table.rules.players)
                return {
                    "ending": word(Ending(game.tally.ending)).replace(" ", "-"),
                    "winners": [seat for seat in seats if game.tally.seats[seat].won],
                    "aliens_win": game.tally.aliens_won,
                }
        return {}

    def _revealed(self, table: Table, raw: Details) -> Details:
        if raw["card"] == NOTHING:
            token = {NOTHING: "dummy", EQUIPMENT_BLIP: "equipment"}
            return {"under": token.get(raw["under"], "alien")}
        group = (table.figures[who] for who in table.aliens.members[: table.aliens.count])
        return {"group": [self._profiles[f.kind].name for f in group if f.card == raw["card"]]}

    def _set_up(self, game: Game) -> Details:
        plan, table = plan_of(self._layout), game.table
        squads = [
            {
                "chapter": cards.CHAPTERS[squad.chapter],
                "equipment": [
                    g for g, n in zip(cards.GEAR, squad.gear, strict=True) for _ in range(n)
                ],
                "orders": [order for n, order in enumerate(cards.ORDERS) if has(squad.orders, n)],
            }
            for squad in table.squads[: table.rules.players]
        ]
        return {
            "mode": self._options.mode,
            "layout": self._layout,
            "battle": game.tally.battles + 1 if self._options.campaign else None,
            "missions": {
                key: None if kind == NOTHING else self._profiles[kind].name
                for key, kind in (
                    ("primary", table.rules.primary),
                    ("secondary", table.rules.secondary),
                )
            },
            "squads": squads,
            "areas": [
                {"kind": area.kind, "board": area.board, "squares": list(map(_place, area.squares))}
                for area in plan.areas
            ],
            "doors": [[list(map(_place, edge)) for edge in door.edges] for door in plan.doors],
        }

    def _figure(self, figure: Figure, who: int) -> Details:
        return {
            "id": who,
            "name": None if figure.kind == NOTHING else self._profiles[figure.kind].name,
            "like": None if figure.kind == NOTHING else word(self._profiles[figure.kind].like),
            "is_blip": figure.is_blip,
            "seat": None if figure.seat == ALIENS else figure.seat,
            "square": None if figure.square == NOWHERE else _place(figure.square),
            "width": figure.width,
            "life": figure.life,
            "points": figure.points,
            "watching": None if figure.watching == NOTHING else figure.watching,
        }

    def _card(self, table: Table, number: int) -> Details:
        card = table.cards[number]
        known = [p.name for kind, p in enumerate(self._profiles) if has(card.kinds, kind)]
        return {"area": card.area, "blips": card.blips, "known": known if card.is_known else None}

    def _table(self, table: Table) -> Details:
        rosters = table.marines, table.aliens, table.blips
        every = (who for roster in rosters for who in roster.members[: roster.count])
        doors = range(table.chart.doors)
        return {
            "figures": [self._figure(table.figures[who], who) for who in every],
            "cards": [
                self._card(table, n) for n in range(table.card_count) if table.cards[n].face_down
            ],
            "open_doors": [door for door in doors if not has(table.shut, door)],
            "walled_doors": [door for door in doors if has(table.sealed & ~table.maze.exits, door)],
            "scanned": [board for board in range(table.chart.boards) if has(table.scanned, board)],
            "tiles": table.maze.tiles[: table.maze.laid * table.rules.dungeon],
            "quest_room": None if table.maze.quest_room < 0 else table.maze.quest_room,
            "events_left": table.events_left,
            "scores": [squad.score for squad in table.squads[: table.rules.players]],
            "alien_score": table.alien_score,
        }


def _place(square: int) -> list[int]:
    return [column_of(square), row_of(square)]


def _roll(handful: int, faces: int) -> Details:
    return {"dice": written(handful), "faces": faces_of(handful, faces)}
