"""The log of a replay, and its page in a real browser."""

import pytest
from playwright.sync_api import expect

import sim
from sim.games.star_blazers.game import GAME
from sim.games.star_blazers.replay import narrate
from sim.games.star_blazers.rules.events import Event
from sim.kit.journal import word
from tests.games.star_blazers.position import schedule


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return sim.replay(0, game="star-blazers", out=tmp_path_factory.mktemp("replay"))


def test_every_event_is_told_and_the_scores_end_as_played():
    setup, told = GAME.configure({"draw": 6}), set()
    for seed in range(6):
        outcomes, events = setup.watch(schedule(setup, 1, "random", seed=seed))
        lines = narrate(events).events
        assert lines.filter(like="score_").iloc[-1].tolist() == outcomes.seats["score"][0].tolist()
        draws = lines["details"][lines["event"] == "draw"]
        assert draws.str.fullmatch(r"The (Star Force draws|Gamilons draw) \d cards?\.").all()
        told |= set(lines["event"])
    assert told == set(map(word, Event))


def test_hands_are_shown_only_on_peek(visit, game):
    events = game.tables["events"]
    page = visit(game, events.step[events.event == "draw"].iloc[1])
    expect(page.locator("#table .card.back")).to_have_count(6)
    expect(page.locator("#table .card text, #table .card title")).to_have_count(0)
    page.check("#peek")
    expect(page.locator("#table .card.held .force")).to_have_count(6)


def test_an_encounter_and_the_voyage_are_drawn(visit, game):
    events = game.tables["events"]
    defence = events[events.event == "defence"].iloc[0]
    page = visit(game, defence.step)
    attack, answer = (t.split(": ")[1] for t in page.locator("#table .total").all_text_contents())
    assert f"{answer} to {attack}." in defence.details
    before = page.locator("#argo").bounding_box()["x"]
    page.keyboard.press("End")
    expect(page.locator("#table .pip.hit")).to_have_count(int(events.score_2.iloc[-1]))
    assert page.locator("#argo").bounding_box()["x"] > before
