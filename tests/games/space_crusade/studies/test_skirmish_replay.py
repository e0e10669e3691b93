"""The replay of a skirmish, in words and in a real browser."""

import pytest
from playwright.sync_api import expect

import sim
from sim.games.space_crusade.replay.skirmish import narrate
from sim.games.space_crusade.skirmish.rules.events import Event
from tests.games.space_crusade.skirmish.position import configured, schedule


@pytest.fixture(scope="module")
def games():
    setup = configured(deployment_depth=20)
    # Only bots that wander come to blows.
    pairs = [["random", "tactician"], ["random", "random"]] * 4
    return [setup.watch(schedule(setup, bots, 1, seed)) for seed, bots in enumerate(pairs)]


def test_every_kind_of_event_is_told(games):
    told = set()
    for outcomes, log in games:
        events = narrate(log).events
        assert log[0]["mode"] == "skirmish"
        assert list(events.filter(like="score_").iloc[-1]) == list(outcomes.seats["score"][0])
        told |= set(events.event)
    assert told | {"hit"} == {event.name.lower().replace("_", "-") for event in Event}


def test_no_two_figures_end_a_move_on_one_square_or_inside_the_border(games):
    for _, log in games:
        figures = {}
        for event in log:
            figures |= event["figures"]
            if event["event"] == "arrive":
                squares = [(x, y) for x, y, life in figures.values() if life]
                assert len(set(squares)) == len(squares)
                assert all(1 <= n <= log[0]["size"] for square in squares for n in square)


def test_hidden_figures_are_drawn_only_on_request(visit, tmp_path):
    rules = {"mode": "skirmish", "skirmish_rounds": 1}
    game = sim.replay(0, game="space-crusade", set=rules, out=tmp_path)
    events = game.tables["events"]
    page = visit(game, events.step[events.event == "round"].iloc[0])
    expect(page.locator("#table .figure")).to_have_count(46)
    page.check("#peek")
    expect(page.locator("#table .figure.hidden")).to_have_count(4)


def test_the_breakdown_adds_up_and_names_only_what_happened(games):
    for outcomes, log in games:
        sources = narrate(log).breakdown.sources
        assert [*map(sum, zip(*sources.values(), strict=True))] == list(outcomes.seats["score"][0])
        routed = {1 - e["seat"] for e in log if e["event"] == "morale" and e["routs"]}
        assert {seat for seat, n in enumerate(sources.get("Enemies that fled", ())) if n} <= routed
