"""The journal of a battle or a campaign, as plain data.

Squares are (column, row). A figure's `id` is a slot, which another may take once it is gone.
"""

from collections.abc import Sequence
from typing import Any

from sim.kit.journal import Details, Journal

from ..dice import faces_of, written
from ..kinds import Weapon, word
from ..options.all_modes import Options
from ..profiles import Profile
from .plans import plan_of
from .rules import cards
from .rules.chart import HEADINGS, NOWHERE, STILL, column_of, has, heading_to, row_of, step_of
from .rules.combat import line_end
from .rules.events import Event
from .rules.figures import armour_of, gun_of, guns_of
from .rules.listing import in_play
from .rules.result import Ending
from .rules.rulebook import EQUIPMENT_BLIP, NOTHING, dice_of, weapon_of
from .rules.scoring import missions_undone
from .rules.sight import is_open_step, muzzle
from .rules.state import ALIENS, Figure, GameState, Table

TOKENS = {NOTHING: "dummy", EQUIPMENT_BLIP: "equipment"}
"""What a blip may be, other than an alien."""
_WORDS = {
    "gear": cards.GEAR,
    "order": cards.ORDERS,
    "event_card": cards.EVENTS,
    "mission": ("primary", "secondary"),
}


class BoardingJournal(Journal):
    """The log of a battle or a campaign. Each event has the `table` as it stands afterwards."""

    def __init__(self, options: Options, profiles: Sequence[Profile], layout: str) -> None:
        super().__init__()
        self._chosen, self._profiles, self._layout = options, profiles, layout
        self._last: dict[int, Details] = {}

    def _details(self, game: GameState, event: Event, raw: Details) -> Details:
        details = {name: self._plain(game, name, value) for name, value in raw.items()}
        if "seat" not in details and details.get("figure"):
            details["seat"] = details["figure"]["seat"]
        details |= self._more(game, event, raw) | {"table": self._table(game)}
        if event == Event.STEP:
            details |= {"event": "move", "path": self._path(game.table, details, raw["square"])}
        return details | {"round": 0} if event == Event.SET_UP else details

    def _path(self, table: Table, step: Details, square: int) -> list[list[int]]:
        """From where the move began, with the squares of friends that it passed through."""
        last, who = self.events[-1], step["figure"]["id"]
        if last["event"] == "move" and last["figure"]["id"] == who:
            path = self.events.pop()["path"]
        else:
            path = [next(f["square"] for f in last["table"]["figures"] if f["id"] == who)]
        if step["figure"]["is_blip"]:
            return [*path, place(square)]
        traced = list(map(place, table.reach.path))
        return [*path, *traced[traced.index(path[-1]) + 1 : traced.index(place(square)) + 1]]

    def _plain(self, game: GameState, name: str, value: int) -> Any:
        if value == NOTHING:
            return None
        if name in ("figure", "target", "defector"):
            return self._figure(game, value)
        if name == "card":
            return self._card(game, value)
        if name == "square":
            return place(value)
        return _WORDS[name][value] if name in _WORDS else value

    def _name(self, kind: int) -> str | None:
        return None if kind == NOTHING else self._profiles[kind].name

    def _more(self, game: GameState, event: Event, raw: Details) -> Details:
        table = game.table
        match event:
            case Event.SET_UP:
                return self._set_up(game)
            case Event.SHOOT:
                return self._shot(game, raw)
            case Event.BLAST:
                is_shot = raw["figure"] == NOTHING and table.event == cards.AUTO_DEFENCE
                splash = [place(raw["square"])] if is_shot else _splash(table, raw["square"])
                return _roll(raw["dice"], raw["faces"]) | {"splash": splash}
            case Event.MELEE:
                defence = _roll(raw["defence"], raw["defence_faces"])
                both = {"defence": defence["dice"], "defence_faces": defence["faces"]}
                return _roll(raw["dice"], raw["faces"]) | both
            case Event.REVEAL if raw["card"] == NOTHING:
                return {"under": TOKENS.get(raw["under"], "alien")}
            case Event.LURE:
                return {"needed": table.rules.lure_roll}
            case Event.SQUAD_EVENT if raw["item"] != NOTHING:
                is_gear = raw["event_card"] == cards.EQUIPMENT_MALFUNCTION
                return {"item": (cards.GEAR if is_gear else cards.ORDERS)[raw["item"]]}
            case Event.CAREER:
                career = game.chaos if raw["seat"] == ALIENS else game.careers[raw["seat"]]
                extras = {self._name(kind): n for kind, n in enumerate(career.extras) if n}
                return {"rank": career.rank, "awards": career.awards, "extras": extras}
            case Event.END | Event.CAMPAIGN_END:
                seats = range(table.rules.players)
                return {
                    "ending": word(Ending(game.result.ending)).replace(" ", "-"),
                    "winners": [seat for seat in seats if game.result.seats[seat].won],
                    "aliens_win": game.result.aliens_won,
                    "undone": missions_undone(table),
                    "totals": [game.result.seats[seat].score for seat in seats],
                    "alien_total": game.result.alien_score,
                }
        return {}

    def _shot(self, game: GameState, raw: Details) -> Details:
        table, weapon, goal = game.table, Weapon(weapon_of(raw["gun"])), raw["square"]
        shot = {"gun": word(weapon), "target": self._plain(game, "target", table.occupant[goal])}
        if weapon == Weapon.MISSILE:
            shot["splash"] = _splash(table, goal)
        if weapon == Weapon.PLASMA:
            start = muzzle(table, raw["figure"], table.figures[raw["figure"]].square, goal, weapon)
            shot["line"] = [place(start), place(line_end(table, start, heading_to(start, goal)))]
        return shot | _roll(dice_of(raw["gun"]), raw["faces"])

    def _set_up(self, game: GameState) -> Details:
        plan, rules = plan_of(self._layout), game.table.rules
        return {
            "mode": self._chosen.mode,
            "layout": self._layout,
            "battle": game.result.battles + 1 if self._chosen.campaign else None,
            "missions": {key: self._name(getattr(rules, key)) for key in _WORDS["mission"]},
            "squads": [_squad(game, seat) for seat in range(rules.players)],
            "alien_rank": game.chaos.rank,
            "splits_alien_score": rules.solo.split_alien_score,
            "areas": [
                {"kind": area.kind, "board": area.board, "squares": list(map(place, area.squares))}
                for area in plan.areas
            ],
            "doors": [[list(map(place, edge)) for edge in door.edges] for door in plan.doors],
        }

    def _table(self, game: GameState) -> Details:
        """`hides` is all that the players cannot see."""
        table = game.table
        face_down = (n for n in range(table.card_count) if table.cards[n].face_down)
        doors = range(table.chart.doors)
        return {
            "figures": [self._figure(game, who) for who in in_play(table)],
            "cards": [self._card(game, number) for number in face_down],
            "open_doors": [door for door in doors if not has(table.shut, door)],
            "walled_doors": [door for door in doors if has(table.sealed & ~table.maze.exits, door)],
            "scanned": [board for board in range(table.chart.boards) if has(table.scanned, board)],
            "tiles": table.maze.tiles[: table.maze.laid] if table.rules.dungeon else [],
            "quest_room": None if table.maze.quest_room < 0 else table.maze.quest_room,
            "events_left": table.events_left,
            "scores": [squad.score for squad in table.squads[: table.rules.players]],
            "alien_score": table.alien_score,
        }

    def _figure(self, game: GameState, who: int) -> Details:
        """An unchanged one is the same object, or a campaign's log would fill the memory."""
        figure, under = game.table.figures[who], game.secrets.under[who]
        details = {
            "id": who,
            "name": self._name(figure.kind),
            "is_blip": figure.is_blip,
            "seat": None if figure.seat == ALIENS else figure.seat,
            "square": None if figure.square == NOWHERE else place(figure.square),
            "width": figure.width,
            "life": figure.life,
            "points": figure.points,
            "watching": None if figure.watching == NOTHING else figure.watching,
        }
        if figure.is_blip:
            hides = TOKENS.get(under) or self._name(under)
            details |= {"like": "blip", "hides": hides, "is_known": figure.is_known}
        else:
            details |= self._arms(game.table, figure)
        if details != self._last.get(who):
            self._last[who] = details
        return self._last[who]

    def _arms(self, table: Table, figure: Figure) -> Details:
        guns = (gun_of(table, figure, number) for number in range(guns_of(table, figure)))
        return {
            "like": word(self._profiles[figure.kind].like),
            "armour": armour_of(table, figure),
            "guns": [word(Weapon(weapon_of(gun))) for gun in guns],
        }

    def _card(self, game: GameState, number: int) -> Details:
        card, face = game.table.cards[number], game.secrets.faces[number]
        kinds = [k for k in face.kinds[: face.count] if k != NOTHING and has(card.allowed, k)]
        return {
            "id": number,
            "area": card.area,
            "blips": card.blips,
            "is_known": card.is_known,
            "hides": list(map(self._name, kinds)),
        }


def place(square: int) -> list[int]:
    return [column_of(square), row_of(square)]


def _squad(game: GameState, seat: int) -> Details:
    squad = game.table.squads[seat]
    return {
        "chapter": cards.CHAPTERS[squad.chapter],
        "rank": game.careers[seat].rank,
        "equipment": [card for n, card in enumerate(cards.GEAR) for _ in range(squad.gear[n])],
        "orders": [order for n, order in enumerate(cards.ORDERS) if has(squad.orders, n)],
    }


def _splash(table: Table, centre: int) -> list[list[int]]:
    reached = (h for h in range(HEADINGS) if h == STILL or is_open_step(table, centre, h))
    return [place(centre + step_of(heading)) for heading in reached]


def _roll(handful: int, faces: int) -> Details:
    return {"dice": written(handful), "faces": faces_of(handful, faces)}
