"""Scripted skirmishes. A unit is named as in a replay: 1A is the first side's first."""

import numpy as np

from sim.engine.streams import key_for
from sim.games.space_crusade.game import GAME
from sim.games.space_crusade.skirmish.driver import begin
from sim.games.space_crusade.skirmish.rules.action import TIGHT, Verb, act, shot
from sim.games.space_crusade.skirmish.rules.forming import refresh_unit
from sim.games.space_crusade.skirmish.rules.grid import column, row, square_at
from sim.games.space_crusade.skirmish.rules.harm import occupy
from sim.games.space_crusade.skirmish.rules.legal import is_legal
from sim.games.space_crusade.skirmish.rules.state import NO_ORDER, NOBODY, Step
from sim.games.space_crusade.skirmish.rules.turn import apply
from sim.inputs.fleet_names import read_fleet
from sim.kit.plays import Schedule

TERRAIN = "wood 10 20 10x8 + building 30 10 8x8 + floor 33 13 3x3 + bunker 3 12 4x4 + wall 20 5 4x3"
"""Rows 1 to 4 are open from edge to edge."""
PLAIN = {
    "mode": "skirmish",
    "terrain": TERRAIN,
    "initiative": "first-side",
    "dug_in": "neither",
    "morale": "neither",
    "officer_equipment": "none",
}
FIRST, SECOND, WATCH, END = (
    act(verb, NOBODY, 0, 0) for verb in (Verb.GO_FIRST, Verb.GO_SECOND, Verb.OVERWATCH, Verb.END)
)


def red(*values):
    return [3 + value for value in values]


def white(*values):
    return [4 + value for value in values]


def configured(**settings):
    return GAME.configure({"mode": "skirmish"} | settings)


def schedule(setup, bots, count, seed=0):
    forces = np.tile([side.units for side in setup.sides], (count, 1, 1))
    seated = np.tile([0, 1], (count, 1))
    return Schedule(key_for(seed), np.arange(count), forces, [*map(setup.bot, bots)], seated)


def move_to(x, y):
    return act(Verb.MOVE, NOBODY, square_at(x, y), TIGHT)


class Position:
    def __init__(self, first, second, forbidden=(), **settings):
        """At the choice of who sets up first. A force here needs no commander."""
        setup = GAME.configure(PLAIN | settings)
        self.names = [profile.name for profile in setup.profiles]
        match = setup.new_match()
        match.minds[0].style.forbidden = setup.forbidden_bits(forbidden)
        begin(match, key_for(0), 0, [read_fleet(force, self.names) for force in (first, second)])
        self.game, self.table, self.results = match.game, match.game.table, match.game.result.seats

    def at(self, *squares):
        """Stand each figure, in the order of the units, and give the first side its turn."""
        figures = self.table.figures[: self.table.figure_count]
        for index, (figure, square) in enumerate(zip(figures, squares, strict=True)):
            figure.square = figure.stand = square_at(*square)
            occupy(self.game, figure, index)
        for unit in self.table.units[: self.table.unit_count]:
            unit.ready = False
            refresh_unit(self.table, unit)
        return self.do(FIRST, FIRST)

    def index(self, tag):
        return self.table.armies[int(tag[0]) - 1].first + ord(tag[1]) - ord("A") if tag else NOBODY

    def unit(self, tag):
        return self.table.units[self.index(tag)]

    def figures(self, tag):
        return self.table.figures[self.unit(tag).first : self.unit(tag).end]

    def members(self, tag):
        return [self.names[figure.model] for figure in self.figures(tag)]

    def lives(self, tag):
        return [figure.life for figure in self.figures(tag)]

    def squares(self, tag):
        return [(column(figure.square), row(figure.square)) for figure in self.figures(tag)]

    @property
    def scores(self):
        return [army.score for army in self.table.armies]

    def allows(self, action):
        return is_legal(self.table, action)

    def do(self, *actions):
        for action in actions:
            apply(self.game, action)
        return self

    def activation(self, tag, order=NO_ORDER):
        return act(Verb.ACTIVATE, self.index(tag), 0, order)

    def activate(self, tag, *actions, order=NO_ORDER):
        return self.do(self.activation(tag, order), *actions)

    def shot(self, small=None, heavy=None, victim=NOBODY, reckless=0):
        return shot(self.index(small), self.index(heavy), victim, reckless)

    def close(self, tag):
        return act(Verb.CLOSE, self.index(tag), 0, 0)

    def assault(self, tag):
        return act(Verb.ASSAULT, self.index(tag), 0, 0)

    def next_round(self):
        """Every unit that has yet to act does nothing."""
        table = self.table
        while table.step == Step.ACTIVATE:
            actions = (act(Verb.ACTIVATE, n, 0, NO_ORDER) for n in range(table.unit_count))
            self.do(next(filter(self.allows, actions)), END)
        return self if table.step == Step.OVER else self.do(FIRST)
