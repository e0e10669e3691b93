"""Whole games under random rules, checked by the referee."""

import ast
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, given, settings

from tests.games.star_crashers import referee
from tests.games.star_crashers.referee import Objection, Rule, check
from tests.games.star_crashers.refereed_games import SCENARIOS, games_of, play


def test_raystorms_that_pirates_flip_or_cripples_are_lost_from_obey_the_rules():
    storms = {"scenario": "nebula", "blip.storm.like": "raystorm", "deck.storm": 15}
    for seed in range(10):
        check(play(storms | {"round_cap": 8}, ["greedy"], seed)[1])


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_games_under_any_rules_obey_them(scenario, tmp_path):
    @settings(
        max_examples=24,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=[HealthCheck.too_slow],
    )
    @given(games_of(scenario))
    def obeys(game):
        options, bots, seed, ships = game
        path = tmp_path / "ships.csv"
        path.write_text(ships or "")
        outcomes, events = play(options, bots, seed, path if ships else None)
        for name, counts in check(events).items():
            assert outcomes.details[name][0].tolist() == counts, name
        assert events[-1]["scores"] == outcomes.seats["score"][0].tolist()

    obeys()


@pytest.mark.parametrize("bot", ["tactician", "greedy"])
def test_games_with_the_default_rules_obey_them(bot):
    for seed in range(5):
        check(play({}, [bot], seed)[1])


def test_the_referee_imports_only_itself_and_the_standard_library():
    for path in Path(referee.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                assert {name.name for name in node.names} <= sys.stdlib_module_names, path
            elif isinstance(node, ast.ImportFrom):
                assert node.level == 1 or node.module in sys.stdlib_module_names, path


@pytest.fixture(scope="module")
def events():
    return play({"points": 3, "advanced_blips": True, "blip_count": 10}, ["greedy"], 2)[1]


def test_no_consequence_can_be_left_out_of_a_log(events):
    for index, event in enumerate(events):
        if event["event"] not in ("action", "leg"):
            with pytest.raises(Objection):
                check(events[:index] + events[index + 1 :])


def test_an_objection_names_the_event_and_the_rule(events):
    wrong = [*events[:-1], events[-1] | {"scores": [99, 0, 0]}]
    with pytest.raises(Objection, match=rf"credits: the scores .* Event {len(events) - 1}:") as got:
        check(wrong)
    assert got.value.rule == Rule.CREDITS
