"""The cues of a situation: the state of the game, and the ship that is to act."""

from sim.engine.geometry import Point, at
from sim.kit.bots.network import Cues, flag, note

from ...rules.dice import gun_dice, ram_dice, shot_defence_dice
from ...rules.pieces import A_STICK, NOBODY, Ship, is_crippled
from ...rules.queries import actions_left, has_ram_left, station_needs_work
from ...rules.state import Table
from ..chart import FAR, closeness, pull, up_to
from ..errands import sticks_from_home
from ..mind import Mind, Sort
from ..worth import escape_chance, repair_chance
from .cues import HAS_EFFECT, Cue
from .outlook import reach_squared


def describe_situation(table: Table, mind: Mind) -> None:
    decision = mind.decision
    cues, outlook = decision.situation, decision.outlook
    cues.count = 0
    describe_game(table, mind, cues)
    note(cues, Cue.ENEMIES.value, 0.5 * outlook.enemies)
    note(cues, Cue.RIVALS.value, 0.2 * outlook.rivals.ships)
    note(cues, Cue.WAITING.value, 0.25 * outlook.waiting.ships)
    note(cues, Cue.FINISHED.value, 0.25 * outlook.finished.ships)
    flag(cues, Cue.ORDERING.value, decision.is_order)
    if not decision.is_order:
        ship = table.ships[decision.options[0].ship]
        describe_ship(table, mind, cues, ship)
        note(cues, Cue.NEAR_HOME.value, closeness(sticks_from_home(table, at(ship))))
        note(cues, Cue.THREATENED.value, threat_at(table, mind, at(ship)))


def describe_game(table: Table, mind: Mind, cues: Cues) -> None:
    players, round_number, to_come = table.rules.players, table.now.round_number, 0
    for seat in range(players):
        to_come += table.players[seat].turn_opened < round_number
    note(cues, Cue.ROUND.value, up_to(0.125 * round_number, 2.0))
    note(cues, Cue.PLAYERS.value, players - 2.0)
    note(cues, Cue.RIVALS_TO_COME.value, 1.0 * to_come)
    note(cues, Cue.HIDDEN.value, up_to(0.2 * table.hidden_count / players, 2.0))
    note(cues, Cue.FEW_HIDDEN.value, up_to(1.0 - 0.2 * table.hidden_count, 1.0))
    flag(cues, Cue.NONE_HIDDEN.value, table.hidden_count == 0)
    note(cues, Cue.OPEN.value, 0.25 * (table.live_count - table.hidden_count))
    note(cues, Cue.ENEMY_ODDS.value, 3.0 * mind.deck_odds[Sort.ENEMY.value])
    note(cues, Cue.TRAP_ODDS.value, 3.0 * mind.deck_odds[Sort.TRAP.value])
    note(cues, Cue.SALVAGE_ODDS.value, 3.0 * mind.deck_odds[Sort.SALVAGE.value])
    flag(cues, Cue.STATION_NEEDS_WORK.value, station_needs_work(table))


def describe_ship(table: Table, mind: Mind, cues: Cues, ship: Ship) -> None:
    """By its figures, never its name, so that a designer's own ship is understood too."""
    flag(cues, Cue.LAST_ACTION.value, actions_left(ship) <= 1)
    flag(cues, Cue.MANY_ACTIONS.value, actions_left(ship) > 2)
    note(cues, Cue.STURDY.value, 0.5 * max(0, ship.hull - ship.damage - 1))
    note(cues, Cue.DAMAGE.value, 1.0 * ship.damage)
    flag(cues, Cue.CRIPPLED.value, is_crippled(ship))
    flag(cues, Cue.TRAPPED.value, ship.trap != NOBODY)
    flag(cues, Cue.CARRIED.value, ship.carrier != NOBODY)
    note(cues, Cue.GUNS.value, 0.5 * gun_dice(table.rules, ship))
    note(cues, Cue.SHIELDS.value, 0.5 * (shot_defence_dice(ship) - 1))
    note(cues, Cue.RAMMING.value, 0.5 * ram_dice(table.rules, ship) * has_ram_left(ship))
    note(cues, Cue.REPAIRING.value, 2.0 * repair_chance(mind, ship))
    note(cues, Cue.ESCAPING.value, 3.0 * escape_chance(mind, ship))
    flag(cues, Cue.SCANS.value, ship.scans)
    flag(cues, Cue.BERTHS.value, ship.berths > ship.cargo)
    note(cues, Cue.CARGO.value, 1.0 * ship.cargo)
    note(cues, Cue.EMISSARIES.value, 1.0 * ship.emissaries)
    flag(cues, Cue.HULK.value, ship.hulk != NOBODY)
    note(cues, Cue.SPEED.value, (ship.speed - A_STICK) * (1.0 / A_STICK))
    for index in range(table.rules.effect_count if ship.abilities != 0 else 0):
        flag(cues, HAS_EFFECT + index, (ship.abilities >> index) & 1 == 1)


def threat_at(table: Table, mind: Mind, spot: Point) -> float:
    """The enemies round about, the nearer counting for more."""
    outlook, threat = mind.decision.outlook, 0.0
    for index in range(outlook.enemies):
        fading = 1.0 / reach_squared(FAR * table.rules.stick)
        near = pull(mind.chart, outlook.enemy_rows[index], spot, fading)
        threat += near * near
    return threat
