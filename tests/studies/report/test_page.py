"""The report's page, in a real browser."""

import pytest
from matplotlib.text import Text
from playwright.sync_api import expect

import sim
from tests.page.layout import clipped_at_each_width, texts_in
from tests.studies.report.conftest import NAMES

DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 360, "height": 740}


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_figures_keep_their_verdicts_and_names_stay_as_typed(visit, report, screen):
    page = visit(report, screen=screen)
    assert page.locator("img").count() == len(report.figures) > 12
    values = " ".join(texts_in(page.locator("#ship-values img").evaluate("i => i.currentSrc")))
    assert all(name in values for name in [*NAMES, "underpriced"])
    assert set(NAMES) <= set(page.locator("#ship-values td").all_text_contents())
    assert page.locator("b").count() == 0


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_both_games_play_in_their_frames(visit, report, screen):
    page = visit(report, screen=screen)
    page.locator("details:has(#games-to-replay) > summary").click()
    for number, game in enumerate(("typical", "extreme")):
        page.get_by_text(f"Watch the {game} game").click()
        frame = page.frame_locator(f"iframe >> nth={number}")
        frame.locator("#forward").click()
        expect(frame.locator("#position")).to_contain_text("step 1 of")
        table = frame.locator("#table").bounding_box()
        assert max(table["width"], table["height"]) > 350


def test_the_answer_is_the_first_screen_and_every_link_leads_somewhere(visit, report):
    page = visit(report, screen=DESKTOP)
    for part in page.locator(".standing li, .recommendation").all():
        expect(part).to_be_in_viewport(ratio=1)
    links = page.locator("a").evaluate_all("links => links.map(link => link.getAttribute('href'))")
    files = [link for link in links if not link.startswith("#")]
    assert files == ["brief.html", "rules.toml", "ships.csv"]
    assert all((report.folder / file).is_file() for file in files)
    assert all(page.locator(f"[id='{link[1:]}']").count() == 1 for link in {*links} - {*files})


@pytest.mark.slow
def test_nothing_is_clipped(report, both_browsers):
    for page in both_browsers.values():
        assert clipped_at_each_width(page, report.folder / "index.html") == {}


def test_a_table_that_is_cut_off_would_be_noticed(report, chromium, tmp_path):
    page = (report.folder / "index.html").read_text(encoding="utf-8")
    (tmp_path / "wide.html").write_text(
        f"{page}<style>table {{ min-width: 500px }}</style>", "utf-8"
    )
    assert set(clipped_at_each_width(chromium, tmp_path / "wide.html")) == {360, 390}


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
