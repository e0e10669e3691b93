"""What table.js draws: for each line of the log, what has changed and what to point out."""

from typing import Any

from .beats import Beat
from .board import Board, Counter, Piece, Spot

Scene = dict[str, Any]
ATTACKS = ("shot", "ram", "boarding")


class SceneRecorder:
    """The scenes so far, each as what differs from the last, so that a page stays small."""

    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        self._seen: dict[tuple[str, int], Scene] = {}
        self._obstacles: object = None

    def record(self, beat: Beat) -> None:
        board = beat.board
        scene = _pointed_out(beat) | {
            "pieces": [_piece(p) for p in board.pieces.values() if self._changed("piece", p)],
            "blips": [_blip(b) for b in board.blips.values() if self._changed("blip", b)],
        }
        if board.obstacles != self._obstacles:
            self._obstacles = board.obstacles
            scene["obstacles"] = [_rounded(obstacle) for obstacle in board.obstacles]
        self.scenes.append({key: value for key, value in scene.items() if value not in ([], None)})

    def for_page(self, board: Board) -> Scene:
        sizes = {key: board.options[key] for key in ("table_length", "table_width", "stick")}
        return sizes | {"station": board.station.id, "steps": self.scenes}

    def _changed(self, what: str, thing: Piece | Counter) -> bool:
        if self._seen.get((what, thing.id)) == vars(thing):
            return False
        self._seen[what, thing.id] = dict(vars(thing))
        return True


def _pointed_out(beat: Beat) -> Scene:
    event = beat.event
    scene = {"ship": event.get("ship"), "blip": event.get("blip")}
    if event["event"] in ATTACKS:
        scene["attack"] = {"target": event["target"], "won": event["result"]["lead"] > 0}
    return scene | {"path": [_rounded(at) for at in beat.path], "jump": event["event"] == "place"}


def _piece(piece: Piece) -> Scene:
    return vars(piece) | {"at": _rounded(piece.at)}


def _blip(blip: Counter) -> Scene:
    return vars(blip) | {"at": _rounded(blip.at), "title": blip.title}


def _rounded(numbers: Spot) -> list[float]:
    return [round(number, 2) for number in numbers]
