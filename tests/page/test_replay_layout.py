"""Every game's replay fits a phone, upright or sideways, and a desktop."""

import pytest

import sim
from sim.games.space_crusade.boarding.rules.cards import EVENTS

SCREENS = [(360, 640), (390, 844), (740, 360), (844, 390), (1280, 720)]
CRUSADE = {"game": "space-crusade", "bot": "greedy"}
CROWDED = {"players": 4, "advanced_blips": True, "goodwill": True, "seat_credits": "0,1,2,3"}
SHORT_DECK = {f"event.{card}": 0 for card in EVENTS} | {"event.genestealer": 2}
GAMES = {
    "star-crashers": {"bot": "greedy", "set": CROWDED | {"round_cap": 2}},
    "star-blazers": {"game": "star-blazers"},
    "space-race": {"game": "space-race", "bot": "greedy"},
    "open battle": CRUSADE | {"set": {"mode": "open-battle", "players": 4} | SHORT_DECK},
    "skirmish": CRUSADE | {"set": {"mode": "skirmish", "skirmish_rounds": 1}},
}
CLIPPED = """(() => {
    const found = new Set(), all = (selector) => [...document.querySelectorAll(selector)];
    const box = (node) => node.getBoundingClientRect();
    // Firefox pads the box of a text in a drawing, so go by the letters themselves.
    const letters = (node) => {
        const { x, y, width, height } = node.getBBox(), onScreen = node.getScreenCTM();
        const corner = (left, top) => new DOMPoint(left, top).matrixTransform(onScreen);
        const [a, b] = [corner(x, y), corner(x + width, y + height)];
        return new DOMRect(a.x, a.y, b.x - a.x, b.y - a.y);
    };
    const name = (node) => node.id || node.textContent.trim().slice(0, 30) || node.tagName;
    const isOutside = (inner, outer) => inner.width !== 0 && (inner.left < outer.left - 1
        || inner.top < outer.top - 1 || inner.right > outer.right + 1
        || inner.bottom > outer.bottom + 1);
    const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    const longest = lines.reduce((best, { details }, step) =>
        (details.length > lines[best].details.length ? step : best), 0);
    const stages = new Set();
    for (const step of [0, longest, lines.length >> 1, lines.length - 1]) {
        goTo(step);
        stages.add(box(byId("stage")).height);
        if (document.documentElement.scrollWidth > innerWidth) found.add("the page is too wide");
        for (const node of all("header, #scores, #stage, #breakdown, #now, .row *, input"))
            if (isOutside(box(node), screen)) found.add(`${name(node)} is off the screen`);
        for (const node of all("header *, #scores li, .who, #words, #extras, button, #breakdown"))
            if (node.clientWidth && node.scrollWidth > node.clientWidth + 1)
                found.add(`${name(node)} is too narrow`);
        if (isOutside(box(byId("now")), box(byId("words")))) found.add("the sentence is cut off");
        for (const node of all("#table text"))
            if (isOutside(letters(node), box(byId("stage"))))
                found.add(`${name(node)} is cut off`);
        if (all("#table g").some((node) => getComputedStyle(node).display === "none"))
            found.add("a style of the page's hides a piece");
        const [clock, hint] = all("#table :is(.clock, .hint)").map(box);
        if (clock?.right > hint?.left) found.add("the clock runs into the hint");
    }
    if (stages.size > 1) found.add("the table changes size");
    if (Math.min(...stages) < 280) found.add("the table is too small");
    if (all("button, select").some((node) => Math.min(box(node).width, box(node).height) < 38))
        found.add("a button is too small to touch");
    return [...found];
})()"""


@pytest.mark.parametrize("name", GAMES)
def test_nothing_is_clipped(visit, firefox, tmp_path, name):
    chromium = visit(sim.replay(0, out=tmp_path, **GAMES[name]))
    firefox.goto(chromium.url)
    found = {}
    for browser, page in (("Chromium", chromium), ("Firefox", firefox)):
        for width, height in SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("fit()")
            found[browser, width, height] = page.evaluate(CLIPPED)
    assert {screen: faults for screen, faults in found.items() if faults} == {}


def test_a_long_list_of_changed_rules_is_given_in_full_under_the_game(visit, tmp_path):
    page = visit(sim.replay(0, out=tmp_path, bot="greedy", set=CROWDED | {"round_cap": 1}))
    assert "listed below" in page.inner_text("header")
    assert all(f"{rule}=" in page.inner_text("#changed") for rule in CROWDED)
