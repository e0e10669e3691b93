"""A game set up by hand and played a stage at a time, with scripted throws and flips."""

import numpy as np

from sim.engine.streams import key_for
from sim.games.space_race.driver import begin
from sim.games.space_race.game import GAME
from sim.games.space_race.rules.action import Verb, act, orders
from sim.games.space_race.rules.legal import is_legal
from sim.games.space_race.rules.pieces import MOTHER, NOWHERE, SCOUT, SUPPORT, SWEEPER
from sim.games.space_race.rules.queries import place_of
from sim.games.space_race.rules.state import Step
from sim.games.space_race.rules.turn import apply
from sim.kit.plays import Schedule

A, B = 0, 1
"""The seats. A goes first in round 1."""


def schedule(bots, count, seed=0):
    fleets, seated = np.ones((count, 2, 3), np.int64), np.tile([0, 1], (count, 1))
    return Schedule(key_for(seed), np.arange(count), fleets, bots, seated)


class Position:
    def __init__(self, a=(0, 0, 0, 0), b=(0, 0, 0, 0), *, bank=0, forbidden=0, **settings):
        """Each team's spaces: mother ship, Minesweeper, Support, Scout. None leaves a drone out."""
        self.match = match = GAME.configure(settings).new_match()
        self.game, self.table = match.game, match.game.table
        match.minds[A].style.forbidden = forbidden
        fleets = [[int(space is not None) for space in team[1:]] for team in (a, b)]
        begin(match, key_for(0), 0, fleets)
        for seat, spaces in enumerate((a, b)):
            self.game.secrets[seat].bank = self.table.teams[seat].bank_seen = bank
            for kind, space in enumerate(spaces):
                self.ship(seat, kind).space = space or 0

    def ship(self, seat, kind):
        return self.table.teams[seat].ships[kind]

    def spaces(self, seat):
        team, secrets = self.table.teams[seat], self.game.secrets[seat]
        return tuple(place_of(team, secrets, kind) for kind in range(4))

    def hp(self, seat):
        return tuple(ship.hp for ship in self.table.teams[seat].ships)

    def mine(self, seat, space):
        self.game.secrets[seat].mine = space
        self.table.teams[seat].mine = NOWHERE if self.table.rules.hidden_mines else space
        return self

    def order(self, sweeper=None, support=None, scout=None, uses=0, mine=None, leader=SWEEPER):
        """For the team that is to act. A drone that is not named stays."""
        here = self.spaces(self.table.seat)
        named = {SWEEPER: sweeper, SUPPORT: support, SCOUT: scout}
        goals = [here[kind] if goal is None else goal for kind, goal in named.items()]
        return orders(*goals, uses, goals[0] if mine is None else mine, leader)

    def allows(self, action):
        return is_legal(self.table, self.game.secrets[self.table.seat], action)

    def may_order(self, **named):
        assert self.table.step == Step.DRONES
        return self.allows(self.order(**named))

    def may(self, verb, ship=MOTHER, space=NOWHERE):
        return self.allows(act(verb, ship, space))

    def do(self, verb, ship=MOTHER, space=NOWHERE):
        apply(self.game, act(verb, ship, space))
        return self

    def drones(self, a=None, b=None):
        while self.table.step == Step.DRONES:
            apply(self.game, self.order(**(a, b)[self.table.seat] or {}))
        return self

    def mothers(self, a=None, b=None):
        number = self.table.round_number
        while self.table.step == Step.MOTHERS and self.table.round_number == number:
            goal = (a, b)[self.table.seat]
            stay = self.ship(self.table.seat, MOTHER).space
            self.do(Verb.MOVE_MOTHER, MOTHER, stay if goal is None else goal)
        return self

    def combat(self):
        """Nobody attacks or jumps, and hits fall on the first ship that can take them."""
        while self.table.step in (Step.ATTACKS, Step.JUMPS):
            self.do(Verb.PASS)
        while self.table.step == Step.FIGHTS:
            self.do(Verb.TAKE_HIT, next(k for k in range(4) if self.may(Verb.TAKE_HIT, k)))
        return self

    def round(self, a=None, b=None, mothers=(None, None)):
        return self.drones(a, b).mothers(*mothers).combat()
