"""A bot that does anything that it may, except leave the ship early."""

from sim.engine.streams import below

from ...kinds import Kind
from ..rules import cards
from ..rules.action import Action, Verb, act
from ..rules.chart import HEADINGS, highest
from ..rules.legal import doors_to_open, is_legal
from ..rules.rulebook import NOTHING
from ..rules.state import NOBODY, Step, Table
from ..rules.victims import candidates
from .goals import home_square, next_figure
from .mind import Mind

TRIES = 6
FIRST_HEAVY = int(Kind.ASSAULT_CANNON)


def choose(table: Table, mind: Mind) -> Action:
    """It tries a few things blindly, and takes the first that is allowed."""
    if table.step == Step.PICK:
        roster = candidates(table)
        while True:
            action = act(Verb.PICK, roster.members[below(mind.rng, roster.count)])
            if is_legal(table, action):
                return action
    is_figure = table.step == Step.FIGURE
    for _ in range(TRIES if is_figure else 1):
        action = _any_figure_action(table, mind) if is_figure else _any_card(table, mind)
        if is_legal(table, action):
            return action
    return act(Verb.DONE) if is_figure else next_figure(table, home_square(table))


def _any_card(table: Table, mind: Mind) -> Action:
    squad, sort = table.squads[table.seat], below(mind.rng, 3)
    who = squad.commander + below(mind.rng, squad.figure_count)
    if sort == 0:
        order = below(mind.rng, len(cards.ORDERS))
        return act(Verb.ORDER, who if order == cards.HEAVY_WEAPON else NOBODY, card=order)
    if sort == 1:
        weapon = FIRST_HEAVY + below(mind.rng, 3)
        return act(Verb.USE, who, weapon, below(mind.rng, len(cards.GEAR)))
    return act(Verb.CONTROL, place=below(mind.rng, table.chart.doors))


def _any_figure_action(table: Table, mind: Mind) -> Action:
    sort, doors = below(mind.rng, 8), doors_to_open(table, table.figures[table.now.figure])
    if sort < 4 and table.aliens.count:
        alien = table.aliens.members[below(mind.rng, table.aliens.count)]
        if sort < 3:
            return act(Verb.SHOOT, place=table.figures[alien].square)
        return act(Verb.MELEE, alien, card=cards.MELTA_BOMB if below(mind.rng, 2) else NOTHING)
    if sort == 4 and doors:
        return act(Verb.OPEN, place=highest(doors))
    if sort == 5:
        return act(Verb.OVERWATCH, place=below(mind.rng, HEADINGS))
    return act(Verb.MOVE, place=table.reach.squares[below(mind.rng, table.reach.count)])
