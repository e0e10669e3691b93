"""Whole games under random rules, checked by the referee."""

import ast
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, given, reject, settings

from tests.games.star_crashers import referee
from tests.games.star_crashers.referee import Objection, Rule, check
from tests.games.star_crashers.refereed_games import SCENARIOS, games_of, play

OPEN_FAULTS = {
    "there is nobody to rescue": {
        "scenario": "nebula",
        "blip.storm.like": "raystorm",
        "deck.storm": 15,
    },
}
"""Objections that the engine still earns, and settings that show each. Mend it, delete the row."""


def is_open_fault(objection, scenario):
    return any(
        words in str(objection) and shown_by["scenario"] == scenario
        for words, shown_by in OPEN_FAULTS.items()
    )


@pytest.mark.xfail(raises=Objection, strict=True, reason="a fault of the engine")
@pytest.mark.parametrize("fault", OPEN_FAULTS)
def test_open_faults(fault):
    for seed in range(10):
        check(play(OPEN_FAULTS[fault] | {"round_cap": 6}, ["greedy"], seed)[1])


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
        try:
            check(events)
        except Objection as objection:
            if is_open_fault(objection, scenario):
                reject()
            raise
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
