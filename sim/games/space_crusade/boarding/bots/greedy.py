"""The fixed baseline: make for the nearest thing, attack what pays most, and get back in time.

It plays no orders, uses no equipment that needs a decision, and never goes on overwatch.
"""

from sim.engine.compiling import kernel

from ..rules.action import Action, Verb, at, just, naming
from ..rules.chart import NOWHERE, has, member_if
from ..rules.figures import armour_of, dice_of, distance, melee_of, move_of, weapon_of
from ..rules.legal import can_reach_with_blade, gun_for, is_home, may_shoot, may_strike
from ..rules.movement import endangers_marines
from ..rules.reach import stop_nearest
from ..rules.rulebook import NOTHING
from ..rules.sight import aim
from ..rules.state import NOBODY, Step, Table
from ..rules.victims import candidates, may_pick
from .appraisal import lost_in_melee
from .bearings import exits_beside, home_square, leader, next_figure, open_exit, turns_left
from .goals import in_rulebook_points, quarry
from .mind import Mind
from .odds import Odds, shot_share

SPARE_TURNS = 2


@kernel
def choose(table: Table, odds: Odds, mind: Mind) -> Action:
    if table.step == Step.PICK:
        return _cheapest(table)
    if table.step == Step.FIGURE:
        return _deed(table, odds, mind)
    if leader(table) == NOBODY:
        return just(Verb.END_TURN)
    goal = quarry(table, table.figures[leader(table)].square, mind.style.weights)
    mind.goal = home_square(table) if goal == NOWHERE else goal
    return next_figure(table, mind.goal)


@kernel
def _cheapest(table: Table) -> Action:
    roster, best = candidates(table), NOBODY
    for place in range(roster.count):
        who = roster.members[place]
        is_cheaper = best == NOBODY or table.figures[who].points < table.figures[best].points
        if is_cheaper and may_pick(table, who):
            best = who
    return naming(Verb.PICK, best)


@kernel
def _deed(table: Table, odds: Odds, mind: Mind) -> Action:
    who, home = table.now.figure, home_square(table)
    figure, place = table.figures[who], who - table.squads[table.seat].commander
    turns_home = distance(table, home, figure.square) / move_of(table, figure)
    is_time = table.rules.stragglers_lost and turns_home + SPARE_TURNS >= turns_left(table)
    mind.homeward |= member_if(is_time, place)
    is_homeward = has(mind.homeward, place) or (mind.goal == home and not table.rules.dungeon)
    if is_homeward and is_home(table, figure, figure.square):
        return just(Verb.LEAVE)
    attack = _best_attack(table, odds, who)
    if attack.verb != Verb.DONE:
        return attack
    if exits_beside(table, figure) and table.aliens.count == 0:
        return open_exit(table, figure)
    stop = stop_nearest(table, figure, home if is_homeward else mind.goal)
    if stop == figure.square and exits_beside(table, figure):
        return open_exit(table, figure)
    if stop == figure.square or (table.now.has_attacked and not is_homeward):
        return just(Verb.DONE)
    return at(Verb.MOVE, stop)


@kernel
def _best_attack(table: Table, odds: Odds, who: int) -> Action:
    figure, best, most = table.figures[who], just(Verb.DONE), 0.0
    gun = gun_for(table, NOTHING) if may_shoot(table) else NOTHING
    for place in range(table.aliens.count * figure.aboard):
        other = table.aliens.members[place]
        alien = table.figures[other]
        worth = in_rulebook_points(table, alien.points) + 1
        if may_strike(table) and can_reach_with_blade(table, figure, figure.square, alien):
            own, theirs = melee_of(table, figure), melee_of(table, alien)
            gain = worth * lost_in_melee(table, odds, alien, theirs, own)
            if gain > most:
                best, most = naming(Verb.MELEE, other), gain
        if gun != NOTHING:
            gain = worth * shot_share(odds, dice_of(gun), armour_of(table, alien), alien.life)
            goal = aim(table, who, figure.square, other, weapon_of(gun)) if gain > most else NOWHERE
            if goal != NOWHERE and not endangers_marines(table, who, goal, weapon_of(gun)):
                best, most = at(Verb.SHOOT, goal), gain
    return best
