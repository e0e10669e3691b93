"""The ladder of bots, and games that end, in each mode."""

from functools import cache
from itertools import product

import numpy as np
import pytest

from sim.experiment.context import StudyContext
from sim.games.space_crusade.boarding.bots.commanding import EVERYONE, call_home
from sim.games.space_crusade.boarding.bots.mind import Mind
from sim.games.space_crusade.boarding.rules.odds import exact_odds, melee_share
from sim.games.space_crusade.dice import RED, WHITE, totals
from sim.kit.catalogue import find_game
from sim.kit.plays import CAPPED
from sim.runner.batches import Runner
from tests.games.space_crusade.position import MARINE, Position, square

GAME = find_game("space-crusade")
MODES = {"solo": {}, "dungeon": {"dungeon": True}, "open-battle": {"mode": "open-battle"}}
every_mode = pytest.mark.parametrize("mode", MODES)


@cache
def played(mode, bot):
    setup = GAME.configure(MODES[mode])
    design = StudyContext(Runner(GAME), setup, [setup.bot(bot)]).usual_rosters("ladder")
    return setup.play(design.batch(range(600 // setup.seats)).schedule)


def lead(mode, bot):
    outcomes = played(mode, bot)
    return outcomes.seats["score"].max(axis=1) - outcomes.games["alien_score"]


@every_mode
@pytest.mark.parametrize(("better", "worse"), [("tactician", "greedy"), ("greedy", "random")])
def test_each_bot_does_better_than_the_next(mode, better, worse):
    gain = lead(mode, better) - lead(mode, worse)
    assert gain.mean() > 4 * gain.std() / np.sqrt(len(gain))
    assert played(mode, better).games["wins"].mean() > played(mode, worse).games["wins"].mean()


@every_mode
@pytest.mark.parametrize("bot", GAME.ladder)
def test_under_one_game_in_two_hundred_is_capped(mode, bot):
    outcomes = played(mode, bot)
    assert (outcomes.games["ending"] == outcomes.endings.index(CAPPED)).mean() < 0.005


@pytest.mark.parametrize("split", [False, True])
def test_a_squad_goes_home_once_it_leads_the_total_that_it_has_to_beat(split):
    table = Position({(1, 5): MARINE}, players=3, split_alien_score=split).table
    table.squads[0].score, table.alien_score = 600, 900
    mind = Mind(goal=square((8, 5)))
    call_home(table, mind)
    assert (mind.homeward == EVERYONE) == split


@pytest.mark.parametrize("lost", [False, True])
def test_a_squad_hurries_home_at_the_end_only_if_stragglers_are_lost(lost):
    table = Position({(20, 5): MARINE}, stragglers_lost=lost).table
    table.events_left = 0
    mind = Mind(goal=square((8, 5)))
    call_home(table, mind)
    assert bool(mind.homeward) == lost


@pytest.mark.parametrize("armour", [0, 1, 3])
def test_a_bot_knows_the_odds_of_a_melee_in_which_armour_counts(armour):
    rolls = product(enumerate(totals(2 * RED)), enumerate(totals(2 * WHITE)))
    wounds = sum(chance * other for (own, chance), (parry, other) in rolls if own > parry + armour)
    share = melee_share(exact_odds(), 2 * RED, 2 * WHITE, armour, 1)
    assert share == pytest.approx(float(wounds), abs=1e-5)
