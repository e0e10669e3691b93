"""The table and what is on it, as plain data. `hides` is all that the players cannot see."""

from collections.abc import Sequence

from sim.kit.journal import Details

from ..kinds import Weapon, word
from ..profiles import Profile
from .rules.chart import NOWHERE, column_of, has, row_of
from .rules.figures import armour_of, gun_of, guns_of, weapon_of
from .rules.rulebook import EQUIPMENT_BLIP, NOTHING
from .rules.state import ALIENS, Figure, GameState, Table

TOKENS = {NOTHING: "dummy", EQUIPMENT_BLIP: "equipment"}
"""What a blip may be, other than an alien."""


def place(square: int) -> list[int]:
    return [column_of(square), row_of(square)]


class Snapshots:
    def __init__(self, profiles: Sequence[Profile]) -> None:
        self._profiles = profiles
        self._last: dict[int, Details] = {}

    def table(self, game: GameState) -> Details:
        table = game.table
        rosters = table.marines, table.aliens, table.blips
        every = (who for roster in rosters for who in roster.members[: roster.count])
        doors = range(table.chart.doors)
        return {
            "figures": [self.figure(game, who) for who in every],
            "cards": [
                self.card(game, n) for n in range(table.card_count) if table.cards[n].face_down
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

    def figure(self, game: GameState, who: int) -> Details:
        """An unchanged one is the same object, or a campaign's log would fill the memory."""
        figure, under = game.table.figures[who], game.secrets.under[who]
        details = {
            "id": who,
            "name": None if figure.kind == NOTHING else self._profiles[figure.kind].name,
            "is_blip": figure.is_blip,
            "seat": None if figure.seat == ALIENS else figure.seat,
            "square": None if figure.square == NOWHERE else place(figure.square),
            "width": figure.width,
            "life": figure.life,
            "points": figure.points,
            "watching": None if figure.watching == NOTHING else figure.watching,
        }
        if figure.is_blip:
            hides = TOKENS.get(under) or self._profiles[under].name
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

    def card(self, game: GameState, number: int) -> Details:
        card, face, rules = game.table.cards[number], game.secrets.faces[number], game.table.rules
        allowed = rules.reinforcing if card.is_reinforcement else rules.allowed
        kinds = [k for k in face.kinds[: face.count] if k != NOTHING and has(allowed, k)]
        return {
            "id": number,
            "area": card.area,
            "blips": card.blips,
            "is_known": card.is_known,
            "hides": [self._profiles[kind].name for kind in kinds],
        }
