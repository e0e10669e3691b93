"""Salvage: a repair roll that pays for each success. In Hostile Takeover it is ammunition too."""

from sim.engine import rolls
from sim.engine.rolls import Contest
from sim.kit.events import log

from ..events import Event
from ..ledger import pay_of, resolve
from ..luck import Happening, work_at
from ..pieces import Blip, Role, Ship
from ..repair import repair_roll
from ..state import GameState, Table


def salvage(game: GameState, ship: Ship, blip: Blip) -> None:
    found = repair_roll(game, ship, work_at(game, blip, Happening.SALVAGE + 0))
    if found > 0:
        resolve(game, blip, ship, found * pay_of(game, blip))
        if game.table.rules.salvaged_ammunition:
            game.table.players[ship.seat].ammunition += 1
            log(game, Event.SALVAGED_AMMUNITION, ship.seat)


def ammunition_for(table: Table, ship: Ship, target: Ship) -> int:
    """The extra dice that the ship may spend on this target: only ever on the held station."""
    return table.players[ship.seat].ammunition if target.role == Role.HELD_STATION else 0


def spend_ammunition(game: GameState, ship: Ship, contest: Contest, offered: int) -> Contest:
    """Add dice one by one, for as long as the attack has not won and still could."""
    reading, (attack, defence, lead) = game.table.rules.dice, contest
    if offered <= 0:
        return contest
    sides = game.table.rules.die_sides
    to_beat, best = rolls.score(defence, reading, sides), rolls.one_die(sides, sides)
    room = rolls.largest_pool(sides) - rolls.at_least(attack, 1, sides)
    for left in range(min(offered, room), 0, -1):
        if lead > 0 or rolls.score(attack + left * best, reading, sides) <= to_beat:
            break
        face = rolls.die(game.ship_dice[ship.id], sides)
        game.table.players[ship.seat].ammunition -= 1
        attack += rolls.one_die(face, sides)
        lead = rolls.score(attack, reading, sides) - to_beat
        log(game, Event.AMMUNITION, ship, face, lead)
    return Contest(attack, defence, lead)
