"""The replay page, in a real browser."""

import math
from itertools import combinations

import pytest
from playwright.sync_api import expect

import sim

CENTRES = """nodes => nodes.map(node => {
    const { e, f } = node.getCTM();
    return [e, f];
})"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    fleets = "7 fighters", "carrier, 4 bombers"
    out = tmp_path_factory.mktemp("replay")
    return sim.replay(0, *fleets, bot="greedy", set={"blip_count": 8}, out=out)


def expect_step(page, game, step):
    event = game.tables["events"].iloc[step]
    expect(page.locator("#scrubber")).to_have_value(str(event.step))
    expect(page.locator(".score")).to_have_text([str(s) for s in event.filter(like="score_")])
    words = event.details.split("[")[0]
    expect(page.locator("#now")).to_contain_text(words)
    expect(page.locator("#log [aria-current]")).to_contain_text(words)


def test_buttons_keys_and_the_log_step_through_the_game(visit, game):
    page, events = visit(game), game.tables["events"]
    turns = list(events.step[events.level == "turn"])
    for button, step in [("back", 0), ("forward", 1), ("next-turn", turns[1])]:
        page.click(f"#{button}")
        expect_step(page, game, step)
    keys = {"ArrowDown": turns[2], "ArrowLeft": turns[2] - 1, "ArrowUp": turns[1], "End": -1}
    for key, step in (keys | {"Home": 0, "ArrowRight": 1}).items():
        page.keyboard.press(key)
        expect_step(page, game, step)
    paid = int(events.step[events.event == "credits"].iloc[0])
    page.locator("#log li").nth(paid).click()
    expect_step(page, game, paid)
    page.reload()
    expect_step(page, game, paid)


def test_it_plays_pauses_and_stops_at_the_end(visit, game):
    page = visit(game, len(game.tables["events"]) - 30)
    start = int(page.input_value("#scrubber"))
    page.clock.install()
    page.keyboard.press("Space")
    page.clock.run_for(3000)
    page.click("#play")
    paused = int(page.input_value("#scrubber"))
    assert start + 3 < paused < start + 30
    page.clock.run_for(3000)
    expect_step(page, game, paused)
    page.select_option("#speed", "20")
    page.click("#play")
    page.clock.run_for(2000)
    expect_step(page, game, -1)
    expect(page.locator("#play")).to_have_text("Play")


def test_scrubbing_to_the_end_shows_the_final_scores(visit, game):
    page = visit(game)
    expect(page.locator("#table .face-down")).to_have_count(8)
    bar = page.locator("#scrubber").bounding_box()
    page.mouse.move(bar["x"] + 5, bar["y"] + bar["height"] / 2)
    page.mouse.down()
    page.mouse.move(bar["x"] + bar["width"], bar["y"] + bar["height"] / 2, steps=10)
    page.mouse.up()
    expect(page.locator(".score")).to_have_text([str(s) for s in game.tables["plays"].score])
    expect(page.locator("#table .face-down")).to_have_count(0)


def test_a_ship_is_drawn_where_the_log_puts_it(visit, game):
    events = game.tables["events"]
    move = events[events.event == "move"].iloc[0]
    page = visit(game, move.step)
    felt = page.locator("#table .felt").evaluate("node => node.getBBox().width")
    margin = float(page.get_attribute("#table .felt", "x"))
    points = page.locator("#table .path").last.get_attribute("points")
    x, y = ((float(pixels) - margin) * 60 / felt for pixels in points.split()[-1].split(","))
    assert (x, 36 - y) == pytest.approx((move.x, move.y), abs=0.02)


@pytest.mark.parametrize("width", [360, 1280])
def test_stacked_ships_are_drawn_apart_and_the_page_fits(visit, game, width):
    page = visit(game)
    page.set_viewport_size({"width": width, "height": 740})
    page.reload()
    centres = page.locator("#table .piece").evaluate_all(CENTRES)
    assert len(centres) == 12
    assert min(math.dist(*pair) for pair in combinations(centres, 2)) > 20
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    expect(page.locator("#play")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("scenario", ["prison-break", "graveyard", "hostile-takeover", "nebula"])
@pytest.mark.slow
def test_every_step_of_a_scenarios_opening_can_be_drawn(visit, tmp_path, scenario):
    rules = {"scenario": scenario, "advanced_blips": True, "players": 4, "round_cap": 3}
    page = visit(sim.replay(0, set=rules, out=tmp_path))
    broken = page.evaluate("""lines.flatMap((_, step) => {
        table.draw(step, 0.5, true);
        return /NaN|undefined|null/.test(byId("table").innerHTML) ? [step] : [];
    })""")
    assert broken == []


def test_a_ships_name_stays_text(visit, tmp_path):
    name = "</script><b>Ark"
    (tmp_path / "ships.csv").write_text(f"type,points,dice\n{name},7,3\n")
    options = {"ships": tmp_path / "ships.csv", "set": {"blip_count": 3}, "out": tmp_path / "out"}
    page = visit(sim.replay(0, name, name, **options), 1)
    for part in ("#now", "#scores", "#log", "#table", "footer"):
        expect(page.locator(part)).to_contain_text(name)
    expect(page.locator("b")).to_have_count(0)


def test_partners_are_shown_with_their_team(visit, tmp_path):
    page = visit(sim.replay(0, set={"teams": True, "players": 4, "blip_count": 4}, out=tmp_path))
    expect(page.locator("#scores small")).to_contain_text(["team 1", "team 2"] * 2)


JUMPS_AND_COVERS = """() => {
    const all = (selector) => [...document.querySelectorAll(`#table ${selector}`)];
    const centre = (node) => [node.getCTM().e, node.getCTM().f];
    const found = { jumped: [], covered: [], captions: 0 };
    let before = new Map();
    lines.forEach((_, step) => {
        table.draw(step, 1, true);
        // A ship's title begins with its name and seat, and the spot that the rules give it.
        const now = new Map(all(".piece").map((node) =>
            [node.parentNode.firstChild.textContent.split(", damage")[0], centre(node)]));
        const captions = all(".caption").map((node) => [node.getBBox(), centre(node)]);
        const hasArrival = scenes.steps[step].blips?.some((blip) => blip.status === "open");
        for (const [ship, [x, y]] of now) {
            const hasJumped = before.has(ship) && `${before.get(ship)}` !== `${[x, y]}`;
            if (hasJumped && !hasArrival) found.jumped.push([step, ship]);
            const covers = ([box, [left, top]]) => 10 > Math.hypot(
                Math.max(left + box.x - x, 0, x - left - box.x - box.width),
                Math.max(top + box.y - y, 0, y - top - box.y - box.height));
            if (captions.some(covers)) found.covered.push([step, ship]);
        }
        found.captions = Math.max(found.captions, captions.length);
        before = now;
    });
    return found;
}"""


def test_idle_ships_keep_still_and_off_the_captions(visit, game):
    page = visit(game, screen={"width": 360, "height": 740})
    assert page.evaluate(JUMPS_AND_COVERS) == {"jumped": [], "covered": [], "captions": 9}


def test_the_last_step_shows_where_the_credits_came_from(visit, game):
    page, plays = visit(game, len(game.tables["events"]) - 2), game.tables["plays"]
    expect(page.locator("#breakdown")).to_be_hidden()
    page.click("#forward")
    expect(page.locator("#breakdown")).to_be_in_viewport(ratio=1)
    expect(page.locator("#breakdown tfoot td")).to_have_text([str(s) for s in plays.score])
    for seat, score in enumerate(plays.score, 1):
        cells = page.locator(f"#breakdown tbody td:nth-of-type({seat})").all_text_contents()
        assert sum(int(cell.replace("−", "-") or 0) for cell in cells) == score
