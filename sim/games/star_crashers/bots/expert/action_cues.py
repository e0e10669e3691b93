"""The cues of an action: what it is, what it is done to, and where it leaves the ship."""

from sim.engine.geometry import Point, at, distance, towards, within
from sim.engine.kernels import separate_kernel
from sim.kit.bots.network import flag, knows, note

from ...rules.action import Verb, is_move, is_use
from ...rules.combat import has_backlash
from ...rules.dice import shot_dice
from ...rules.effect_records import MAX_EFFECTS
from ...rules.pieces import NOBODY, Role, Ship, is_crippled, is_hostile
from ...rules.queries import actions_left, is_friend
from ...rules.ranges import aim_at, full_move
from ...rules.repair import repairs_surely
from ...rules.state import ADJACENT, Scans, Table
from ..chart import NO_SHIP, squared_to
from ..decision import Option
from ..errands import sticks_from_home
from ..mind import Mind
from ..odds import ram_odds, shot_odds
from ..worth import boarding_odds, repair_chance
from .blip_cues import describe_blip
from .cues import EFFECT, ENCOUNTER, ROLE, VERB, Cue
from .outlook import ALL_FREE, reach_squared
from .situation import threat_at


@separate_kernel
def describe_action(table: Table, scans: Scans, mind: Mind, option: Option, place: int) -> None:
    cues, ship, verb = mind.decision.cues, table.ships[option.ship], option.verb
    note_kind(mind, option, VERB + verb)
    flag(cues, Cue.TACTICIANS.value, place == 0)
    flag(cues, Cue.TACTICIANS_BLIP.value, option.blip == mind.decision.options[0].blip)
    # An effect's worth is in credits, and a venture's in sticks.
    note(cues, Cue.WORTH.value, option.worth * (1.0 if is_use(verb) else 0.2))
    if is_use(verb):
        note_kind(mind, option, EFFECT + option.extra % MAX_EFFECTS)
    elif Verb.BOARD <= verb <= Verb.DROP_OFF or Verb.RAM <= verb <= Verb.LOOT:
        describe_target(table, mind, option, table.ships[option.target])
    start = Point(option.x, option.y) if verb == Verb.ESCAPE and option.blip != NOBODY else at(ship)
    goal, moves = goal_of(table, option, start), moves_left(ship, option)
    if option.blip != NOBODY:
        note_kind(mind, option, ENCOUNTER + table.blips[option.blip].encounter)
        describe_blip(table, scans, mind, option, start, moves)
    elif is_move(verb):
        flag(cues, Cue.GOES_HOME.value, sticks_from_home(table, goal) <= 0.0)
        note(cues, Cue.WAY.value, 0.5 * distance(ship, goal) / full_move(table.rules, ship))
    length = min(moves * full_move(table.rules, ship), distance(start, goal) - ADJACENT)
    end = towards(start, goal, length) if length > 0.0 else start
    describe_end(table, mind, ship, end, option.blip)


def note_kind(mind: Mind, option: Option, cue: int) -> None:
    """The network cannot judge a kind of action or target that it has never met."""
    note(mind.decision.cues, cue, 1.0)
    option.is_strange |= not knows(mind.style.network, cue)


def goal_of(table: Table, option: Option, start: Point) -> Point:
    """Where the ship will be making for."""
    verb = option.verb
    if option.blip != NOBODY and verb != Verb.SHOOT and verb != Verb.PASS:
        return at(table.blips[option.blip])
    if verb == Verb.MOVE or verb == Verb.APPROACH:
        return Point(option.x, option.y)
    if verb == Verb.SELL or verb == Verb.COLLECT:
        return at(table.ships[table.station if verb == Verb.SELL else option.target])
    return start


def moves_left(ship: Ship, option: Option) -> float:
    """Those that it can spend on the option's blip in this turn."""
    comes_first = option.verb == Verb.SCAN or option.verb == Verb.ESCAPE or is_mark(option)
    return 1.0 * (actions_left(ship) + (ship.move_left > 0.0) - comes_first)


def is_mark(option: Option) -> bool:
    return option.verb == Verb.PICK_UP and option.blip != option.heading


def describe_target(table: Table, mind: Mind, option: Option, target: Ship) -> None:
    cues, ship = mind.decision.cues, table.ships[option.ship]
    note_kind(mind, option, ROLE + target.role)
    chance, risk = odds_of(table, mind, option, target)
    note(cues, Cue.CHANCE.value, 2.0 * chance)
    note(cues, Cue.RISK.value, 2.0 * risk)
    if is_hostile(target):
        is_last = target.hull - target.damage == 1
        markers = 0 if target.blip == NOBODY else table.blips[target.blip].markers
        spoils = is_last * (target.prize + target.loot + markers)
        note(cues, Cue.PAY.value, chance * (target.bounty + spoils))
        note(cues, Cue.FINISHES.value, 2.0 * chance * is_last)
    elif target.id != ship.id and is_friend(table, ship, target):
        note(cues, Cue.FRIEND.value, 1.0)
        flag(cues, Cue.FRIEND_WAITS.value, not target.finished)
        flag(cues, Cue.FRIEND_CRIPPLED.value, is_crippled(target))
        note(cues, Cue.FRIEND_DICE.value, 0.5 * target.dice)


def odds_of(table: Table, mind: Mind, option: Option, target: Ship) -> tuple[float, float]:
    """That its roll succeeds, and that the ship is hurt by it."""
    ship, verb, tables = table.ships[option.ship], option.verb, mind.odds_tables
    if verb == Verb.SHOOT:
        odds = shot_odds(tables, ship, shot_dice(table, ship, aim_at(table, ship, target)), target)
        bites = target.role == Role.MINES and within(ship, target, table.rules.stick)
        return odds.win, odds.lose * bites
    if verb == Verb.RAM:
        odds = ram_odds(tables, table.rules, ship, target)
        return odds.win, odds.lose * has_backlash(ship, target)
    if verb == Verb.SEND_BOARDERS:
        odds = boarding_odds(mind, ship, option.extra, target.dice)
        return odds.win, odds.lose
    if verb == Verb.REPAIR:
        is_sure = target.id == ship.id and repairs_surely(table, ship)
        return 1.0 if is_sure else repair_chance(mind, ship), 0.0
    return 0.0, 0.0


def describe_end(table: Table, mind: Mind, ship: Ship, end: Point, goal: int) -> None:
    """The other blips, from where the ship will stop. Sums of whole numbers can be vectorized."""
    cues, chart, outlook = mind.decision.cues, mind.chart, mind.decision.outlook
    move, goal_row = (
        full_move(table.rules, ship),
        NOBODY if goal == NOBODY else mind.notes[goal].row,
    )
    one, two, three = reach_squared(move), reach_squared(2 * move), reach_squared(3 * move)
    hidden_one = hidden_two = open_one = free_one = free_two = free_three = ahead = first = 0
    for row in range(chart.rows):
        squared = squared_to(chart, row, end) + NO_SHIP * (row == goal_row)
        hidden, opened, free = outlook.hidden[row], outlook.open[row], outlook.free[row]
        hidden_one += hidden * (squared <= one)
        hidden_two += hidden * (squared <= two)
        open_one += opened * (squared <= one)
        free_one += free * (squared <= one)
        free_two += free * (squared <= two)
        free_three += free * (squared <= three)
        is_ahead = (squared <= three) & (squared < chart.friend[row])
        ahead += (hidden + opened) * is_ahead
        first += (hidden + opened) * (is_ahead & (squared < chart.rival[row]))
    flag(cues, Cue.END_NONE_IN_ONE.value, hidden_one + open_one == 0)
    note(cues, Cue.END_HIDDEN_IN_ONE.value, 0.5 * hidden_one)
    note(cues, Cue.END_HIDDEN_IN_TWO.value, 0.25 * hidden_two)
    note(cues, Cue.END_OPEN_IN_ONE.value, 1.0 * open_one)
    note(cues, Cue.END_FREE_IN_ONE.value, free_one * (1.0 / ALL_FREE))
    note(cues, Cue.END_FREE_IN_TWO.value, free_two * (0.5 / ALL_FREE))
    note(cues, Cue.END_FREE_IN_THREE.value, free_three * (0.3 / ALL_FREE))
    note(cues, Cue.END_AHEAD_OF_FRIENDS.value, 0.3 * ahead)
    note(cues, Cue.END_AHEAD_OF_ALL.value, 0.5 * first)
    note(cues, Cue.END_THREATENED.value, threat_at(table, mind, end))
    note(cues, Cue.END_FROM_HOME.value, 0.3 * sticks_from_home(table, end))
    if goal != NOBODY:
        flag(cues, Cue.END_GOAL_IN_ONE.value, squared_to(chart, goal_row, end) <= one)
        flag(cues, Cue.END_GOAL_IN_TWO.value, squared_to(chart, goal_row, end) <= two)
