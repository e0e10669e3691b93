import gc
import os
import shutil
from contextlib import nullcontext
from functools import cache
from uuid import UUID

import pytest
import typer.main

from sim.page.chart_worker import open_chart_worker
from sim.runner.processes import processes
from sim.runner.progress import Progress

pytest_plugins = ["tests.quick.plugin"]

CHROMIUM = ("chromium", "chromium-browser", "google-chrome")
FIREFOX = ("firefox-esr", "firefox")

# The collector took a seventh of the tests' time, mostly to look over modules and test items.
gc.set_threshold(100_000)
# Typer would build every command afresh for each that a test types.
typer.main.get_command = cache(typer.main.get_command)


def pytest_collection_finish():
    gc.freeze()


def pytest_sessionfinish():
    gc.collect()
    gc.freeze()  # or pytest looks over what is left five more times


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """So that no test resumes from an earlier one, nor finds two runs alike by remembering one."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("BLIPSIM_CACHE_MB", "0")
        yield


@pytest.fixture
def drawn_once(monkeypatch):
    """For tests that look at no picture: each chart is laid out once, here, and is not rendered."""
    from sim.page import pictures

    def pictures_of(chart, table, figure=None):
        pictures.draw(chart, table)
        return pictures.Pictures(b"", "", "")

    monkeypatch.setattr(pictures, "pictures_of", pictures_of)
    monkeypatch.setattr(
        "sim.studies.report.study.open_chart_worker", lambda _: open_chart_worker(1)
    )


@pytest.fixture
def unsaved(monkeypatch, tmp_path, drawn_once):
    """Drawing the figures takes longer than a small report's games."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sim.Result.save_over", lambda *_: None)


@pytest.fixture
def luck_left_in(monkeypatch):
    """For setting a study's figures beside the raw games of `simulate`."""
    monkeypatch.setattr("sim.kit.contract.Setup.keeps_luck", False)


@pytest.fixture
def same_workers(monkeypatch):
    """Runs keep one another's worker processes, which take longer to start than to play."""
    monkeypatch.setattr(
        "sim.runner.batches.processes", lambda size, _: processes(size, UUID(int=0))
    )


@pytest.fixture
def after_first_batch(monkeypatch):
    def arrange(happening):
        waiting = [happening]

        class Meddler(Progress):
            def playing(self, study, games):
                return nullcontext(lambda games: waiting and waiting.pop()())

        monkeypatch.setattr("sim.commands.request.progress", Meddler)

    return arrange


def installed(programs):
    """The first of these that is. Debian's package has the name of the first."""
    if (path := next(filter(None, map(shutil.which, programs)), None)) is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"There is no {programs[0]} on PATH. On Debian: apt-get install {programs[0]}")
    return path


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=installed(CHROMIUM))


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    from tests.firefox import open_firefox

    with open_firefox(installed(FIREFOX), tmp_path_factory.mktemp("firefox")) as page:
        yield page


@pytest.fixture
def chromium(browser):
    page = browser.new_page()
    yield page
    page.close()


@pytest.fixture
def both_browsers(chromium, firefox):
    """A page in each, by its name."""
    return {"Chromium": chromium, "Firefox": firefox}


@pytest.fixture
def visit(browser):
    """Opens a saved result. Any script error, or request for another file, fails the test."""
    page, trouble = browser.new_page(), []
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("console", lambda message: message.type == "error" and trouble.append(message.text))

    def open_page(result, place=0, screen=None):
        if screen:
            page.set_viewport_size(screen)
        address = (result.folder / "index.html").as_uri()
        page.on("request", lambda sent: sent.url.startswith(address) or trouble.append(sent.url))
        page.goto(f"{address}#{place}")
        return page

    yield open_page
    page.close()
    assert trouble == []
