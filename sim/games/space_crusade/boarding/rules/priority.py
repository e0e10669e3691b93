"""Whom the aliens go for: the nearest heavy weapon, else bolter, else commander."""

from .chart import FAR
from .figures import distance, is_commander, is_heavy
from .state import NOBODY, Figure, Table

TOO_FAR = 4 * FAR


def rank_of(table: Table, square: int, marine: Figure) -> int:
    """The lowest is attacked first."""
    sort = 0 if is_heavy(table, marine) else 2 if is_commander(table, marine) else 1
    return sort * FAR + distance(table, marine.square, square)


def nearest_marine(table: Table, square: int) -> int:
    """Of those aboard, if any is."""
    best, least = NOBODY, TOO_FAR
    for place in range(table.marines.count):
        marine = table.figures[table.marines.members[place]]
        if marine.aboard and distance(table, marine.square, square) < least:
            best, least = table.marines.members[place], distance(table, marine.square, square)
    return best


def steps_to_marines(table: Table, square: int) -> int:
    marine = nearest_marine(table, square)
    return TOO_FAR if marine == NOBODY else distance(table, table.figures[marine].square, square)
