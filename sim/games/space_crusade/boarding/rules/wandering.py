"""How an open battle plays the aliens: figures that shoot and hide, and blips that wander."""

from sim.engine.streams import below
from sim.kit.events import log

from ...kinds import Kind
from . import cards
from .chart import HEADINGS, STILL, WALL, board_at, has, step_of
from .events import Event
from .figures import is_dock, put
from .looking import look_around
from .movement import push_open, react, shut_doors_between
from .priority import TOO_FAR, steps_to_marines
from .sight import is_seen
from .state import NOBODY, Figure, GameState, Table
from .tactics import advance_firing, approach, charge, hide, take_aim, volley

CHARGERS = 1 << Kind.ANDROID | 1 << Kind.GENESTEALER


def act_alone(game: GameState, who: int) -> None:
    table, alien = game.table, game.table.figures[who]
    has_sight = is_seen(table, alien.square, alien.width)
    if not has_sight and not table.rules.open_battle.approach_attacks:
        approach(game, who)
    elif has(CHARGERS, alien.kind) or alien.event == cards.FRENZY:
        charge(game, who)
    elif alien.kind == Kind.DREADNOUGHT:
        advance_firing(game, who)
    elif not has_sight or not volley(game, who, NOBODY):
        take_aim(game, who)
    elif alien.life:
        hide(game, who)


def _d10(game: GameState) -> int:
    return 1 + below(game.streams.waking, 10)


def _scatter_die(game: GameState) -> int:
    heading = below(game.streams.waking, HEADINGS - 1)
    return heading + (heading >= STILL)


def _is_idle_in(table: Table, blip: Figure, board: int) -> bool:
    return board_at(table.chart, blip.square) == board and not blip.acted and not blip.entering


def wander(game: GameState) -> None:
    table = game.table
    for place in range(table.blips.count):
        table.figures[table.blips.members[place]].acted = False
    for board in range(table.chart.boards):
        blips = 0
        for place in range(table.blips.count):
            blips += _is_idle_in(table, table.figures[table.blips.members[place]], board)
        if blips > table.rules.open_battle.crowd:
            _move_crowd(game, board)
        elif blips:
            _move_nearest(game, board, _d10(game))


def _move_nearest(game: GameState, board: int, blips: int) -> None:
    """So many, from the nearest to the marines. A move that stays in its room is ignored."""
    table = game.table
    for _ in range(blips):
        best, least = NOBODY, TOO_FAR + 1
        for place in range(table.blips.count):
            blip = table.figures[table.blips.members[place]]
            if _is_idle_in(table, blip, board) and steps_to_marines(table, blip.square) < least:
                best, least = table.blips.members[place], steps_to_marines(table, blip.square)
        if best == NOBODY:
            return
        blip, heading = table.figures[best], _scatter_die(game)
        blip.acted = True
        area = table.chart.area_of[blip.square]
        stays = table.chart.area_of[_scatter_end(table, blip.square, heading)] == area
        if table.chart.is_corridor[area] or not stays:
            _scatter(game, best, heading)


def _move_crowd(game: GameState, board: int) -> None:
    """A crowded sector rolls once for each area, and its blips go only if that is onward."""
    table, place, rolled = game.table, 0, 0
    while place < table.blips.count:
        who = table.blips.members[place]
        blip, place = table.figures[who], place + 1
        if not _is_idle_in(table, blip, board):
            continue
        area, blip.acted = table.chart.area_of[blip.square], True
        if not has(rolled, area):
            game.scratch[area], rolled = _scatter_die(game), rolled | 1 << area
        end = _scatter_end(table, blip.square, game.scratch[area])
        if steps_to_marines(table, end) < steps_to_marines(table, blip.square):
            _scatter(game, who, game.scratch[area])
            place = 0  # any that were revealed have left the list


def enter(game: GameState) -> None:
    """D10 of the reinforcements that were placed on earlier turns scatter from their entries."""
    table, place = game.table, 0
    blips = _d10(game)
    while blips and place < table.blips.count:
        who = table.blips.members[place]
        place += 1
        if table.figures[who].entering:
            table.figures[who].entering = False
            _scatter(game, who, _scatter_die(game))
            blips, place = blips - 1, 0


def _can_step(table: Table, square: int, heading: int) -> bool:
    onward = square + step_of(heading)
    if table.chart.crossing[square * HEADINGS + heading] & WALL or is_dock(table, onward):
        return False
    return table.occupant[onward] == NOBODY or not table.figures[table.occupant[onward]].aboard


def _scatter_end(table: Table, square: int, heading: int) -> int:
    """The last free square in a straight line."""
    end = square
    for _ in range(table.rules.open_battle.blip_move):
        if not _can_step(table, square, heading):
            break
        square += step_of(heading)
        end = square if table.occupant[square] == NOBODY else end
    return end


def _scatter(game: GameState, who: int, heading: int) -> None:
    """It stops when it is seen, and what it turns out to be draws overwatch."""
    table, blip = game.table, game.table.figures[who]
    square, end, steps = blip.square, _scatter_end(table, blip.square, heading), 0
    game.result.alien_actions += square != end
    while square != end and blip.is_blip and blip.square >= 0:
        doors = shut_doors_between(table, square, square + step_of(heading), 1)
        if doors:
            push_open(game, who, doors)
            continue
        square, steps = square + step_of(heading), steps + 1
        if table.occupant[square] == NOBODY:
            put(table, who, square)
            log(game, Event.STEP, who, square)
            if is_seen(table, square, 1):
                look_around(game)
                if table.occupant[square] != NOBODY and game.aliens.watchers:
                    react(game, table.occupant[square], steps)
                return
