"""What the bots choose in scripted positions."""

from dataclasses import replace

import pytest

from sim.engine.streams import key_for
from sim.games.space_crusade.skirmish.bots import tactician
from sim.games.space_crusade.skirmish.bots.appraisal import best_shot, update_summaries
from sim.games.space_crusade.skirmish.bots.mind import Mind
from sim.games.space_crusade.skirmish.rules.action import Verb
from sim.games.space_crusade.skirmish.rules.state import Step
from tests.games.space_crusade.skirmish.position import END, Position, configured, schedule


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


def tuned(**weights):
    bot = configured().bot("tactician")
    return replace(bot, weights=(*(bot.origin["weights"] | weights).values(),))


def round_of_first_shot(lead=0, shooting_range=99, **weights):
    """Of androids in a building, from which other pieces hide a marine who never acts."""
    game = Position("2 androids", "marine", terrain="village", shooting_range=shooting_range)
    table, mind = game.table, Mind(configured().style(tuned(**weights)))
    game.at((33, 6), (34, 6), (15, 40)).table.armies[0].score = lead
    while table.step != Step.OVER:
        update_summaries(table, mind)
        action = END if (table.seat, table.step) == (1, Step.ACT) else tactician.choose(table, mind)
        if action.verb == Verb.SHOOT:
            return table.round_number
        game.do(action)
    return None


def test_a_unit_with_no_target_leaves_its_cover_to_find_one():
    """The androids cost 20 points, so this lead would outlast them."""
    assert round_of_first_shot(lead=21) == 6
    assert round_of_first_shot(lead=21, skirmish_post=0) is None
    assert round_of_first_shot(lead=21, skirmish_restless=0) is None


def test_it_stays_if_the_lead_rides_on_it_or_the_enemy_is_out_of_range():
    assert round_of_first_shot(lead=20) is None
    assert round_of_first_shot(lead=21, shooting_range=12) is None


def test_every_unit_of_the_first_replay_has_fired_by_round_7():
    setup = configured()
    games = replace(schedule(setup, ["tactician"] * 2, 1), key=key_for(0, ""))
    _, events = setup.watch(games)
    fired = {each["unit"] for each in events if each["event"] == "volley" and each["round"] <= 7}
    assert fired == {figure["unit"] for figure in events[0]["roster"]}
