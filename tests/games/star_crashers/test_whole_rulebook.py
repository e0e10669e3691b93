"""Every scenario with every variant, in whole games."""

from functools import cache
from itertools import product

import numpy as np
import pytest

from sim.games.star_crashers.rules.action import Verb
from sim.games.star_crashers.rules.events import Event
from sim.kit.catalogue import find_game
from sim.kit.journal import word
from tests.games.star_crashers.random_effects import OF_EFFECTS
from tests.games.star_crashers.schedules import BOTS, chosen, random_games

configure = find_game("star-crashers").configure

SCENARIOS = ("none", "prison-break", "graveyard", "hostile-takeover", "nebula")
ALL_AT_ONCE = dict.fromkeys(("advanced_blips", "galleon_of_death", "goodwill", "adversity"), True)
GAMES = 300


def variants(players):
    yield from ({variant: True} for variant in ALL_AT_ONCE)
    yield from ({}, ALL_AT_ONCE, {"seat_credits": list(range(players))})
    yield from ({"turn_order": order} for order in ("rotating", "alternate-ships"))
    if players == 4:
        yield from ({"teams": True, "team_fleets": fleets} for fleets in ("separate", "shared"))


@cache
def every_variant(scenario):
    played = []
    for players in (2, 3, 4):
        for variant in variants(players):
            setup = configure({"scenario": scenario, "players": players, **variant})
            played.append((players, variant, setup.play(random_games(setup, GAMES))))
    return played


@pytest.mark.parametrize("scenario", SCENARIOS)
@pytest.mark.slow
def test_under_half_a_percent_of_games_are_capped(scenario):
    for players, variant, outcomes in every_variant(scenario):
        capped = outcomes.games["ending"] == outcomes.endings.index("capped")
        assert capped.mean() < 0.005, (players, variant)


def test_every_source_of_credit_pays_in_some_game():
    played = [outcomes for scenario in SCENARIOS for *_, outcomes in every_variant(scenario)]
    silent = {
        source
        for source in configure({}).sources
        if not any(outcomes.seats[f"credits_{source}"].any() for outcomes in played)
    }
    # A Survivor pays through its marker, and a wreck by joining the fleet.
    assert silent == {"survivor", "wreck"}


def test_the_default_bot_uses_every_action_and_meets_every_event():
    missing = {word(member) for member in (*Verb, *Event)} - OF_EFFECTS
    # Few games have a "bank", and 119 gives the first.
    for seed, scenario in product([119, *range(200)], SCENARIOS):
        setup = configure({"scenario": scenario, **ALL_AT_ONCE, "adversity": seed % 3 == 1})
        _, events = setup.watch(random_games(setup, 1, seed=seed))
        missing -= {event.get(part) for event in events for part in ("event", "verb")}
        if not missing:
            break
    assert not missing


READINGS = {
    "dice": ["next-highest", "sum"],
    "hits": ["per-die"],
    "crippled_moves": [False],
    "starbase_repair": ["free"],
    "ram_cost": ["move-and-attack"],
    "bonus_against_rams": [False],
    "bomber_rams": [True],
    "pirate_range": ["long"],
    "one_die_shot": ["floor"],
    "start_aboard": [False],
    "leviathan_escapes": ["any-ram"],
    "cripple_repair": ["per-success"],
    "loop_caps": [False],
    "team_fleets": ["shared"],
    "station_fire": ["focused"],
    "nebula_bans_cruisers": [False],
    "pirate_models": [2],
    "wreck_models": [1],
}
MATTERS_UNDER = {
    "loop_caps": {"goodwill": True, "adversity": True},
    "pirate_range": {"scenario": "nebula"},
    "team_fleets": {"teams": True},
    "station_fire": {"scenario": "hostile-takeover"},
    "nebula_bans_cruisers": {"scenario": "nebula"},
    "pirate_models": {"scenario": "nebula"},
    "wreck_models": {"scenario": "nebula"},
}


@pytest.mark.parametrize("key", [r.key for r in configure({}).rules if r.group == "reading"])
def test_every_reading_changes_some_result(key):
    usual = configure(MATTERS_UNDER.get(key, {}))
    for value in READINGS[key]:
        setups = usual, usual.changed({key: value})
        before, after = (setup.play(random_games(setup, 2000)).seats["score"] for setup in setups)
        assert (before != after).any()


@pytest.mark.parametrize("scenario", SCENARIOS)
@pytest.mark.parametrize("house", [{}, {"teams": True, "turn_order": "alternate-ships"}])
def test_compiled_and_interpreted_games_agree_exactly(scenario, house):
    setup = configure({"scenario": scenario, "round_cap": 20, **ALL_AT_ONCE, **house})
    schedule = random_games(setup, 5, BOTS)
    fast, slow = setup.play(schedule), setup.play(schedule, compiled=False)
    np.testing.assert_equal((fast.games, fast.seats), (slow.games, slow.seats))


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_game_owes_nothing_to_those_played_before_it(scenario):
    setup = configure({"scenario": scenario, **ALL_AT_ONCE})
    schedule = random_games(setup, 200, BOTS)
    backwards = setup.play(chosen(schedule, slice(None, None, -1)))
    assert (setup.play(schedule).seats["score"] == backwards.seats["score"][::-1]).all()
