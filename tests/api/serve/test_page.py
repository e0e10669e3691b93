"""The workbench as a designer uses it: a real browser, and a real server on loopback."""

import json
import re
import shlex
import signal

import pytest
from playwright.sync_api import expect

from sim.cli import main
from tests.api.serve.server import SLOW, Server
from tests.test_docs import cut_short

DRAFT = "versions/star-crashers/draft"
PATIENCE = 120_000
"""Milliseconds. Another test may have both cores, and an engine may be compiling."""
expect.set_options(PATIENCE)


@pytest.fixture(scope="module")
def server(tmp_path_factory, browser):
    started = Server(tmp_path_factory.mktemp("project"))
    yield started
    started.stop()


@pytest.fixture
def open_tab(browser):
    """Any script error, or request to another host, fails the test."""
    context, trouble = browser.new_context(viewport={"width": 1280, "height": 800}), []
    context.set_default_timeout(PATIENCE)
    context.on("weberror", lambda error: trouble.append(error.error))
    context.on("console", lambda said: "Policy" in said.text and trouble.append(said.text))

    def open_page(server):
        ours = (server.origin, "data:")
        context.on("request", lambda sent: sent.url.startswith(ours) or trouble.append(sent.url))
        (page := context.new_page()).goto(server.address)
        return page

    yield open_page
    context.close()
    assert trouble == []


@pytest.fixture
def page(server, open_tab):
    server.do("open", name="original")
    server.do("pin", value="original")
    return open_tab(server)


def cell(page, name):
    return page.get_by_label(name, exact=True)


def enter(field, text):
    field.fill(text)
    field.press("Enter")


def press(page, name):
    page.get_by_role("button", name=name).click()


def settled(page, undo):
    """After the edit that Undo then names."""
    expect(page.locator("#undo")).to_contain_text(undo)
    expect(page.locator("#status")).to_have_attribute("data-state", "finished")


def figure(page, name):
    return page.locator("aside .figure", has=page.locator(".name", has_text=name)).first


def test_an_edit_moves_the_panel_to_the_figures_of_its_command(page, server, monkeypatch, capsys):
    enter(cell(page, "Bomber: Dice"), "3")
    settled(page, "Bomber's dice")
    expect(figure(page, "Bomber").locator(".move")).to_contain_text("▲")
    monkeypatch.chdir(server.folder)
    cut_short(monkeypatch)
    with pytest.raises(SystemExit, match="0"):
        main([*shlex.split(page.locator("aside .command pre").text_content())[1:], "--json"])
    tables = json.loads(capsys.readouterr().out)["tables"]
    shares = [100 * row["win_share"] for row in tables["best"] + tables["seats"]]
    printed = [f"{row['value']:.2f}" for row in tables["values"]] + [f"{x:.1f}%" for x in shares]
    assert page.locator("aside .number b").all_text_contents()[: len(printed)] == printed


def test_bad_input_stays_in_its_field_with_its_cause_and_undo_goes_back(page):
    enter(cell(page, "Scout: Dice"), "lots")
    expect(page.locator("#unit-3 + .error")).to_contain_text("a whole number from 1 to 12")
    page.keyboard.type("2")  # Enter has moved down, and a pause is enough
    settled(page, "Grappler's dice")
    expect(cell(page, "Scout: Dice")).to_have_value("lots")
    expect(cell(page, "Grappler: Dice")).to_be_focused()
    page.keyboard.press("Control+z")
    expect(cell(page, "Grappler: Dice")).to_have_value("1")
    expect(cell(page, "Scout: Dice")).to_have_value("1")
    expect(page.locator(".error")).to_have_count(0)


def test_undo_after_a_refused_entry_takes_back_only_that(page):
    enter(cell(page, "Scout: Ram"), "2")
    enter(cell(page, "Scout: Dice"), "two")
    expect(page.locator(".error")).to_have_count(1)
    page.keyboard.press("Control+z")
    expect(cell(page, "Scout: Dice")).to_have_value("1")
    expect(page.locator("#undo")).to_contain_text("Scout's ram")
    page.keyboard.press("Control+z")
    expect(cell(page, "Scout: Ram")).to_have_value("")
    page.keyboard.press("Escape")
    expect(page.get_by_role("textbox", name="New ship")).to_be_focused()


def test_a_paste_an_upload_and_a_download(page, tmp_path):
    cell(page, "Fighter: Name").evaluate(
        """(cell, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        "Name\tCost\tDice\n<img src=x>\t2\t2\n",
    )
    expect(figure(page, "<img src=x>")).to_contain_text("costs 2")
    (tmp_path / "mine.toml").write_text("ship.scout.dice = 2")
    page.locator("[data-tab=units] [type=file]").set_input_files(tmp_path / "mine.toml")
    expect(cell(page, "Scout: Dice")).to_have_value("2")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the table").click()
    assert "\nScout,1,2," in download.value.path().read_text(encoding="utf-8")


def test_a_new_ship_is_priced_pinned_and_set_beside_the_original(page):
    page.get_by_role("textbox", name="New ship").fill("Corvette")
    press(page, "Add ship")
    settled(page, "adding Corvette")
    press(page, "Cost it at")
    expect(cell(page, "Corvette: Points")).to_have_value(re.compile(r"\d"))
    press(page, "Pin as it is now")
    expect(page.locator("#pinned")).to_have_value("version 1")
    page.click("#tab-rules")
    enter(cell(page, "Seconds per action"), "14")
    settled(page, "seconds per action")
    expect(figure(page, "Minutes").locator(".move")).to_contain_text("▲")
    expect(figure(page, "Corvette").locator(".move")).to_have_text("no change to see")
    page.click("#tab-versions")
    press(page, "Measure them side by side")
    minutes = page.locator(".versions tr", has=page.get_by_role("rowheader", name="Minutes"))
    expect(minutes.first.locator("td > b")).to_have_count(3)
    press(page, "Remove version 1")


def test_an_effect_is_read_back_as_it_is_written(page):
    page.click("#tab-effects")
    form = page.locator("#new-effect")
    form.locator("[name=name]").fill("Bounty")
    form.get_by_role("combobox", name="Add a step").first.select_option("credits 1")
    form.locator("[name=when]").fill("after a win")
    expect(page.locator("#read-back")).to_contain_text("When: Unknown")
    form.locator("[name=when]").fill("kill")
    expect(page.locator("#read-back")).to_contain_text(re.compile("Bounty: .*destroys.* 1 credit"))
    press(page, "Add the effect")
    expect(page.locator(".effect")).to_contain_text("It belongs to: Fighter")
    expect(form.locator("[name=name]")).to_have_value("")


def test_fleets_are_built_compared_and_watched(page):
    page.click("#tab-fleets")
    cell(page, "Fleet A: Fighter").fill("8")
    cell(page, "Fleet B: Cruiser").fill("3")
    expect(page.locator("#spent-A")).to_have_text("8 of 7: too many")
    press(page, "Compare them")
    expect(page.locator("#job-compare .failed")).to_contain_text("the rule “points” at 8")
    cell(page, "Fleet A: Fighter").fill("7")
    press(page, "Compare them")
    expect(page.locator("#done-compare")).to_contain_text("credits")
    page.reload()
    expect(cell(page, "Fleet B: Cruiser")).to_have_value("3")
    press(page, "Watch them play")
    frame = page.frame_locator("iframe")
    frame.locator("#forward").click()
    expect(frame.locator("#position")).to_contain_text("step 1 of")


def test_the_mix_is_tuned_and_applied(page, server):
    page.click("#tab-blips")
    page.get_by_role("textbox", name="The number for target 1").fill("6")
    press(page, "Tune the mix")
    press(page, "Apply")
    expect(page.locator("#done-tune")).to_contain_text("Applied")
    assert "[deck]" in (server.folder / DRAFT / "rules.toml").read_text()


def test_a_fix_is_cancelled_found_applied_and_printed(page, server):
    page.click("#tab-fix")
    (server.folder / SLOW).touch()
    press(page, "Find a fix")
    expect(page.locator("#job-balance")).to_contain_text("games played")
    press(page, "Cancel")
    expect(page.locator("#job-balance")).to_contain_text("You cancelled this")
    (server.folder / SLOW).unlink()
    page.get_by_label("The strongest fleet wins").uncheck()
    page.get_by_label("Worth and cost differ").uncheck()
    press(page, "Find a fix")
    page.locator("#done-balance .patch button").first.dispatch_event("click")
    expect(page.locator("#undo")).to_contain_text("the fix")
    page.click("#tab-print")
    press(page, "Make the sheet")
    press(page, "Make the report")
    for link, words in (("Open the sheet", "House rule"), ("Open the brief", "Star Crashers")):
        with page.context.expect_page() as opened:
            page.get_by_role("link", name=link).click()
        expect(opened.value.locator("body")).to_contain_text(words, ignore_case=True)
        opened.value.close()


def test_a_second_tab_and_an_edit_outside_show_everywhere(page, server, open_tab):
    other = open_tab(server)
    enter(cell(other, "Scout: Ram"), "2")
    expect(cell(page, "Scout: Ram")).to_have_value("2")
    (server.folder / DRAFT / "ships.csv").write_text("type,ram\nScout,3\n")
    for tab in (page, other):
        expect(cell(tab, "Scout: Ram")).to_have_value("3")


def test_on_a_tablet_nothing_is_cut_off_and_the_figures_stay_in_view(page):
    page.set_viewport_size({"width": 768, "height": 1024})
    for tab in page.locator("nav a").all():
        tab.press("Enter")
        expect(tab).to_have_attribute("aria-current", "page")
        for part in (".work", "aside"):
            assert page.locator(part).evaluate("part => part.scrollWidth <= part.clientWidth")
        expect(figure(page, "Carrier")).to_be_in_viewport()


def test_a_server_that_dies_is_noticed_and_a_restart_has_the_work(tmp_path, open_tab):
    first = Server(tmp_path)
    try:
        page = open_tab(first)
        enter(cell(page, "Scout: Ram"), "2")
        (tmp_path / SLOW).touch()
        page.click("#tab-fix")
        press(page, "Find a fix")
        expect(page.locator("#job-balance")).to_contain_text("Working")
    finally:
        first.stop(signal.SIGKILL)
    expect(page.locator("#gone")).to_be_visible()
    second = Server(tmp_path, port=first.port)
    try:
        open_tab(second)
        expect(page.locator("#gone")).to_be_hidden()
        expect(page.locator("#job-balance")).to_contain_text("stopped before this was finished")
        press(page, "Undo Scout's ram")
        expect(cell(page, "Scout: Ram")).to_have_value("")
    finally:
        assert second.stop() == 0
