"""The journal of a battle or a campaign.

Squares are (column, row). A figure's `id` is a slot, which another may
take once it is gone.
"""

from collections.abc import Sequence
from typing import Any

from sim.kit.journal import Details, Journal

from ..dice import faces_of
from ..handfuls import written
from ..kinds import Weapon, word
from ..options.all_modes import Options
from ..profiles import Profile
from .plans import plan_of
from .rules import cards
from .rules.chart import HEADINGS, STILL, apart, has, heading_to, step_of
from .rules.events import Event
from .rules.figures import dice_of, weapon_of
from .rules.result import Ending
from .rules.rulebook import NOTHING
from .rules.scoring import missions_undone
from .rules.sight import is_open_step, muzzle
from .rules.state import ALIENS, GameState, Table
from .snapshots import TOKENS, Snapshots, place

_WORDS = {
    "gear": cards.GEAR,
    "order": cards.ORDERS,
    "event_card": cards.EVENTS,
    "mission": ("primary", "secondary"),
}


class BoardingJournal(Journal):
    """Each event has the `table` as it stands afterwards."""

    def __init__(self, options: Options, profiles: Sequence[Profile], layout: str) -> None:
        super().__init__()
        self._chosen, self._profiles, self._layout = options, profiles, layout
        self._snapshots = Snapshots(profiles)

    def _details(self, game: GameState, event: Event, raw: Details) -> Details:
        details = {name: self._plain(game, name, value) for name, value in raw.items()}
        if "seat" not in details and details.get("figure"):
            details["seat"] = details["figure"]["seat"]
        details |= self._more(game, event, raw) | {"table": self._snapshots.table(game)}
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
            return self._snapshots.figure(game, value)
        if name == "card":
            return self._snapshots.card(game, value)
        if name == "square":
            return place(value)
        return _WORDS[name][value] if name in _WORDS else value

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
                extras = {
                    p.name: n for p, n in zip(self._profiles, career.extras, strict=False) if n
                }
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
            shot["line"] = _plasma_line(table, raw["figure"], goal)
        return shot | _roll(dice_of(raw["gun"]), raw["faces"])

    def _set_up(self, game: GameState) -> Details:
        plan, table = plan_of(self._layout), game.table
        squads = [
            {
                "chapter": cards.CHAPTERS[squad.chapter],
                "rank": career.rank,
                "equipment": [
                    g for g, n in zip(cards.GEAR, squad.gear, strict=True) for _ in range(n)
                ],
                "orders": [order for n, order in enumerate(cards.ORDERS) if has(squad.orders, n)],
            }
            for squad, career in zip(
                table.squads[: table.rules.players], game.careers, strict=False
            )
        ]
        return {
            "mode": self._chosen.mode,
            "layout": self._layout,
            "battle": game.result.battles + 1 if self._chosen.campaign else None,
            "missions": {
                key: None if kind == NOTHING else self._profiles[kind].name
                for key, kind in (
                    ("primary", table.rules.primary),
                    ("secondary", table.rules.secondary),
                )
            },
            "squads": squads,
            "alien_rank": game.chaos.rank,
            "splits_alien_score": table.rules.solo.split_alien_score,
            "areas": [
                {"kind": area.kind, "board": area.board, "squares": list(map(place, area.squares))}
                for area in plan.areas
            ],
            "doors": [[list(map(place, edge)) for edge in door.edges] for door in plan.doors],
        }


def _plasma_line(table: Table, who: int, goal: int) -> list[list[int]]:
    """From the muzzle to the last square that it burns."""
    start = end = muzzle(table, who, table.figures[who].square, goal, Weapon.PLASMA)
    heading = heading_to(start, goal)
    while is_open_step(table, end, heading) and apart(start, end) < table.rules.shooting_range:
        end += step_of(heading)
    return [place(start), place(end)]


def _splash(table: Table, centre: int) -> list[list[int]]:
    reached = (h for h in range(HEADINGS) if h == STILL or is_open_step(table, centre, h))
    return [place(centre + step_of(heading)) for heading in reached]


def _roll(handful: int, faces: int) -> Details:
    return {"dice": written(handful), "faces": faces_of(handful, faces)}
