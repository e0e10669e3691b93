"""The log of a replay, and its page in a real browser."""

import re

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


def test_printed_force_and_bonuses_make_each_total():
    setup, bonuses = GAME.configure({"draw": 6}), 0
    for seed in range(6):
        _, events = setup.watch(schedule(setup, 1, "random", seed=seed))
        printed = {card["name"]: int(card["force"] or 0) for card in events[0]["cards"]}
        for event, details in zip(events, narrate(events).events.details, strict=True):
            if event["event"] != "defence":
                continue
            own, enemy = event["table"]["played"]
            cards = zip(own + enemy, event["defenders"] + event["attackers"], strict=True)
            told = sum(map(int, re.findall(r"\+(\d+) from", details)))
            force = sum(printed[name] for name, stands in cards if stands)
            assert force + told == event["defence"] + event["attack"], details
            bonuses += told
    assert bonuses > 0


ENCOUNTERS = """lines.flatMap((_, step) => {
    table.draw(step, 1, false);
    const numbers = (selector) => [...document.querySelectorAll(`#table ${selector}`)]
        .map((node) => Number(node.textContent.match(/\\d+$/)));
    return [1, 2].flatMap((seat) => numbers(`.total.seat-${seat}`).map((total) => ({
        total,
        cards: numbers(`.played.seat-${seat}:not(.negated) .force`),
        boosted: numbers(`.played.seat-${seat} .boosted`).length,
    })));
})"""


def test_the_cards_drawn_add_up_to_the_total_drawn(visit, game):
    sides = visit(game).evaluate(ENCOUNTERS)
    assert [sum(side["cards"]) for side in sides] == [side["total"] for side in sides]
    assert any(side["boosted"] for side in sides)


def test_the_page_gives_one_turn_limit_and_outlines_the_side_that_acts(visit, game):
    events = game.tables["events"]
    attack = events[events.event == "attack"].iloc[1]
    page = visit(game, attack.step)
    words = page.locator("main").text_content()
    assert re.findall(r"(?i)(?:turn|round) \d+ of (\d+)", words) == ["20"]
    expect(page.locator("#position")).to_contain_text(f"Turn {attack['round']}")
    expect(page.locator("#scores .acting")).to_have_class(re.compile("seat-2"))
