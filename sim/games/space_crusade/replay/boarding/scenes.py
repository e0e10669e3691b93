"""What table.js draws: for each line of the log, what has changed and what to point out."""

from typing import Any

from ...boarding.plans import ROOM
from .battle import Battle, Card, Figure, room_label
from .cards import title
from .phrases import card_name, tallied

Scene = dict[str, Any]
LOOKS = ("like", "seat", "width", "guns", "hides", "is_known")


class SceneRecorder:
    """The scenes so far, each as what differs from the last, so that a page stays small.

    The table is one flat mapping, in which a change to None takes a key away. A figure in it is
    its place in the cast, its column, row and life, and any heading that it watches.
    """

    def __init__(self) -> None:
        self._steps: list[Scene] = []
        self._cast: list[Scene] = []
        self._parts: dict[str, int] = {}
        self._seen: Scene = {}

    def record(self, battle: Battle) -> None:
        now = self._table(battle)
        changes = {key: value for key, value in now.items() if self._seen.get(key) != value}
        changes |= {key: None for key in self._seen if key not in now}
        self._seen = now
        scene = {"set": changes} | _pointed_out(battle)
        self._steps.append({key: value for key, value in scene.items() if value})

    def for_page(self, battle: Battle) -> Scene:
        set_up = battle.set_up
        areas = [
            area
            | {"label": room_label(n) if area["kind"] == ROOM and not battle.is_dungeon else ""}
            for n, area in enumerate(set_up["areas"])
        ]
        return {
            "areas": areas,
            "doors": set_up["doors"],
            "isDungeon": battle.is_dungeon,
            "squads": [squad["chapter"] for squad in set_up["squads"]],
            "cast": self._cast,
            "steps": self._steps,
        }

    def _table(self, battle: Battle) -> Scene:
        table, event = battle.table, battle.event
        drawn = title(event["event_card"]) if event["event"] == "draw" else self._seen.get("drawn")
        things = {
            **{_key(figure): self._figure(battle, figure) for figure in table["figures"]},
            **{f"c{card['id']}": _card(card) for card in table["cards"]},
            **{f"d{door}": "open" for door in table["open_doors"]},
            **{f"d{door}": "wall" for door in table["walled_doors"]},
            **{f"b{board}": True for board in table["scanned"]},
            **{f"t{area}": number for number, area in enumerate(table["tiles"])},
            "quest": table["quest_room"],
            "deck": battle.set_up["table"]["events_left"],
            "left": table["events_left"],
            "drawn": drawn if event["round"] else None,
        }
        return {key: value for key, value in things.items() if value is not None}

    def _figure(self, battle: Battle, figure: Figure) -> list[int]:
        part = {key: figure[key] for key in LOOKS if key in figure}
        part |= {"name": battle.label(figure), "number": battle.number(figure)}
        number = self._parts.setdefault(str(part), len(self._cast))
        if number == len(self._cast):
            self._cast.append(part)
        watching = [] if figure["watching"] is None else [figure["watching"]]
        return [number, *figure["square"], figure["life"], *watching]


def _key(figure: Figure) -> str:
    return f"f{figure['id']}"


def _card(card: Card) -> list[object]:
    return [card["area"], card["blips"], card["is_known"], card_name(card), tallied(card["hides"])]


def _pointed_out(battle: Battle) -> Scene:
    event, kind = battle.event, battle.event["event"]
    scene = {key: event.get(key) for key in ("path", "splash", "line")}
    scene |= {"who": event.get("figure") and _key(event["figure"])}
    scene |= {"at": event.get("target") and _key(event["target"])}
    if kind == "shoot":
        scene |= {"gun": event["gun"], "aim": event["square"]}
    if kind in ("melee", "wound", "kill", "stranded"):
        scene["blow"] = kind
    if event.get("card"):
        scene["areas"] = [event["card"]["area"]]
    return scene
