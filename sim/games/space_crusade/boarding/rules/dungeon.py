"""The random dungeon. A tile is drawn when a marine opens a door that leads to none."""

from sim.engine.streams import below
from sim.kit.events import log

from .blip_cards import lay_dealt
from .chance import is_chosen
from .chart import NO_AREA, NOWHERE, bit_of, has, least_steps, row_of
from .events import Event
from .harm import PRIMARY, achieve
from .rulebook import NOTHING
from .state import NOBODY, TILES, GameState, Table

LAST_TILES, MOST_EXITS = 5, 3


def begin_dungeon(game: GameState) -> None:
    table, maze, entrance = game.table, game.table.maze, game.table.chart.areas
    for door in range(table.chart.doors):
        _toggle_doorway(table, door)
    for tile in range(TILES):
        maze.way[tile * TILES + tile] = NOWHERE
    maze.way[entrance * TILES + entrance] = table.chart.centre[entrance]
    maze.laid, maze.tiles[0], maze.exits = 1, entrance, 0
    game.secrets.quest_tile = table.rules.solo.dungeon_tiles - below(game.streams.deal, LAST_TILES)
    _add_exits(game, entrance, 1 + below(game.streams.deal, MOST_EXITS))


def _toggle_doorway(table: Table, door: int) -> None:
    """Between a wall and a door."""
    square = table.chart.door_square[door]
    row, bit = row_of(square), bit_of(square)
    table.sealed, table.reach.figure = table.sealed ^ 1 << door, NOBODY
    table.blocks[row] ^= bit
    if table.chart.door_across[door] == 1:
        table.east[row] ^= bit
        table.east[row + 1] ^= bit
    else:
        table.south[row] ^= 3 * bit


def is_laid(table: Table, square: int) -> bool:
    area = table.chart.area_of[square]
    return table.maze.way[area * TILES + area] != NOWHERE


def near_side(table: Table, door: int) -> int:
    """Of an exit: a square on the side that has its tile."""
    square = table.chart.door_square[door]
    return square if is_laid(table, square) else square + table.chart.door_across[door]


def _far_side(table: Table, door: int) -> int:
    chart = table.chart
    return 2 * chart.door_square[door] + chart.door_across[door] - near_side(table, door)


def _add_exits(game: GameState, tile: int, exits: int) -> None:
    table = game.table
    for _ in range(exits):
        chosen, met = NOTHING, 0
        for door in range(table.chart.doors):
            is_wall = has(table.chart.doors_of[tile] & ~table.maze.exits, door)
            if is_wall and not is_laid(table, _far_side(table, door)):
                met += 1
                chosen = door if is_chosen(game.streams.deal, met) else chosen
        if met:
            table.maze.exits |= 1 << chosen


def lay_tile(game: GameState, door: int) -> None:
    """Other doors into its place are walled up. A dungeon with no exit left gains a hidden one."""
    table, maze = game.table, game.table.maze
    near, far = near_side(table, door), _far_side(table, door)
    tile = table.chart.area_of[far]
    _toggle_doorway(table, door)
    _join(table, near, far)
    maze.exits &= ~table.chart.doors_of[tile]
    lay_dealt(game, maze.laid - 1, tile)
    if maze.laid == game.secrets.quest_tile:
        maze.quest_room = tile
    maze.tiles[maze.laid] = tile
    maze.laid += 1
    if maze.laid > table.rules.solo.dungeon_tiles:
        maze.exits = 0
    else:
        _add_exits(game, tile, 1 + below(game.streams.deal, MOST_EXITS))
        for number in range(maze.laid - 1, -1, -1):
            _add_exits(game, maze.tiles[number], 1 * (maze.exits == 0))
    game.result.boards_scanned += 1
    log(game, Event.TILE, tile)


def _join(table: Table, near: int, far: int) -> None:
    maze, parent, tile = table.maze, table.chart.area_of[near], table.chart.area_of[far]
    maze.way[tile * TILES + tile] = far
    for number in range(maze.laid):
        other = maze.tiles[number]
        way, span = near, 1
        if other != parent:
            way = maze.way[other * TILES + parent]
            through = least_steps(table.chart, maze.way[parent * TILES + other], near)
            span += maze.span[other * TILES + parent] + through
        maze.way[other * TILES + tile], maze.way[tile * TILES + other] = way, far
        maze.span[other * TILES + tile] = maze.span[tile * TILES + other] = span


def check_quest(game: GameState) -> None:
    """It is done when a marine stands in the quest room, and no alien does."""
    table, room = game.table, game.table.maze.quest_room
    if room == NO_AREA or table.primary_done:
        return
    for place in range(table.aliens.count):
        if table.chart.area_of[table.figures[table.aliens.members[place]].square] == room:
            return
    for place in range(table.marines.count):
        marine = table.figures[table.marines.members[place]]
        if table.chart.area_of[marine.square] == room and not table.primary_done:
            achieve(game, marine.seat, PRIMARY)
