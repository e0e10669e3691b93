"""Questions about the table. Rules and bots both ask them."""

from .grid import NOWHERE, ROWS, column, distance, row, square_at
from .state import HIDING, NOBODY, Equipment, Figure, Table, Unit


def sees(table: Table, one: int, other: int) -> bool:
    return table.ground.sight[one * ROWS + row(other)] >> column(other) & 1 == 1


def overlooks(unit: Unit, square: int) -> bool:
    return unit.seen[row(square)] >> column(square) & 1 == 1


def is_exposed(unit: Unit) -> bool:
    """Whether the enemy may know where it is, and attack it."""
    return unit.alive > 0 and unit.square != NOWHERE and not unit.hidden


def in_view(table: Table, unit: Unit, target: Unit) -> bool:
    if is_exposed(target):
        for index in range(target.first, target.end):
            figure = table.figures[index]
            if figure.life > 0 and overlooks(unit, figure.square):
                return True
    return False


def is_vehicle(table: Table, unit: Unit) -> bool:
    return table.rules.models[unit.model].vehicle


def may_hide(table: Table, unit: Unit) -> bool:
    return table.rules.models[unit.model].hides and not table.armies[unit.seat].forbidden & HIDING


def carries(table: Table, unit: Unit, equipment: Equipment) -> bool:
    """Equipment is lost with its officer."""
    return unit.equipment == equipment and table.figures[unit.officer].life > 0


def armour_of(table: Table, figure: Figure, source: int, dug_in: bool) -> int:
    """Against an attack from the square `source`."""
    rules, spot = table.rules, table.ground.spots[figure.square]
    armour = rules.models[figure.model].armour
    if figure.bulk or (spot.piece != NOBODY and spot.piece == table.ground.spots[source].piece):
        return armour
    cover, digging = rules.shelter_armour[spot.shelter], rules.dug_in_armour if dug_in else 0
    return armour + (cover + digging if rules.dug_in_stacks else max(cover, digging))


def casualty(table: Table, source: int, target: Unit) -> int:
    """The defender's choice among those in sight: the cheapest, and of those the best protected."""
    chosen, lowest, thickest = NOBODY, 0, 0
    for index in range(target.first, target.end):
        figure = table.figures[index]
        if figure.life <= 0 or (chosen != NOBODY and figure.rank > lowest):
            continue
        if sees(table, source, figure.square):
            armour = armour_of(table, figure, source, target.dug_in)
            if chosen == NOBODY or figure.rank < lowest or armour > thickest:
                chosen, lowest, thickest = index, figure.rank, armour
    return chosen


def nearest_part(bulk: int, square: int, other: int) -> int:
    """Of the squares that a figure on `square` fills."""
    x, y = column(square), row(square)
    x -= bulk if (column(other) - x) * bulk < 0 else 0
    y -= bulk if (row(other) - y) * bulk < 0 else 0
    return square_at(x, y)


def touches(table: Table, bulk: int, square: int, enemy: Figure) -> bool:
    """Side by side, on one level."""
    own = nearest_part(bulk, square, enemy.square)
    other = nearest_part(enemy.bulk, enemy.square, own)
    if abs(column(own) - column(other)) + abs(row(own) - row(other)) != 1:
        return False
    return table.ground.spots[own].level == table.ground.spots[other].level


def opponent(table: Table, figure: Figure, target: Unit) -> int:
    """Whom it would fight: of those that it touches, the one that the defender can best spare."""
    chosen = NOBODY
    for index in range(target.first, target.end):
        enemy = table.figures[index]
        if enemy.life <= 0 or (chosen != NOBODY and enemy.rank >= table.figures[chosen].rank):
            continue
        if touches(table, figure.bulk, figure.square, enemy):
            chosen = index
    return chosen


def in_contact(table: Table, unit: Unit, target: Unit) -> bool:
    if is_exposed(target):
        for index in range(unit.first, unit.end):
            figure = table.figures[index]
            if figure.life > 0 and opponent(table, figure, target) != NOBODY:
                return True
    return False


def within(table: Table, unit: Unit, leader: int, reach: int) -> bool:
    """Whether that figure lives, and any of the unit's is so near to it."""
    if leader != NOBODY and table.figures[leader].life > 0:
        for index in range(unit.first, unit.end):
            figure = table.figures[index]
            if figure.life > 0 and distance(figure.square, table.figures[leader].square) <= reach:
                return True
    return False


def under_command(table: Table, unit: Unit) -> bool:
    army = table.armies[unit.seat]
    for index in range(army.first, army.end):
        if within(table, unit, table.units[index].officer, table.rules.officer_range):
            return True
    return within(table, unit, army.chief, table.rules.chief_range)


def next_ready(table: Table, seat: int) -> int:
    """The seat's first unit that has yet to deploy or to act. Vehicles come first."""
    for index in range(table.armies[seat].first, table.armies[seat].end):
        if table.units[index].ready and table.units[index].alive > 0:
            return index
    return NOBODY
