"""The enemy turn: who goes when."""

from sim.core.compiling import kernel
from sim.games.star_crashers.rules.blips import ambush, leviathan, mines
from sim.games.star_crashers.rules.events import Event, log
from sim.games.star_crashers.rules.pieces import Role
from sim.games.star_crashers.rules.state import Game

ORDER = (Role.LEVIATHAN.value, Role.PIRATE.value, Role.MINES.value)


@kernel
def enemy_turn(game: Game) -> None:
    table = game.table
    log(game, Event.ENEMY_TURN)
    for role in ORDER:
        for index in range(table.starting_ships, table.ship_count):
            enemy = table.ships[index]
            if enemy.role != role or not enemy.in_play:
                continue
            if role == Role.LEVIATHAN:
                leviathan.take_turn(game, enemy)
            elif role == Role.PIRATE:
                ambush.take_turn(game, enemy)
            else:
                mines.take_turn(game, enemy)
