"""`search`: the games that it imagines, and what it makes of them."""

from collections import Counter
from copy import deepcopy
from dataclasses import fields, is_dataclass, replace
from types import SimpleNamespace

import pytest

import sim
from sim.engine.streams import key_for
from sim.games.star_crashers.bots import tactician
from sim.games.star_crashers.bots.decision import Decision
from sim.games.star_crashers.bots.search import choosing, weighing
from sim.games.star_crashers.bots.search.rollouts import (
    Imagined,
    imagine,
    lead,
    prepare,
    put_back,
    roll_out,
)
from sim.games.star_crashers.bots.weights import Weights
from sim.games.star_crashers.rules.action import Verb
from sim.games.star_crashers.rules.pieces import NOBODY
from sim.games.star_crashers.rules.setup import Purpose, start_stream
from sim.games.star_crashers.rules.state import GameState, Rules, Table
from tests.games.star_crashers.midgames import after, listed
from tests.games.star_crashers.position import KEY, configure, start
from tests.games.star_crashers.schedules import random_games
from tests.games.star_crashers.test_whole_rulebook import ALL_AT_ONCE, SCENARIOS

HOUSE_RULES = {"teams": True, "turn_order": "alternate-ships"}
COUNTS = {"ships": "ship_count", "blips": "blip_count", "live": "live_count"}
HASTY = "search:10"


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


def gains(known, places, samples):
    """Of each of these options in each sample, in an imagination that all of them share."""
    table, scans, mind = known
    imagined = Imagined()
    prepare(imagined, table, deepcopy(mind))
    return {
        (place, sample): roll_out(imagined, table, scans, mind, place, sample)
        for sample in samples
        for place in places
    }


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_an_imagined_game_owes_nothing_to_those_before_it(scenario):
    setup = configure(scenario=scenario, players=2, points=4, **ALL_AT_ONCE)
    known = listed(*after(setup, 24))
    places = range(min(2, known[2].decision.count))
    forwards = gains(known, places, range(3))
    assert forwards == gains(known, places[::-1], range(3)[::-1])
    assert len(set(forwards.values())) > 1


def test_gains_keep_their_size_where_blips_pay_many_times_as_much():
    def spread(pays):
        setup = configure(players=2, points=3, deck="9 salvage", **{"blip.salvage.pays": pays})
        return max(map(abs, gains(listed(*after(setup, 8)), [0], range(4)).values()))

    assert 0 < spread(10) == pytest.approx(spread(20))


@pytest.mark.parametrize(("teams", "leads"), [(False, [6, -6, -2, 2]), (True, [6, -6, 6, -6])])
def test_a_lead_is_over_the_average_rival_team(teams, leads):
    table = after(configure(players=4, teams=teams), 0)[0].table
    for player, credits in zip(table.players, [9, 0, 3, 6], strict=True):
        player.credits = credits
    assert [lead(table, seat) for seat in range(4)] == leads


# Choosing.


@pytest.mark.parametrize("seed", range(2))
def test_it_takes_a_rich_prize_that_its_weights_scorn(seed):
    position, _ = start("Grappler", round_cap=1, **{"blip.salvage.pays": 20})
    salvage = position.blip("salvage", at=0.5, face_up=True)
    game, mind = position._game, position._match.minds[0]
    mind.style = replace(
        configure().style(configure().bot("search")), weights=Weights(salvage=-100.0)
    )
    start_stream(mind.rng, key_for(seed), 0, Purpose.BOT, 0)
    scorned = tactician.choose(game.table, game.scans[0], deepcopy(mind))
    taken = choosing.choose(game.table, game.scans[0], mind, Imagined(), None)
    assert (scorned.verb, scorned.target) == (Verb.FLIP, position.spare._raw.id)
    assert (taken.verb, taken.target) == (Verb.SALVAGE, salvage._raw.id)


@pytest.fixture
def weigh(monkeypatch):
    """Options whose gains have these means, on top of shared luck and a little of their own."""

    def weigh(means, scores=(), rollouts=400, noise=1.0):
        decision, tried = Decision(count=len(means)), Counter()
        for option, score in zip(decision.options, scores, strict=False):
            option.score = score

        def gain(imagined, table, scans, mind, place, sample):
            tried[place] += 1
            return 100.0 * sample + means[place] + noise * (-1) ** (sample // (1 + place % 2))

        monkeypatch.setattr(weighing, "prepare", lambda *_: None)
        monkeypatch.setattr(weighing, "roll_out", gain)
        mind = SimpleNamespace(decision=decision, style=SimpleNamespace(rollouts=rollouts))
        return weighing.best_of(None, None, None, mind, 0), tried

    return weigh


@pytest.mark.parametrize("count", [2, 3, 6, 17])
def test_the_best_option_is_found_within_the_budget_wherever_it_is_listed(count, weigh):
    for best in range(count):
        picked, tried = weigh([0.5 * (place == best) for place in range(count)])
        assert picked == best
        assert tried.total() < 400 + weighing.SAMPLES * count


def test_the_networks_favourite_stands_against_a_small_gain_but_not_a_large_one(weigh):
    assert weigh([0, 0.05], scores=[0.5, 0])[0] == 0
    assert weigh([0, 9], scores=[0.5, 0])[0] == 1


def test_rollouts_go_to_the_options_that_are_in_doubt(weigh):
    _, tried = weigh([0, 0, -9], noise=2.0)
    assert tried[0] == tried[1] > 10 * tried[2]


def test_options_that_come_to_the_same_are_soon_left_alone(weigh):
    assert weigh([1, 1], noise=0.0)[1].total() < 40


# Whole games.


@pytest.mark.parametrize("house", [{"players": 2}, HOUSE_RULES])
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_it_plays_legally_to_the_end_and_a_replay_is_the_same_game(scenario, house):
    setup = configure(scenario=scenario, points=2, round_cap=4, **ALL_AT_ONCE, **house)
    schedule = random_games(setup, 1, [HASTY])
    # An illegal action raises an error, in the real game or in an imagined one.
    played, (watched, _) = setup.play(schedule), setup.watch(schedule)
    assert played.seats["actions"].all()
    assert {k: v.tolist() for k, v in played.seats.items()} == {
        k: v.tolist() for k, v in watched.seats.items()
    }


@pytest.mark.compiles
def test_its_rollouts_are_the_same_compiled_and_interpreted(monkeypatch):
    setup = configure(players=2, points=2, blip_count=5, round_cap=4)
    schedule, match = random_games(setup, 1, [HASTY]), setup.new_match()
    delegated = setup.watch(schedule)[1]
    match.imagined = Imagined()
    monkeypatch.setattr(setup, "new_match", lambda: match)
    monkeypatch.setattr(setup, "chooser", lambda bot: setup.driver.choose)
    assert setup.watch(schedule)[1] == delegated
    assert match.imagined.game.table.now.round_number > 1


def test_it_plays_on_threads_with_the_same_tables(monkeypatch):
    monkeypatch.setattr("sim.runner.batches.processes", lambda *_: pytest.fail("It used processes"))
    options = {"bot": HASTY, "set": {"players": 2, "points": 3}, "plays": 60}
    one, two = (sim.simulate(**options, jobs=jobs).tables["plays"] for jobs in (1, 2))
    assert one.equals(two)


def test_it_can_meet_a_python_bot():
    def idle(view, actions):
        return actions[-1]

    rules = {"players": 2, "points": 2, "round_cap": 6}
    plays = sim.simulate(bot=[HASTY, idle], set=rules, plays=2, jobs=1).tables["plays"]
    assert ((plays.flips > 0) == (plays.bot == HASTY)).all()


@pytest.mark.parametrize(("typed", "rollouts"), [("search", 600), (" Search : 2000", 2000)])
def test_its_budget_is_chosen_after_its_name(typed, rollouts):
    bot = configure().bot(typed)
    assert bot.rollouts == bot.origin["rollouts"] == rollouts
    assert bot.seconds == pytest.approx(configure().bot(HASTY).seconds * rollouts / 10)


@pytest.mark.parametrize(
    "typed", ["search:", "search:9", "search:1e3", "search:-5", "search:999999"]
)
def test_a_budget_that_is_none_is_refused(typed):
    with pytest.raises(sim.InputError, match="a whole number from 10 to 100,000"):
        configure().bot(typed)
