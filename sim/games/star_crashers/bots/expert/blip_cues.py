"""The cues of the blip that an action is about: the way there, its worth, and who else is near."""

from sim.engine.geometry import Point, at, distance, in_sight
from sim.kit.bots.network import flag, note

from ...rules.action import Verb
from ...rules.blips.wrecks import can_activate
from ...rules.pieces import NOBODY, Blip, Encounter, Ship, Status, is_hostile
from ...rules.queries import same_team
from ...rules.ranges import full_move
from ...rules.state import ADJACENT, Scans, Table
from ..appraisal import prospect_of
from ..chart import closeness, in_sticks, up_to
from ..decision import Option
from ..errands import sticks_from_home
from ..mind import Mind
from .cues import OWN_BLIP, SEEN, Cue


def describe_blip(
    table: Table, scans: Scans, mind: Mind, option: Option, start: Point, moves: float
) -> None:
    """The ship sets out from `start`, with so many moves left in this turn."""
    cues, ship, blip = mind.decision.cues, table.ships[option.ship], table.blips[option.blip]
    noted, per_move = mind.notes[blip.id], 1.0 / full_move(table.rules, ship)
    away = (distance(start, blip) - ADJACENT) * per_move
    spare = moves - 1.0 - int(away)
    note(cues, Cue.SCORE.value, 0.2 * noted.score)
    note(cues, Cue.SCORE_GAP.value, up_to(0.3 * (mind.best_score - noted.score), 3.0))
    flag(cues, Cue.ADJACENT.value, away <= 0.0)
    note(cues, Cue.IN_ONE.value + int(up_to(away, 3.5)), 1.0)
    flag(cues, Cue.BLOCKED.value, away <= 2.0 and not in_sight(table.space, start, at(blip)))
    note(cues, Cue.AWAY.value, 0.5 * away)
    note(cues, Cue.SPARE.value, up_to(spare + 1.0, 3.0))
    note(cues, Cue.MARKERS.value, 1.0 * blip.markers)
    note(cues, Cue.CLAIMS.value, 1.0 * noted.claims)
    note(cues, Cue.DENSITY.value, 0.3 * mind.chart.density[noted.row])
    note(cues, Cue.FAR_FROM_HOME.value, 0.3 * sticks_from_home(table, at(blip)))
    if blip.status == Status.FACE_DOWN:
        flips = option.verb == Verb.FLIP
        flag(cues, Cue.FLIPS_WITH_SPARE.value, flips and spare > 0.0)
        flag(cues, Cue.FLIPS_WITH_LAST.value, flips and spare == 0.0 and away <= 1.0)
        if scans.types[blip.id] != NOBODY:
            note(cues, SEEN + mind.sorts[scans.types[blip.id]], 1.0)
    elif blip.status == Status.OPEN:
        describe_work(table, mind, ship, blip, spare, away <= 0.0)
    describe_company(mind, noted.row, per_move)


def describe_work(
    table: Table, mind: Mind, ship: Ship, blip: Blip, spare: float, is_there: bool
) -> None:
    cues, prospect = mind.decision.cues, prospect_of(table, mind, ship, blip)
    fights = blip.ship != NOBODY and is_hostile(table.ships[blip.ship])
    tries = up_to(spare + (fights or is_there), 2.0)
    note(cues, Cue.WORK_CHANCE.value, 2.0 * prospect.chance)
    note(cues, Cue.WORK_CREDITS.value, 0.5 * prospect.credits)
    note(cues, Cue.WORK_NOW.value, tries * prospect.chance * prospect.credits)
    if blip.encounter >= Encounter.BLANK:
        note(cues, OWN_BLIP + blip.type, 1.0)
    if fights:
        enemy = table.ships[blip.ship]
        note(cues, Cue.ENEMY_HULL.value, 0.5 * (enemy.hull - enemy.damage))
        note(cues, Cue.ENEMY_DICE.value, 0.5 * enemy.dice)
        note(cues, Cue.ENEMY_LOOT.value, 1.0 * enemy.loot)
    elif blip.ship != NOBODY:
        piece = table.ships[blip.ship]
        note(cues, Cue.PIECE_DAMAGE.value, 0.5 * piece.damage)
        note(cues, Cue.PIECE_DICE.value, 0.5 * piece.dice)
        flag(cues, Cue.PIECE_READY.value, can_activate(piece))
    elif blip.encounter == Encounter.BLACK_HOLE or blip.encounter == Encounter.RAYSTORM:
        describe_trapped(table, mind, blip)


def describe_trapped(table: Table, mind: Mind, trap: Blip) -> None:
    own = rivals = 0.0
    for index in range(table.ship_count):
        ship = table.ships[index]
        if ship.trap == trap.id and ship.seat != NOBODY:
            is_own = same_team(table, table.now.seat, ship.seat)
            own, rivals = own + is_own, rivals + (not is_own)
    note(mind.decision.cues, Cue.OWN_INSIDE.value, own)
    note(mind.decision.cues, Cue.RIVALS_INSIDE.value, rivals)


def describe_company(mind: Mind, row: int, per_move: float) -> None:
    cues, outlook, chart = mind.decision.cues, mind.decision.outlook, mind.chart
    rivals, waiting, finished = outlook.rivals, outlook.waiting, outlook.finished
    note(cues, Cue.RIVAL_NEAR.value, closeness(chart.rival_sticks[row]))
    flag(cues, Cue.RIVAL_ADJACENT.value, chart.rival_sticks[row] <= 0.0)
    flag(cues, Cue.RIVAL_IN_ONE.value, rivals.in_one[row] > 0.0)
    flag(cues, Cue.RIVAL_IN_TWO.value, rivals.in_two[row] > 0.0)
    note(cues, Cue.RIVALS_IN_ONE.value, 0.5 * rivals.in_one[row])
    note(cues, Cue.RIVALS_IN_TWO.value, 0.3 * rivals.in_two[row])
    note(cues, Cue.RIVALS_ATTENTION.value, rivals.attention[row])
    note(cues, Cue.RIVALS_GUNS.value, 0.3 * rivals.guns[row])
    note(cues, Cue.RIVALS_TOOLS.value, rivals.tools[row])
    note(cues, Cue.WAITING_NEAR.value, closeness(in_sticks(chart.waiting[row], per_move)))
    note(cues, Cue.WAITING_IN_ONE.value, waiting.in_one[row])
    note(cues, Cue.WAITING_IN_TWO.value, 0.5 * waiting.in_two[row])
    note(cues, Cue.WAITING_ATTENTION.value, waiting.attention[row])
    note(cues, Cue.WAITING_GUNS.value, 0.3 * waiting.guns[row])
    note(cues, Cue.WAITING_TOOLS.value, waiting.tools[row])
    note(cues, Cue.FINISHED_IN_ONE.value, finished.in_one[row])
    note(cues, Cue.FINISHED_IN_TWO.value, 0.5 * finished.in_two[row])
    note(cues, Cue.FINISHED_ATTENTION.value, finished.attention[row])
