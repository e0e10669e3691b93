"""Whole games in the compiled engine."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import sim.core
from sim.core import compiling
from sim.games import find_game
from sim.games.star_crashers import driver
from sim.games.star_crashers.bots.weight_files import built_in_files
from tests.games.star_crashers.schedules import BOTS, chosen, random_games

configure = find_game("star-crashers").configure

EVERY_OTHER_READING = {
    "dice": "next-highest",
    "hits": "per-die",
    "crippled_moves": False,
    "starbase_repair": "free",
    "ram_cost": "move-and-attack",
    "bonus_against_rams": False,
    "bomber_rams": True,
    "pirate_range": "long",
    "one_die_shot": "floor",
    "start_aboard": False,
    "leviathan_escapes": "any-ram",
}
CONDITIONS = [
    {},
    {"players": 2, "dice": "sum", "scenery": 17, "stick": 5.5},
    {"players": 4, "galleon_of_death": True, **EVERY_OTHER_READING},
]


def columns(outcomes):
    return {name: column.tolist() for name, column in {**outcomes.games, **outcomes.seats}.items()}


@pytest.mark.parametrize("settings", CONDITIONS)
def test_compiled_and_interpreted_games_agree_exactly(settings):
    setup = configure(settings)
    schedule = random_games(setup, 30, BOTS)
    assert columns(setup.play(schedule)) == columns(setup.play(schedule, compiled=False))


def test_a_density_brought_up_to_date_plays_as_one_measured_afresh(monkeypatch):
    setup = configure({"blip_count": 45, "table_length": 88, "table_width": 53})
    schedule = random_games(setup, 3)
    brought_up_to_date = columns(setup.play(schedule))
    monkeypatch.setattr("sim.games.star_crashers.bots.density.FEW_BLIPS", 45)
    assert columns(setup.play(schedule, compiled=False)) == brought_up_to_date


@pytest.mark.parametrize("settings", CONDITIONS)
def test_a_game_owes_nothing_to_those_played_before_it(settings):
    setup = configure(settings)
    schedule = random_games(setup, 500, BOTS)
    backwards = columns(setup.play(chosen(schedule, slice(None, None, -1))))
    assert columns(setup.play(schedule)) == {name: rows[::-1] for name, rows in backwards.items()}


@pytest.mark.parametrize("bot", [*built_in_files(), "greedy"])
@pytest.mark.parametrize("players", [2, 3, 4])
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


def test_the_engines_version_covers_every_file_that_compiled_code_can_come_from():
    hashed = Path(sim.core.__file__).parent, Path(driver.__file__).parent
    assert driver.play_compiled.version == compiling.source_hash(hashed[1:])
    for path in hashed[0].parent.rglob("*.py"):
        text = path.read_text(encoding="utf-8")
        if "sim.core.compiling" in text.replace("sim.core.compiling import source_hash\n", ""):
            assert any(path.is_relative_to(folder) for folder in hashed)
