"""Whole games in the compiled engine."""

from dataclasses import replace

import numpy as np
import pytest

from sim.games.star_crashers.game import WEIGHT_FILES
from sim.kit.catalogue import find_game
from tests.games.star_crashers.schedules import BOTS, chosen, random_games

configure = find_game("star-crashers").configure


def columns(outcomes):
    return {name: column.tolist() for name, column in {**outcomes.games, **outcomes.seats}.items()}


def test_a_density_brought_up_to_date_plays_as_one_measured_afresh(monkeypatch):
    setup = configure({"blip_count": 45, "table_length": 88, "table_width": 53})
    schedule = random_games(setup, 3)
    brought_up_to_date = columns(setup.play(schedule))
    monkeypatch.setattr("sim.games.star_crashers.bots.density.FEW_BLIPS", 45)
    assert columns(setup.play(schedule, compiled=False)) == brought_up_to_date


@pytest.mark.parametrize("bot", [*WEIGHT_FILES.built_in, "greedy"])
@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.compiles
@pytest.mark.slow
def test_under_one_game_in_a_thousand_is_capped(players, bot):
    setup = configure({"players": players})
    outcomes = setup.play(random_games(setup, 5000, [bot]))
    assert (outcomes.games["ending"] == outcomes.endings.index("capped")).mean() < 0.001


def test_every_credit_has_a_source():
    setup = configure({})
    seats = setup.play(random_games(setup, 1000, BOTS)).seats
    assert (sum(seats[f"credits_{source}"] for source in setup.sources) == seats["score"]).all()


def test_until_a_galleon_comes_the_game_is_the_one_played_without():
    plain, variant = configure({}), configure({"galleon_of_death": True})
    schedule = random_games(plain, 1000)
    came = variant.play(schedule).games["galleon"] == 1
    assert 0.3 < came.mean() < 0.6
    without = chosen(schedule, ~came)
    assert columns(variant.play(without)) == columns(plain.play(without))


@pytest.mark.parametrize(
    ("better", "worse", "least"),
    [
        ("tactician", "greedy", 0.68),
        ("greedy", "random", 0.9),
        *((style, "random", 0.85) for style in ("explorer", "hunter", "cautious")),
    ],
)
def test_each_bot_beats_a_weaker_one_with_the_same_fleet(better, worse, least):
    setup = configure({"players": 2})
    schedule = chosen(random_games(setup, 1000, [better, worse]), np.repeat(np.arange(1000), 2))
    seated = np.tile([[0, 1], [1, 0]], (1000, 1))
    outcomes = setup.play(replace(schedule, fleets=schedule.fleets[:, [0, 0]], seated_bots=seated))
    assert outcomes.seats["win_share"][seated == 0].mean() > least
