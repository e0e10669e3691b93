"""What the weights do. Each test sets its own, so that tuning breaks none."""

from dataclasses import fields, replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sim.games.star_crashers.bots import chart
from sim.games.star_crashers.bots.weights import Weights
from sim.kit.catalogue import find_game
from tests.games.star_crashers.position import start
from tests.games.star_crashers.schedules import random_games


def prefers(arrange, **weights):
    """Whether the weights turn the first ship from a near blip to the far one that is arranged."""
    chosen = []
    for trial in ({}, weights):
        game, far = arrange()
        near = game.blip("salvage", -12)
        chosen.append(game.tactician(**trial)[2:] == (near,))
        assert far.status == "face_down"
    return chosen == [True, False]


def test_a_cluster_draws_it():
    def arrange():
        game, _ = start("Fighter")
        game.blip("salvage", 20)
        return game, game.blip("salvage", 16)

    assert prefers(arrange, cluster=2)


def test_it_leaves_a_blip_to_an_own_ship_that_is_nearer():
    def arrange():
        game, _, friend = start("Fighter Scout")
        friend.put(-10)
        return game, game.blip("salvage", 16)

    assert prefers(arrange, own_ship_nearer=2)


def test_it_avoids_a_blip_that_a_rival_will_reach_first():
    def arrange():
        game, _, rival = start("Fighter", "Scout")
        rival.put(-11)
        return game, game.blip("salvage", 16)

    assert prefers(arrange, rival_first=2)


@pytest.mark.parametrize(("last_hit", "side"), [(0, -1), (1, 1)])
def test_it_goes_for_a_last_hit(last_hit, side):
    game, scout = start("Scout")
    game.enemy("ambush", -18)
    game.enemy("ambush", 20, damage=1)
    game.tactician(last_hit=last_hit)
    assert scout.at[0] * side > 0


def test_it_scans_with_its_last_action_and_keeps_clear_of_what_it_saw():
    game, scout = start("Scout")
    mines, other = game.blip("mines", 11), game.blip("salvage", -14)
    weights = {"scan": -1, "scan_last_action": 2, "seen_enemy": -9}
    assert [game.tactician(**weights) for _ in range(2)] == [
        (scout, "flip", mines),
        (scout, "scan", mines),
    ]
    game.next_round()
    assert game.tactician(**weights) == (scout, "flip", other)


def test_the_most_urgent_ship_acts_first():
    game, _, scout = start("Fighter Scout")
    assert game.tactician(first_scout=1)[0] == scout


@settings(derandomize=True, database=None, deadline=None)
@given(st.floats(-1, 500).filter(lambda value: abs(value - round(value)) > 1e-9))
def test_whole_rounds_down_to_zero_at_least(value):
    assert chart.whole(value) == int(value)


EVERYTHING = dict.fromkeys(("advanced_blips", "galleon_of_death", "goodwill", "adversity"), True)
SCENARIOS = ("none", "prison-break", "graveyard", "hostile-takeover", "nebula")


def test_no_weight_is_idle():
    idle = dict(enumerate(field.name for field in fields(Weights)))
    for scenario in SCENARIOS:
        rules = {"scenario": scenario, "blip.mines.pays": 3, "round_cap": 15, **EVERYTHING}
        setup = find_game("star-crashers").configure(rules | {"players": 2})
        schedule = random_games(setup, 100)
        (bot,), usual = schedule.bots, setup.play(schedule).seats["actions"]
        for place in list(idle):
            for value in (-50.0, 50.0):
                weights = (*bot.weights[:place], value, *bot.weights[place + 1 :])
                changed = replace(schedule, bots=[replace(bot, weights=weights)])
                if (setup.play(changed).seats["actions"] != usual).any():
                    del idle[place]
                    break
    assert not idle
