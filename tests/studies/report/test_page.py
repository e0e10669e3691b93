"""The report's page, in a real browser."""

import base64
from xml.etree import ElementTree

import pytest
from matplotlib.text import Text
from playwright.sync_api import expect

import sim
from tests.studies.report.conftest import NAMES

DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 360, "height": 740}
SHOWN = "images => images.map(image => [image.currentSrc, image.naturalWidth, image.width])"


def words_in(source):
    drawing = ElementTree.fromstring(base64.b64decode(source.partition(",")[2]))
    return {node.text for node in drawing.findall(".//{*}text")}


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_it_fits_the_screen_with_every_figure_legible_and_names_as_typed(visit, report, screen):
    page = visit(report, screen=screen)
    assert page.evaluate("document.documentElement.scrollWidth") == screen["width"]
    images = page.locator("img").evaluate_all(SHOWN)
    assert len(images) == len(report.figures) > 12
    assert all(0.8 * drawn < shown for _, drawn, shown in images)
    assert set(NAMES) <= words_in(images[0][0])
    assert set(NAMES) <= set(page.locator("#ship-values td").all_inner_texts())
    assert page.locator("b").count() == 0


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_both_games_play_in_their_frames(visit, report, screen):
    page = visit(report, screen=screen)
    for number, game in enumerate(("typical", "extreme")):
        page.get_by_text(f"Watch the {game} game").click()
        frame = page.frame_locator(f"iframe >> nth={number}")
        frame.locator("#forward").click()
        expect(frame.locator("#position")).to_contain_text("step 1 of")
        table = frame.locator("#table").bounding_box()
        assert max(table["width"], table["height"]) > 350


def test_the_verdict_is_the_first_screen_and_every_link_leads_somewhere(visit, report):
    page = visit(report, screen=DESKTOP)
    for point in page.locator(".verdict > li").all():
        expect(point).to_be_in_viewport(ratio=1)
    links = page.locator("a").evaluate_all("links => links.map(link => link.hash)")
    assert len(links) > 20
    assert all(page.locator(f"[id='{link[1:]}']").count() == 1 for link in links)


def test_in_print_the_rules_are_unfolded_and_the_frames_are_gone(visit, report):
    page = visit(report, screen=DESKTOP)
    rule = page.locator("#rules-used dt", has_text="crippled_moves")
    assert not rule.evaluate("rule => rule.checkVisibility()")
    page.emulate_media(media="print")
    assert rule.evaluate("rule => rule.checkVisibility()")
    expect(page.get_by_text("Watch the typical game")).to_be_hidden()


def test_no_figure_reads_a_name_as_maths(report):
    texts = [text for figure in report.figures.values() for text in figure.findobj(Text)]
    named = [text for text in texts if "$x_1$" in text.get_text()]
    assert len(named) > 3
    assert not any(text.get_parse_math() for text in named)


def test_a_saved_report_reads_back_with_its_verdict_and_its_games(report):
    loaded = sim.load(report.folder)
    assert (loaded.sections, loaded.files) == (report.sections, report.files)
    assert loaded.to_json() == report.to_json()
