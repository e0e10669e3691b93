"""What any bot can read off the table: the clock, the way home, and whose go is next."""

from sim.engine.compiling import kernel

from ..rules.action import Action, Verb, at, just, naming
from ..rules.chart import NOWHERE, highest
from ..rules.figures import distance
from ..rules.legal import doors_to_open, home_of
from ..rules.priority import LAST
from ..rules.state import NOBODY, Figure, Table

NO_CLOCK = 1000


@kernel
def turns_left(table: Table) -> int:
    """This one among them."""
    return NO_CLOCK if table.rules.dungeon else table.events_left + 1


@kernel
def home_square(table: Table) -> int:
    return table.chart.centre[home_of(table, table.seat)]


@kernel
def leader(table: Table) -> int:
    """The commander, or else the first of the squad still in play."""
    squad = table.squads[table.seat]
    for who in range(squad.commander, squad.commander + squad.figure_count):
        if table.figures[who].square != NOWHERE:
            return who
    return NOBODY


@kernel
def next_figure(table: Table, goal: int) -> Action:
    """From the front, so that each clears the way for the next."""
    squad, best, least = table.squads[table.seat], NOBODY, LAST
    for who in range(squad.commander, squad.commander + squad.figure_count):
        figure = table.figures[who]
        is_waiting = not figure.acted and figure.square != NOWHERE
        if is_waiting and distance(table, goal, figure.square) < least:
            best, least = who, distance(table, goal, figure.square)
    return just(Verb.END_TURN) if best == NOBODY else naming(Verb.ACTIVATE, best)


@kernel
def exits_beside(table: Table, figure: Figure) -> int:
    return doors_to_open(table, figure) & table.maze.exits if table.maze.exits else 0


@kernel
def open_exit(table: Table, figure: Figure) -> Action:
    return at(Verb.OPEN, highest(exits_beside(table, figure)))
