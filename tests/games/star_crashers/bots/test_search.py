"""`search`: the games that it imagines, and what it makes of them."""

from collections import Counter
from copy import deepcopy
from dataclasses import fields, is_dataclass

import numpy as np
import pytest

import sim
from sim.engine.streams import key_for
from sim.games.star_crashers.bots import tactician
from sim.games.star_crashers.bots.search import weighing
from sim.games.star_crashers.bots.search.candidates import candidates
from sim.games.star_crashers.bots.search.rollouts import (
    Option,
    adopt,
    imagine,
    lead,
    play_out,
    play_out_compiled,
    put_back,
)
from sim.games.star_crashers.bots.survey import chart_friends
from sim.games.star_crashers.bots.weights import Weights
from sim.games.star_crashers.rules.action import Verb
from sim.games.star_crashers.rules.legal import is_legal
from sim.games.star_crashers.rules.pieces import NOBODY
from sim.games.star_crashers.rules.setup import Purpose, start_stream
from sim.games.star_crashers.rules.state import GameState, Rules, Table
from tests.games.star_crashers.midgames import after, decision
from tests.games.star_crashers.position import KEY, configure, start
from tests.games.star_crashers.schedules import random_games
from tests.games.star_crashers.test_whole_rulebook import ALL_AT_ONCE, SCENARIOS

HOUSE_RULES = {"teams": True, "turn_order": "alternate-ships"}
COUNTS = {"ships": "ship_count", "blips": "blip_count", "live": "live_count"}


@pytest.fixture
def hasty(monkeypatch):
    """So few games are mostly luck, which also has it take options that `tactician` never would."""
    monkeypatch.setattr(weighing, "ROLLOUTS", 20)


# Putting the table back.

AN_EFFECT = {"rule.drill.when": "moved", "rule.drill.do": "escape 1", "rule.drill.uses": 99}


def spoiled(value):
    """A copy in which every number is different, but for the rules."""
    if isinstance(value, Rules):
        return value
    if is_dataclass(value):
        return type(value)(*(spoiled(getattr(value, field.name)) for field in fields(value)))
    if isinstance(value, list):
        return [spoiled(item) for item in value]
    return not value if isinstance(value, bool) else value + 1


def in_use(table):
    """Every field but the rules, with lists cut to their counts. A new field is taken whole."""
    parts = {field.name: getattr(table, field.name) for field in fields(Table)}
    del parts["rules"]
    parts["players"] = table.players[: table.rules.players]
    return parts | {name: parts[name][: parts[count]] for name, count in COUNTS.items()}


def test_putting_back_restores_every_field_but_the_rules():
    real = after(configure(scenario="nebula", **ALL_AT_ONCE, **AN_EFFECT), 80)[0].table
    assert real.blip_count > real.rules.blip_count, "No pirate's marker is out"
    table = spoiled(real)
    put_back(table, real)
    assert in_use(table) == in_use(real)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_play_never_changes_the_rules(scenario, monkeypatch):
    setup = configure(scenario=scenario, round_cap=12, **ALL_AT_ONCE)
    match, fresh = setup.new_match(), setup.new_match()
    monkeypatch.setattr(setup, "new_match", lambda: match)
    setup.play(random_games(setup, 1, ["greedy"]), compiled=False)
    assert match.game.table.now.round_number > 1
    assert match.game.table.rules == fresh.game.table.rules


# Imagined deals.


def imagined_deals(game, count=200):
    dream, scans = GameState(game.table), game.scans[game.table.now.seat]
    for sample in range(count):
        imagine(dream, scans, KEY, sample)
        yield dream.face_down[: game.table.rules.blip_count]


def scan(game, seat, blips):
    for blip in blips:
        game.scans[seat].types[blip] = game.face_down[blip]


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_an_imagined_deal_keeps_what_the_player_has_seen_and_nothing_else(scenario):
    game, _ = after(configure(scenario=scenario), 25)
    table, seat = game.table, game.table.now.seat
    hidden = table.live[: table.hidden_count]
    scan(game, seat, hidden[:2])
    scan(game, (seat + 1) % 3, hidden[2:4])
    unseen = {blip for blip in hidden if game.scans[seat].types[blip] == NOBODY}
    assert 0 < len(unseen) < len(hidden) < table.rules.blip_count
    deals = list(imagined_deals(game))
    guessed = {n for deal in deals for n, kind in enumerate(deal) if kind != game.face_down[n]}
    assert guessed == unseen


def test_when_the_whole_deck_is_laid_every_imagined_deal_is_a_shuffle_of_it():
    deck = "6 ambush, 5 salvage, 4 mines, 3 raystorm, 3 derelict"
    game, _ = after(configure(scenario="graveyard", deck=deck, blip_count=21), 25)
    scan(game, game.table.now.seat, game.table.live[:2])
    deals = {tuple(deal) for deal in imagined_deals(game)}
    assert len(deals) > 100
    assert all(Counter(deal) == Counter(game.face_down[:21]) for deal in deals)


def test_an_unseen_blip_is_imagined_as_often_as_the_deck_holds_it():
    setup = configure(deck="4 ambush, 2 mines", blip_count=3)
    game, _ = after(setup, 0)
    game.scans[0].types[0] = mines = setup.deck.index("mines")
    counts = Counter(deal[1:].count(mines) for deal in imagined_deals(game, 1000))
    assert set(counts) == {0, 1}
    assert counts[1] / 1000 == pytest.approx(2 / 5, abs=0.05)


def test_a_blip_that_must_be_dealt_is_imagined_once_and_anywhere_until_it_is_seen():
    setup = configure(
        scenario="hostile-takeover", advanced_blips=False, deck="9 ambush", blip_count=6
    )
    (game, _), comet = after(setup, 0), setup.deck.index("comet")

    def places():
        deals = imagined_deals(game)
        return {tuple(n for n, kind in enumerate(deal) if kind == comet) for deal in deals}

    game.scans[0].types[0] = setup.deck.index("ambush")
    assert places() == {(1,), (2,), (3,), (4,), (5,)}
    game.scans[0].types[3] = comet
    assert places() == {(3,)}


def test_imagined_rivals_have_scanned_nothing():
    game, _ = after(configure(), 0)
    dream = GameState(game.table)
    scan(game, 0, [4])
    scan(dream, 1, [5])  # as in an earlier sample
    imagine(dream, game.scans[0], KEY, 0)
    assert dream.scans == game.scans


# Playing out.


@pytest.mark.parametrize(
    ("scenario", "house"), [*((scenario, {}) for scenario in SCENARIOS), ("none", HOUSE_RULES)]
)
@pytest.mark.compiles
def test_compiled_and_interpreted_play_outs_agree_exactly(scenario, house):
    game, mind = after(configure(scenario=scenario, **ALL_AT_ONCE, **house), 50)
    daydream, options = decision(game, mind)
    sampler = weighing.RolloutSampler(game.table, daydream.position.scans, mind)
    fast, slow = sampler.leads(options[:3], 3, 2), np.full((len(options[:3]), 3), np.nan)
    play_out([daydream], sampler._key, range(3), options[:3], 2, slow)
    assert fast.tolist() == slow.tolist()
    assert fast.std() > 0


@pytest.mark.parametrize("scenario", SCENARIOS)
@pytest.mark.compiles
def test_an_imagined_game_owes_nothing_to_those_before_it(scenario):
    game, mind = after(configure(scenario=scenario, **ALL_AT_ONCE), 50)
    daydream, options = decision(game, mind)
    first, second = (
        weighing.RolloutSampler(game.table, daydream.position.scans, deepcopy(mind))
        for _ in range(2)
    )
    at_once = first.leads(options, 20, 3)
    in_halves = np.hstack([second.leads(options[::-1], 10, 3) for _ in range(2)])
    assert at_once.tolist() == in_halves[::-1].tolist()
    assert at_once.std() > 0


@pytest.mark.parametrize(("teams", "leads"), [(False, [6, -6, -2, 2]), (True, [6, -6, 6, -6])])
def test_a_lead_is_over_the_average_rival_team(teams, leads):
    table = after(configure(players=4, teams=teams), 0)[0].table
    for player, credits in zip(table.players, [9, 0, 3, 6], strict=True):
        player.credits = credits
    assert [lead(table, seat) for seat in range(4)] == leads


# Choosing.


def test_the_options_are_distinct_and_legal_and_start_with_tacticians_choice():
    game, mind = after(configure(**ALL_AT_ONCE), 50)
    table, twin = game.table, deepcopy(mind)
    _, options = decision(game, mind)
    actions = [adopt(table, mind, option) for option in options]
    assert actions[0] == tactician.choose(table, game.scans[table.now.seat], twin)
    assert len(set(actions)) == len(actions) > 1
    assert all(is_legal(table, action) for action in actions)


def test_a_ship_that_was_considered_for_going_first_later_sees_where_its_friend_went():
    position, first, second = start("Fighter Fighter")
    game, mind = position._game, position._match.minds[0]
    table, scans = game.table, game.scans[0]
    tactician.next_to_act(table, scans, mind)
    candidates(table, scans, mind, first._raw)
    first.put(30)
    tactician.command(table, scans, mind, second._raw)
    as_seen = mind.chart.friend[0]
    chart_friends(table, mind, second._raw)
    assert as_seen == mind.chart.friend[0]


@pytest.mark.parametrize("seed", range(3))
def test_it_takes_a_rich_prize_that_its_weights_scorn(seed):
    position, _ = start("Grappler", **{"blip.salvage.pays": 20})
    salvage = position.blip("salvage", at=0.5, face_up=True)
    game, mind = position._game, position._match.minds[0]
    mind.style.weights = Weights(salvage=-100.0)
    start_stream(mind.rng, key_for(seed), 0, Purpose.BOT, 0)
    scorned = tactician.choose(game.table, game.scans[0], deepcopy(mind))
    taken = weighing.choose(position._match, 0)
    assert (scorned.verb, scorned.target) == (Verb.FLIP, position.spare._raw.id)
    assert (taken.verb, taken.target) == (Verb.SALVAGE, salvage._raw.id)


class Foregone:
    """An imagination in which each option's leads go round a list, on top of shared luck."""

    def __init__(self, cycles):
        self._cycles, self.games = cycles, 0

    def leads(self, options, samples, rounds):
        self.games += len(options) * samples
        luck = 100.0 * np.arange(samples)
        return luck + [np.resize(self._cycles[option.target], samples) for option in options]

    def best(self):
        return weighing.best_of([Option(target=n) for n in range(len(self._cycles))], self)


@pytest.mark.parametrize("cycles", [[0, 0], [0, 0, 0, 0], [5, 4, 3], [0, [50.5, -50]]])
def test_the_first_option_stands_unless_another_is_clearly_better(cycles):
    assert Foregone(cycles).best() == 0


@pytest.mark.parametrize("count", [2, 3, 6, 17])
def test_the_best_option_is_found_within_the_budget_wherever_it_is_listed(count):
    for best in range(1, count):
        sampler = Foregone([0] + [2 if n == best else 1 for n in range(1, count)])
        assert sampler.best() == best
        assert 0.9 * weighing.ROLLOUTS < sampler.games <= weighing.ROLLOUTS


# Whole games.


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("house", [{"players": 2}, HOUSE_RULES])
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_it_plays_legally_to_the_end(scenario, house):
    setup = configure(scenario=scenario, points=3, round_cap=5, **ALL_AT_ONCE, **house)
    # An illegal action raises an error, in the real game or in an imagined one.
    outcomes = setup.play(random_games(setup, 1, ["search"]))
    assert outcomes.games["ending"][0] != outcomes.endings.index("playing")
    assert outcomes.seats["actions"].all()


@pytest.mark.usefixtures("hasty")
def test_the_same_seed_gives_the_same_game():
    setup = configure(players=2, points=3, round_cap=4)
    logs = [setup.watch(random_games(setup, 1, ["search"], seed))[1] for seed in (0, 1, 0)]
    assert logs[0] == logs[2] != logs[1]


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("bot", ["tactician", "search"])
def test_only_a_run_that_seats_it_loads_its_entry(bot, monkeypatch):
    load, loads = play_out_compiled.load, []
    monkeypatch.setattr(play_out_compiled, "load", lambda *given: loads.append(load(*given)))
    sim.simulate(bot=bot, set={"players": 2, "points": 1, "round_cap": 2}, plays=2, jobs=1)
    assert bool(loads) == (bot == "search")
