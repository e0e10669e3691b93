"""The replay, in words and in a real browser."""

import re

import pytest
from playwright.sync_api import expect

import sim
from sim.games.space_race.game import GAME
from sim.games.space_race.replay import narrate
from sim.games.space_race.rules.events import Event
from tests.games.space_race.position import schedule

SECRETIVE = {"hidden_mines": True, "ambush": True}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    out = tmp_path_factory.mktemp("replay")
    return sim.replay(0, game=GAME.name, bot="random", set=SECRETIVE, out=out)


def test_every_kind_of_event_is_told():
    told = set()
    for seed in range(6):
        # At speed 1, a mother ship that has borrowed her point must wait.
        setup = GAME.configure(SECRETIVE | {"mother_speed": 1 + 2 * (seed > 0)})
        outcomes, log = setup.watch(schedule([setup.bot("random")] * 2, 1, seed))
        story = narrate(log)
        events, sources = story.events, story.breakdown.sources
        assert [*map(sum, zip(*sources.values(), strict=True))] == list(outcomes.seats["score"][0])
        mothers = [e for e in log if e["event"] == "land" and e["ship"] == "mother ship"]
        assert all(sources["Mother ship landed"][e["seat"]] == e["points"] for e in mothers)
        assert list(events.filter(like="score_").iloc[-1]) == list(outcomes.seats["score"][0])
        told |= set(events.event)
    assert told == {event.name.lower().replace("_", "-") for event in Event}


@pytest.mark.parametrize(
    ("event", "secret"), [("lay", ".mine.ghost"), ("orders", ".order")], ids=["mine", "orders"]
)
def test_secrets_are_drawn_only_on_request(visit, game, event, secret):
    events = game.tables["events"]
    page = visit(game, events.step[events.event == event].iloc[0])
    expect(page.locator(f"#table {secret}")).to_have_count(0)
    page.check("#peek")
    expect(page.locator(f"#table {secret}").first).to_be_attached()


def test_a_cloaked_scout_is_drawn_where_it_was_last_seen(visit, game):
    events = game.tables["events"]
    cloak = events[events.event == "cloak"].iloc[0]
    page = visit(game, cloak.step)
    scout = page.locator(f"#table .seat-{cloak.seat}.ghost:not(.order)[data-ship=Scout]")
    seen = scout.get_attribute("transform")
    page.check("#peek")
    expect(scout).not_to_have_attribute("transform", seen)


def test_the_last_step_has_every_ship_in_a_slot(visit, game):
    page = visit(game)
    page.keyboard.press("End")
    expect(page.locator("#table .ship.landed")).to_have_count(8)
    expect(page.locator(".score")).to_have_text([str(s) for s in game.tables["plays"].score])


AT_EACH_STEP = """steps => lines.slice(0, steps).map((_, step) => {
    show(step);
    table.draw(step, 1, false);
    const all = (selector) => [...document.querySelectorAll(selector)];
    const seatOf = (node) => Number(node.getAttribute("class").match(/seat-(\\d)/)[1]);
    const spacesWith = (look) =>
        all("#table .space").flatMap((node, space) => (node.matches(look) ? [space] : []));
    return {
        outlined: all("#scores .acting").map(seatOf),
        ringed: all("#table .acting + .ship").map((node) => [seatOf(node), node.dataset.ship]),
        trails: all("#table .trail").map(seatOf),
        blasts: all("#table .blast").length,
        mined: spacesWith(".mined"),
    };
})"""


def test_each_step_marks_its_seat_its_ship_and_any_mine_going_off(visit, game):
    events = game.tables["events"]
    events = events[: events.step[events.event == "mine-throw"].iloc[0] + 30]
    mines, steps = {}, visit(game).evaluate(AT_EACH_STEP, len(events))
    for line, drawn in zip(events.itertuples(), steps, strict=True):
        assert drawn["outlined"] == ([line.seat] if line.seat else [])
        named = re.search(r"(?:'s|its) (mother ship|Minesweeper|Support|Scout)", line.details)
        assert drawn["ringed"] == ([[line.seat, named[1]]] if named else [])
        if line.event == "move":
            assert drawn["trails"] == [line.seat]
        elif line.event == "spring":
            mines[line.seat] = int(re.search(r"on (\d+)", line.details)[1])
        elif line.event in ("round", "fight"):
            assert drawn["blasts"] == 0
        if line.event in ("spring", "mine-throw"):
            assert drawn["blasts"] > 0
            assert mines[line.seat] in drawn["mined"]
