"""Whole games under random effects. `make bounds` runs these with Numba's bounds checks on."""

from random import Random

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from sim.games.star_crashers.effect_language.vocabulary import THE_BEARER, TRAITS
from sim.games.star_crashers.game import GAME
from sim.games.star_crashers.replay import narrate
from sim.games.star_crashers.sheet import write_sheet
from tests.games.star_crashers.midgames import wild_bot
from tests.games.star_crashers.random_effects import OF_EFFECTS, any_effects
from tests.games.star_crashers.referee import Objection, Rule, check
from tests.games.star_crashers.refereed_games import SCENARIOS, any_settings
from tests.games.star_crashers.replay.breakdowns import check_breakdown
from tests.games.star_crashers.schedules import BOTS, random_games
from tests.games.star_crashers.test_slots import guard

SMALL = {"points": 3, "blip_count": 8, "round_cap": 6}


def for_any_effects(examples):
    usual = {"derandomize": True, "database": None, "deadline": None, "phases": [Phase.generate]}
    chosen = settings(max_examples=examples, suppress_health_check=list(HealthCheck), **usual)
    return lambda test: chosen(given(seed=st.integers(0, 10**9))(test))


def any_setup(seed, **fixed):
    random = Random(seed)
    rules = any_settings(random, random.choice(SCENARIOS))
    return GAME.configure(rules | any_effects(random) | fixed)


def columns(outcomes):
    every = {**outcomes.games, **outcomes.seats, **outcomes.uses}
    return {name: column.tolist() for name, column in every.items()}


@for_any_effects(25)
def test_the_referee_accepts_them_and_no_slot_is_out_of_bounds(seed):
    setup = any_setup(seed, **SMALL)
    match = guard(setup.new_match())
    setup.new_match = lambda: match
    outcomes, events = setup.watch(random_games(setup, 1, BOTS, seed))
    check(events)
    story = narrate(events)
    check_breakdown(story.breakdown, outcomes.seats)
    for details in story.events.details:
        assert not {"{", "}", "_"} & set(details), details


@pytest.mark.compiles
@for_any_effects(30)
def test_compiled_and_interpreted_games_agree(seed):
    setup = any_setup(seed, **SMALL)
    games = random_games(setup, 2, [*BOTS, wild_bot(setup, seed)], seed)
    assert columns(setup.play(games)) == columns(setup.play(games, compiled=False))


@pytest.mark.compiles
@for_any_effects(120)
@pytest.mark.slow
def test_games_end_with_their_books_balanced(seed):
    setup = any_setup(seed, round_cap=20)
    played = setup.play(random_games(setup, 40, [*BOTS, wild_bot(setup, seed)], seed))
    sources = sum(column for name, column in played.seats.items() if name.startswith("credits_"))
    assert (played.games["ending"] != played.endings.index("playing")).all()
    assert (sources == played.seats["score"]).all()
    assert played.seats["score"].min() >= 0


@for_any_effects(15)
def test_the_sheet_words_them_and_their_settings_give_them_again(seed):
    setup = any_setup(seed)
    assert write_sheet(setup).chapters
    for effect in setup.effects.definitions:
        words = setup.in_words(effect)
        assert words.endswith("."), words
        assert not {"{", "}", "_", "="} & set(words), words
        for trait in effect.filter("only").traits:
            assert TRAITS[trait].partition(THE_BEARER)[0] in words, words
    assert GAME.configure(setup.settings).engine_rules == setup.engine_rules


EVERY_EVENT = {
    "ability.probe_ahead.target": "blip",
    "ability.probe_ahead.do": "scan, credits 1 on you",
    "ability.probe_ahead.uses": 1,
    "ability.drop.do": "lay mines, credits 2",
    "ability.drop.uses": 1,
    "ship.bomber.abilities": "probe_ahead, drop",
    "rule.storm.when": "turn_start",
    "rule.storm.target": "all ships",
    "rule.storm.roll.dice": 3,
    "rule.storm.do": "shield 1, damage 1, add ore",
    "rule.escort": {"when": "game_start", "do": "launch fighter"},
    "rule.guns": {"when": "round_end", "target": "all ships", "do": "attack 1"},
    "rule.wind": {"when": "round_end", "target": "all blips", "do": "drift 1, end 5"},
    "rule.feud": {"when": "turn_end", "target": "own ship", "do": "mark"},
    "rule.screen": {"when": "always", "only": "fighter", "do": "guard 20"},
    **{f"ship.{name}.limit": 0 for name in ("fighter", "scout", "grappler")},
    "points": 1,
    "blip_count": 3,
    "round_cap": 2,
}


def test_the_referee_misses_no_event_of_an_effect():
    setup = GAME.configure(EVERY_EVENT)
    _, events = setup.watch(random_games(setup, 1))
    check(events)
    places = {event["event"]: place for place, event in enumerate(events)}
    for kind in OF_EFFECTS - {"use", "use-on-blip"}:
        with pytest.raises(Objection) as objection:
            check(events[: places[kind]] + events[places[kind] + 1 :])
        assert objection.value.rule in (Rule.EFFECTS, Rule.DAMAGE)
