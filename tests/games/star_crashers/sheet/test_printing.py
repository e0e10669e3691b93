"""The sheet, in a real browser."""

import re
from collections import Counter

import pytest

import sim

PIXELS_PER_MM = 96 / 25.4
SHIPS = ["<b>X</b>", "$x_1$", "=1+1", "Éclair & Co", "W" * 70]
BLIPS = {
    "Épave mystérieuse de la très ancienne flotte": "salvage",
    "Weltraummüllwolkenwirbelsturm": "meteors",
    "W" + "m" * 80: "derelict",
    "Чудовище из глубин": "leviathan",
    "A bb ccc dddd eeeee ffffff ggggggg": "mines",
    "_": "probe",
}
BOXES = "nodes => nodes.map(node => node.getBoundingClientRect().toJSON())"
SPILLS = """nodes => nodes.filter(node => {
    const words = document.createRange();
    words.selectNodeContents(node);
    const ink = words.getBoundingClientRect(), box = node.getBoundingClientRect();
    return ink.width > box.width + 1 || ink.height > box.height + 2;
}).map(node => node.textContent)"""


@pytest.fixture(scope="module")
def changed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sheet")
    ships = folder / "ships.csv"
    ships.write_text("type,points,dice\n" + "".join(f"{n},1.5,2\n" for n in SHIPS), "utf-8")
    settings = {"scenario": "nebula", "turn_order": "rotating", "advanced_blips": True}
    for name, model in BLIPS.items():
        settings |= {f"blip.{name}.like": model, f"blip.{name}.pays": 100}
    settings |= {"blip.comet.dice": 12, "blip.comet.hits": 100}
    return sim.sheet(set=settings, ships=ships, out=folder / "sheet")


def test_the_counters_are_the_deck_and_their_backs_are_alike(visit, changed):
    page, blips = visit(changed), changed.tables["blips"]
    names = Counter(page.locator("#counters .face b").all_text_contents())
    assert names == dict(zip(blips["name"], blips["count"], strict=True))
    assert names.total() == 33 + 9 + 3 * len(BLIPS)
    backs = page.locator("#counters .back").evaluate_all(
        "nodes => nodes.map(node => node.outerHTML)"
    )
    assert list(Counter(backs).values()) == [names.total()]
    markers = Counter(page.locator(".marker").all_text_contents())
    assert (markers["Lead"], markers["Pirate"], markers["Galleon"]) == (1, 4, 0)


def test_awkward_names_are_shown_as_typed_and_fit(visit, changed):
    page = visit(changed)
    assert page.locator("#ships .name").all_text_contents()[-len(SHIPS) :] == SHIPS
    assert page.locator("#ships em").count() == len(SHIPS)
    assert set(BLIPS) <= set(page.locator(".face b").all_text_contents())
    assert page.locator(".face b, .face small, .marker b").evaluate_all(SPILLS) == []


@pytest.mark.parametrize("width", [320, 375, 1100])
def test_nothing_scrolls_sideways(visit, changed, width):
    page = visit(changed)
    page.set_viewport_size({"width": width, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_printed_counters_are_true_to_size_within_the_margins_of_a4(visit, changed):
    page, width = visit(changed), round((210 - 2 * 12) * PIXELS_PER_MM)
    page.emulate_media(media="print")
    page.set_viewport_size({"width": width, "height": 800})
    # Anything wider than the paper would make the browser shrink every page.
    assert page.evaluate("document.documentElement.scrollWidth") == width
    first, second, *_, below = page.locator(".counter").evaluate_all(BOXES)[:8]
    assert (second["x"] - first["x"]) / PIXELS_PER_MM == pytest.approx(25, abs=0.05)
    assert (below["y"] - first["y"]) / PIXELS_PER_MM == pytest.approx(50, abs=0.05)
    assert below["x"] == first["x"]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.slow
def test_a_large_deck_prints_five_whole_rows_to_a_page(visit, tmp_path, paper):
    def pages_without(selector):
        page.add_style_tag(content=f"{selector} {{ display: none }}")
        return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))

    # Under the heading there is room for four rows on either paper.
    page = visit(sim.sheet(set={"deck": f"{28 + 35 * 20} meteors"}, out=tmp_path))
    assert pages_without("#units, #markers") - pages_without(".counter:nth-child(n + 29)") == 20
