"""The cues of a ship that might act next: what it is, and what lies nearest to it."""

from sim.engine.geometry import at
from sim.kit.bots.network import flag, note

from ...rules.pieces import NOBODY, Ship, is_crippled
from ...rules.ranges import adjacent, full_move
from ...rules.state import Table
from ..appraisal import prospect_of
from ..chart import NO_SHIP, closeness, in_sticks, lesser, squared_to, up_to
from ..mind import Mind
from .cues import Cue
from .outlook import reach_squared
from .situation import describe_ship


def describe_next_ship(table: Table, mind: Mind, ship: Ship, place: int) -> None:
    cues, outlook, chart = mind.decision.cues, mind.decision.outlook, mind.chart
    flag(cues, Cue.FIRST_IN_LINE.value, place == 0)
    note(cues, Cue.PLACE_IN_LINE.value, 0.25 * place)
    flag(cues, Cue.NEXT_MENDS_FRIEND.value, mind.damaged_ships > 0 and could_mend(table, ship))
    describe_ship(table, mind, cues, ship)
    move = full_move(table.rules, ship)
    hidden, opened, to_hidden, to_open, in_one = NOBODY, NOBODY, NO_SHIP, NO_SHIP, 0
    for row in range(chart.live_count):
        squared = squared_to(chart, row, at(ship))
        in_one += outlook.hidden[row] * (squared <= reach_squared(move))
        if_hidden = squared + NO_SHIP * (1 - outlook.hidden[row])
        if_open = squared + NO_SHIP * (1 - outlook.open[row])
        hidden, to_hidden = row if if_hidden < to_hidden else hidden, lesser(to_hidden, if_hidden)
        opened, to_open = row if if_open < to_open else opened, lesser(to_open, if_open)
    note(cues, Cue.NEXT_HIDDEN_COUNT.value, 0.5 * in_one)
    if hidden != NOBODY:
        describe_nearest_hidden(mind, hidden, in_sticks(to_hidden, 1.0 / move))
    if to_open <= reach_squared(2 * move):
        describe_nearest_open(table, mind, ship, opened, in_sticks(to_open, 1.0 / move))


def describe_nearest_hidden(mind: Mind, row: int, moves: float) -> None:
    """The ship is among those that are waiting, but is no help to itself."""
    cues, waiting = mind.decision.cues, mind.decision.outlook.waiting
    in_one, in_two = moves <= 1.0, moves <= 2.0
    flag(cues, Cue.NEXT_HIDDEN_IN_ONE.value, in_one)
    flag(cues, Cue.NEXT_HIDDEN_IN_TWO.value, in_two)
    note(cues, Cue.NEXT_HIDDEN_NEAR.value, closeness(moves))
    note(cues, Cue.NEXT_HIDDEN_HELP_IN_ONE.value, up_to(waiting.in_one[row] - in_one, 2.0))
    note(cues, Cue.NEXT_HIDDEN_HELP_IN_TWO.value, 0.5 * up_to(waiting.in_two[row] - in_two, 4.0))
    note(cues, Cue.NEXT_HIDDEN_GUNS.value, 0.25 * waiting.guns[row])
    note(cues, Cue.NEXT_HIDDEN_TOOLS.value, waiting.tools[row])


def describe_nearest_open(table: Table, mind: Mind, ship: Ship, row: int, moves: float) -> None:
    cues, waiting = mind.decision.cues, mind.decision.outlook.waiting
    blip, in_one = table.blips[mind.chart.blip[row]], moves <= 1.0
    prospect = prospect_of(table, mind, ship, blip)
    flag(cues, Cue.NEXT_OPEN_ADJACENT.value, moves <= 0.0)
    flag(cues, Cue.NEXT_OPEN_IN_ONE.value, in_one)
    note(cues, Cue.NEXT_OPEN_IN_TWO.value, 1.0)
    flag(cues, Cue.NEXT_OPEN_HAS_PIECE.value, blip.ship != NOBODY)
    note(cues, Cue.NEXT_OPEN_CHANCE.value, 2.0 * prospect.chance)
    note(cues, Cue.NEXT_OPEN_CREDITS.value, 0.5 * prospect.credits)
    note(cues, Cue.NEXT_OPEN_HELP.value, up_to(waiting.in_one[row] - in_one, 2.0))


def could_mend(table: Table, ship: Ship) -> bool:
    """A crippled friend beside it, which would then have all of its actions."""
    player = table.players[ship.seat]
    for index in range(player.ship_count):
        friend = table.ships[player.ships[index]]
        waits = is_crippled(friend) and not friend.finished
        if waits and friend.id != ship.id and adjacent(ship, friend):
            return True
    return False
