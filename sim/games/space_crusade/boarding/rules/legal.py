"""What the rules allow the player who is to act."""

from ...kinds import Kind, Weapon
from . import cards
from .action import Action, Verb
from .chart import HEADINGS, NO_AREA, NOWHERE, SQUARES, STILL, corner, has
from .figures import carries, gun_of, guns_of, is_bolter, is_commander, is_dock, is_heavy, move_of
from .reach import can_stop
from .rulebook import GUN, NOTHING, USES_EQUIPMENT, USES_MELEE, USES_OVERWATCH, dice_of, weapon_of
from .sight import contact, muzzle
from .state import ALIENS, MAX_FIGURES, NOBODY, Figure, Step, Table
from .victims import candidates, may_pick

MISSILE_LAUNCHER = int(Kind.MISSILE_LAUNCHER)


def is_legal(table: Table, action: Action) -> bool:
    if table.step == Step.FIGURE:
        return _may_perform(table, action)
    if table.step == Step.SQUAD:
        return _may_command(table, action)
    if table.step == Step.PICK and action.verb == Verb.PICK:
        roster = candidates(table)
        for place in range(roster.count):
            if roster.members[place] == action.figure:
                return may_pick(table, action.figure)
    return False


def _is_own(table: Table, who: int) -> bool:
    squad = table.squads[table.seat]
    return 0 <= who - squad.commander < squad.figure_count and table.figures[who].square != NOWHERE


def _may_command(table: Table, action: Action) -> bool:
    squad, who = table.squads[table.seat], action.figure
    if action.verb == Verb.ACTIVATE:
        return _is_own(table, who) and not table.figures[who].acted
    if action.verb == Verb.ORDER:
        if not 0 <= action.card < len(cards.ORDERS) or not may_order(table, action.card):
            return False
        if action.card == cards.HEAVY_WEAPON:
            return _is_own(table, who) and is_heavy(table, table.figures[who])
        return who == NOBODY
    if action.verb == Verb.USE:
        return 0 <= action.card < len(cards.GEAR) and _may_use(table, action)
    if action.verb == Verb.CONTROL:
        is_door = 0 <= action.place < table.chart.doors and not has(table.sealed, action.place)
        return squad.has_controls and is_door
    return action.verb == Verb.END_TURN


def may_order(table: Table, order: int) -> bool:
    squad = table.squads[table.seat]
    return squad.may_order and not squad.has_begun and has(squad.orders, order)


def holds(table: Table, card: int) -> bool:
    squad = table.squads[table.seat]
    return squad.gear[card] > 0 and not squad.forbidden & USES_EQUIPMENT


def _may_use(table: Table, action: Action) -> bool:
    squad, card = table.squads[table.seat], action.card
    if not holds(table, card) or squad.in_play == 0:
        return False
    if card == cards.MEDI_KIT or (card == cards.CACHE and action.figure == squad.commander):
        return _is_own(table, squad.commander)
    if card == cards.CACHE:
        is_weapon = Kind.ASSAULT_CANNON + 0 <= action.place <= Kind.PLASMA_GUN + 0
        if not is_weapon or not _is_own(table, action.figure):
            return False
        return is_bolter(table, table.figures[action.figure])
    return card == cards.BLIND_GRENADE or card == cards.SHIELD or card == cards.BIO_SCANNER


def steps_left(table: Table) -> int:
    now = table.now
    return now.steps + min(now.moves, now.actions) * move_of(table, table.figures[now.figure])


def may_shoot(table: Table) -> bool:
    now = table.now
    return now.gun > 0 or (now.actions > 0 and now.attacks + now.shots > 0)


def may_strike(table: Table) -> bool:
    now, squad = table.now, table.squads[table.seat]
    return now.actions > 0 and now.attacks + now.blows > 0 and not squad.forbidden & USES_MELEE


def may_attack(table: Table) -> bool:
    return may_shoot(table) or may_strike(table)


def gun_for(table: Table, card: int) -> int:
    """What the figure in hand would fire next with that card or none. `NOTHING` if it cannot."""
    now, figure, gun = table.now, table.figures[table.now.figure], NOTHING
    if card == NOTHING and now.gun < guns_of(table, figure):
        gun = gun_of(table, figure, now.gun)
    elif card == cards.SPARE_MISSILE and now.gun == 0 and holds(table, card):
        return table.rules.profiles[MISSILE_LAUNCHER].guns[0]
    elif card == cards.COMBI_WEAPON and now.gun == 0 and holds(table, card):
        has_heavy_bolter = table.rules.profiles[figure.kind].like == Kind.COMMANDER
        if has_heavy_bolter and guns_of(table, figure):
            return Weapon.PLASMA * GUN + dice_of(gun_of(table, figure, 0))
    if gun != NOTHING and table.squads[table.seat].jammed and weapon_of(gun) != Weapon.BOLTER:
        return NOTHING
    return gun


def next_gun(table: Table) -> int:
    """The figure's own, if it may shoot now."""
    return gun_for(table, NOTHING) if may_shoot(table) else NOTHING


def is_alien(table: Table, who: int) -> bool:
    if not 0 <= who < MAX_FIGURES:
        return False
    figure = table.figures[who]
    return figure.seat == ALIENS and figure.square != NOWHERE and not figure.is_blip


def can_reach_with_blade(table: Table, figure: Figure, stand: int, alien: Figure) -> bool:
    touch = contact(table, stand, figure.width, alien)
    if touch == 2:
        return carries(table, figure, cards.BLADES) and is_bolter(table, figure)
    return touch == 1


def may_watch(table: Table) -> bool:
    now, figure = table.now, table.figures[table.now.figure]
    if not table.rules.overwatch or table.squads[table.seat].forbidden & USES_OVERWATCH:
        return False
    if now.has_moved or now.has_attacked or not figure.aboard or is_commander(table, figure):
        return False
    return gun_for(table, NOTHING) != NOTHING


def is_home(table: Table, figure: Figure, square: int) -> bool:
    """In its own dock, or a dungeon's entrance."""
    return table.chart.area_of[square] == home_of(table, figure.seat)


def home_of(table: Table, seat: int) -> int:
    return table.chart.areas + (0 if table.rules.dungeon else seat)


def doors_to_open(table: Table, figure: Figure) -> int:
    doors = 0
    for number in range(figure.width * figure.width):
        doors |= table.chart.doors_beside[corner(figure.square, number)]
    return doors & table.shut & (table.maze.exits | ~table.sealed)


def _may_perform(table: Table, action: Action) -> bool:
    figure, verb, place = table.figures[table.now.figure], action.verb, action.place
    if verb == Verb.MOVE or verb == Verb.ADVANCE:
        return 0 <= place < SQUARES and place != figure.square and can_stop(table.reach, place)
    if verb == Verb.SHOOT:
        return figure.aboard and may_shoot(table) and _can_fire(table, action)
    if verb == Verb.MELEE:
        if not figure.aboard or not may_strike(table) or not is_alien(table, action.figure):
            return False
        has_bomb = action.card == cards.MELTA_BOMB and holds(table, cards.MELTA_BOMB)
        if action.card != NOTHING and not has_bomb:
            return False
        return can_reach_with_blade(table, figure, figure.square, table.figures[action.figure])
    if verb == Verb.OPEN:
        return 0 <= place < table.chart.doors and has(doors_to_open(table, figure), place)
    if verb == Verb.OVERWATCH:
        return 0 <= place < HEADINGS and place != STILL and may_watch(table)
    if verb == Verb.LEAVE:
        return is_home(table, figure, figure.square)
    return verb == Verb.DONE


def _can_fire(table: Table, action: Action) -> bool:
    """A missile or plasma may be aimed at an empty square."""
    who, goal, gun = table.now.figure, action.place, gun_for(table, action.card)
    if gun == NOTHING or not 0 <= goal < SQUARES or table.chart.area_of[goal] == NO_AREA:
        return False
    is_blind = weapon_of(gun) >= Weapon.MISSILE + 0 and table.occupant[goal] == NOBODY
    if is_dock(table, goal) or not (is_blind or is_alien(table, table.occupant[goal])):
        return False
    return muzzle(table, who, table.figures[who].square, goal, weapon_of(gun)) != NOWHERE
