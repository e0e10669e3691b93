"""What the bots choose in scripted positions."""

import pytest

from sim.games.space_crusade.skirmish.bots.appraisal import best_shot, update_summaries
from sim.games.space_crusade.skirmish.bots.mind import Mind
from tests.games.space_crusade.skirmish.position import Position


def best_volley(game):
    mind = Mind()
    update_summaries(game.table, mind)
    return best_shot(game.table, mind, game.index("1A"))


def test_heavy_weapons_are_aimed_at_a_unit_that_they_see():
    """Only the marine sees the android, which is worth more than the ork."""
    game = Position("marine, assault cannon", "ork, android")
    action, _ = best_volley(game.at((22, 1), (1, 23), (1, 30), (22, 23)))
    assert action.heavy_target == game.index("2A")


def test_a_volley_is_worth_only_the_guns_that_can_fire():
    """One marine of the two sees the ork."""
    game = Position("2 marines", "ork").at((22, 1), (1, 23), (22, 23))
    alone = Position("marine", "ork").at((22, 1), (22, 23))
    assert best_volley(game)[1] == pytest.approx(best_volley(alone)[1])
    assert best_volley(game)[1] > 0


def test_plasma_is_worth_nothing_with_a_friend_in_its_line():
    game = Position("plasma gun, scout", "marine").at((1, 1), (5, 1), (9, 1))
    assert best_volley(game)[1] == 0


def test_the_last_unit_of_a_force_that_is_ahead_is_worth_its_lead_too():
    game = Position("marine", "ork").at((1, 1), (9, 1))
    level = best_volley(game)[1]
    game.table.armies[1].score = 30
    assert best_volley(game)[1] == pytest.approx(level + 30 / 3)  # one shot in three kills
