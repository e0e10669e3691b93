"""The fixed baseline: make for the nearest thing, attack what pays most, and get back in time.

It plays no orders, uses no equipment that needs a decision, and never goes on overwatch.
"""

from ..rules.action import Action, Verb, act
from ..rules.chart import NOWHERE, has, member_if
from ..rules.figures import armour_of, distance, leader, melee_of, move_of
from ..rules.legal import can_reach_with_blade, is_home, may_strike, next_gun
from ..rules.movement import endangers_marines
from ..rules.odds import shot_share
from ..rules.reach import stop_nearest
from ..rules.rulebook import NOTHING, dice_of, weapon_of
from ..rules.scoring import in_rulebook_points
from ..rules.sight import aim
from ..rules.state import NOBODY, Step, Table
from .appraisal import lost_in_melee
from .goals import choose_goal, exits_beside, home_square, next_figure, open_exit, turns_left
from .mind import Mind
from .picking import pick_victim

SPARE_TURNS = 2


def choose(table: Table, mind: Mind) -> Action:
    if table.step == Step.PICK:
        return pick_victim(table, mind.style)
    if table.step == Step.FIGURE:
        return _figure_action(table, mind)
    head = leader(table, table.seat)
    if head == NOBODY:
        return act(Verb.END_TURN)
    goal = choose_goal(table, table.figures[head].square, mind.style.weights)
    mind.goal = home_square(table) if goal == NOWHERE else goal
    return next_figure(table, mind.goal)


def _figure_action(table: Table, mind: Mind) -> Action:
    who, home = table.now.figure, home_square(table)
    figure, place = table.figures[who], who - table.squads[table.seat].commander
    turns_home = distance(table, home, figure.square) / move_of(table, figure)
    is_time = table.rules.stragglers_lost and turns_home + SPARE_TURNS >= turns_left(table)
    mind.homeward |= member_if(is_time, place)
    is_homeward = has(mind.homeward, place) or (mind.goal == home and not table.rules.dungeon)
    if is_homeward and is_home(table, figure, figure.square):
        return act(Verb.LEAVE)
    attack = _best_attack(table, who)
    if attack.verb != Verb.DONE:
        return attack
    if exits_beside(table, figure) and table.aliens.count == 0:
        return open_exit(table, figure)
    stop = stop_nearest(table, figure, home if is_homeward else mind.goal)
    if stop == figure.square and exits_beside(table, figure):
        return open_exit(table, figure)
    if stop == figure.square or (table.now.has_attacked and not is_homeward):
        return act(Verb.DONE)
    return act(Verb.MOVE, place=stop)


def _best_attack(table: Table, who: int) -> Action:
    figure, best, most = table.figures[who], act(Verb.DONE), 0.0
    gun = next_gun(table)
    for place in range(table.aliens.count if figure.aboard else 0):
        other = table.aliens.members[place]
        alien = table.figures[other]
        worth = in_rulebook_points(table, alien.points) + 1
        if may_strike(table) and can_reach_with_blade(table, figure, figure.square, alien):
            own, theirs = melee_of(table, figure), melee_of(table, alien)
            gain = worth * lost_in_melee(table, alien, theirs, own)
            if gain > most:
                best, most = act(Verb.MELEE, other), gain
        if gun != NOTHING:
            gain = worth * shot_share(table.odds, dice_of(gun), armour_of(table, alien), alien.life)
            goal = aim(table, who, figure.square, other, weapon_of(gun)) if gain > most else NOWHERE
            if goal != NOWHERE and not endangers_marines(table, who, goal, weapon_of(gun)):
                best, most = act(Verb.SHOOT, place=goal), gain
    return best
