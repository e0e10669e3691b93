"""Putting figures on the grid and taking them off, and what each can do with its equipment."""

from sim.engine.kernels import checked_kernel
from sim.engine.records import copy_into

from ...kinds import Weapon
from . import cards
from .chart import FAR, NO_AREA, NOWHERE, SQUARES, bit_of, corner, least_steps, row_of
from .rulebook import GUN, NOTHING, weapon_of
from .sight import in_view
from .state import ALIENS, FIRST_ALIEN, NOBODY, TILES, Figure, GameState, Roster, Squad, Table

SHUT_OFF = 4
"""In half steps: how much further off a place seems when it lies behind a door or a corner."""


@checked_kernel
def add_to(roster: Roster, who: int) -> None:
    roster.members[roster.count] = who
    roster.count += 1


def remove_from(roster: Roster, who: int) -> None:
    kept = 0
    for place in range(roster.count):
        roster.members[kept] = roster.members[place]
        kept += roster.members[place] != who
    roster.count = kept


def members_of(squad: Squad) -> range:
    """In play or not, the commander first."""
    return range(squad.commander, squad.commander + squad.figure_count)


def leader(table: Table, seat: int) -> int:
    """The commander, or else the first of the squad still in play."""
    for who in members_of(table.squads[seat]):
        if table.figures[who].square != NOWHERE:
            return who
    return NOBODY


def _mark(table: Table, figure: Figure, occupant: int) -> None:
    """Flips the figure's squares between empty and filled."""
    rows = table.alien_rows if figure.seat == ALIENS else table.marine_rows
    for number in range(figure.width * figure.width):
        square = corner(figure.square, number)
        table.occupant[square] = occupant
        rows[row_of(square)] ^= bit_of(square)


def put(table: Table, who: int, square: int) -> None:
    """`NOWHERE` takes it off."""
    figure, table.reach.figure = table.figures[who], NOBODY
    if figure.square != NOWHERE:
        _mark(table, figure, NOBODY)
    figure.square = square
    if square != NOWHERE:
        _mark(table, figure, who)


def set_kind(table: Table, figure: Figure, kind: int) -> None:
    profile = table.rules.profiles[kind]
    figure.kind = figure.arms = kind
    figure.width, figure.life, figure.points = profile.width, profile.life, profile.points


@checked_kernel
def new_alien(game: GameState, kind: int, square: int) -> int:
    """`NOTHING` makes a blip."""
    table, who = game.table, FIRST_ALIEN
    while table.figures[who].square != NOWHERE:
        who += 1
    figure = table.figures[who]
    copy_into(figure, game.blank_figure)
    figure.is_blip = kind == NOTHING
    if not figure.is_blip:
        set_kind(table, figure, kind)
        game.result.kinds[kind].met += 1
    put(table, who, square)
    add_to(table.blips if figure.is_blip else table.aliens, who)
    return who


def fits(table: Table, square: int, width: int, who: int) -> bool:
    """Whether a figure may stop here. `who` is not in its own way."""
    if width > 1 and not table.chart.stands[row_of(square)] & bit_of(square):
        return False
    for number in range(width * width):
        occupant = table.occupant[corner(square, number)]
        if occupant != NOBODY and occupant != who:
            return False
    return True


def is_dock(table: Table, square: int) -> bool:
    return table.chart.docks[row_of(square)] & bit_of(square) != 0


def distance(table: Table, start: int, goal: int) -> int:
    """In steps, if no figure is in the way. Across a dungeon it may be a little too many."""
    chart = table.chart
    if table.rules.dungeon and chart.area_of[start] != chart.area_of[goal]:
        out = chart.area_of[start] * TILES + chart.area_of[goal]
        back = chart.area_of[goal] * TILES + chart.area_of[start]
        ends = least_steps(chart, table.maze.way[out], start)
        return ends + least_steps(chart, table.maze.way[back], goal) + table.maze.span[out]
    return least_steps(chart, start, goal)


def room_near(table: Table, square: int, width: int) -> int:
    """The nearest place for an alien, beside the square if it can be. A full ship has none."""
    best, least = NOWHERE, 2 * FAR
    for place in range(SQUARES):
        area = table.chart.area_of[place]
        if area == NO_AREA or least_steps(table.chart, square, place) * 2 >= least:
            continue
        if table.rules.dungeon and table.maze.way[area * TILES + area] == NOWHERE:
            continue
        slanted = row_of(place) != row_of(square) and bit_of(place) != bit_of(square)
        cost = 2 * distance(table, square, place) + slanted
        cost += 0 if in_view(table, square, place) else SHUT_OFF
        if cost < least and fits(table, place, width, NOBODY) and not is_dock(table, place):
            best, least = place, cost
    return best


def is_commander(table: Table, figure: Figure) -> bool:
    return table.rules.profiles[figure.kind].is_commander


def is_heavy(table: Table, figure: Figure) -> bool:
    return table.rules.profiles[figure.arms].is_heavy and not is_commander(table, figure)


def is_bolter(table: Table, figure: Figure) -> bool:
    return not table.rules.profiles[figure.arms].is_heavy and not is_commander(table, figure)


def carries(table: Table, figure: Figure, gear: int) -> bool:
    return figure.seat != ALIENS and table.squads[figure.seat].gear[gear] > 0


def move_of(table: Table, figure: Figure) -> int:
    profile = table.rules.profiles[figure.kind]
    if carries(table, figure, cards.SUSPENSORS) and profile.is_heavy and profile.places == 1:
        return max(profile.move, table.rules.suspensor_move)
    return profile.move


def armour_of(table: Table, figure: Figure) -> int:
    armour = table.rules.profiles[figure.kind].armour
    if figure.seat == ALIENS:
        return armour
    if is_commander(table, figure) and carries(table, figure, cards.FORCE_FIELD):
        armour = max(armour, table.rules.force_field_armour)
    return armour + table.squads[figure.seat].shielded


def guns_of(table: Table, figure: Figure) -> int:
    """A dreadnought sheds a heavy weapon for each life that it loses."""
    profile = table.rules.profiles[figure.arms]
    if figure.event == cards.GRETCHIN_GRENADE or figure.event == cards.ORK_MEKANIAK:
        return 1
    if figure.width > 1 and profile.gun_count > 1:
        return max(1, profile.gun_count - max(0, profile.life - figure.life))
    return profile.gun_count


def gun_of(table: Table, figure: Figure, number: int) -> int:
    if figure.event == cards.GRETCHIN_GRENADE:
        return Weapon.MISSILE * GUN + table.rules.effects.grenade_dice
    if figure.event == cards.ORK_MEKANIAK:
        return Weapon.PLASMA * GUN + table.rules.effects.mekaniak_dice
    return table.rules.profiles[figure.arms].guns[number]


def rerolls_shot(table: Table, figure: Figure, gun: int) -> bool:
    if figure.seat == ALIENS:
        return False
    squad = table.squads[figure.seat]
    if is_commander(table, figure):
        return squad.gear[cards.BIONIC_EYE] + squad.gear[cards.DIGITAL_WEAPONS] > 0
    for targeter in range(min(2, squad.gear[cards.TARGETER])):
        if squad.targeted[targeter] == weapon_of(gun):
            return True
    return False


def rerolls_melee(table: Table, figure: Figure) -> bool:
    if not is_commander(table, figure):
        return False
    return carries(table, figure, cards.BIONIC_ARM) or carries(table, figure, cards.DIGITAL_WEAPONS)


def melee_of(table: Table, figure: Figure) -> int:
    dice = table.rules.profiles[figure.kind].melee
    if carries(table, figure, cards.BOLT_PISTOLS) and is_bolter(table, figure):
        return dice + table.rules.effects.pistol_dice
    return dice


def is_exposed(table: Table, figure: Figure) -> bool:
    """Whether the aliens may attack this marine."""
    return figure.aboard and not table.squads[figure.seat].blinding
