"""Every example in the README and the manual runs, and every link leads somewhere.

Runs are cut to a few games each. With FULL_SIZE=1 they are not, which takes a quarter of an hour.
"""

import os
import re
import shlex
import shutil
from pathlib import Path

import pytest

import sim
from docs import bot_view, generate
from sim.cli import main
from sim.commands.request import Request
from sim.kit.bots.views import View
from sim.page.outline import Outline

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
HANDWRITTEN = [page for page in PAGES if page.parent != generate.FOLDER]
MOST_WORDS = 20_000
BLOCK = re.compile(r'^```(\w+)(?: title="([^"]+)")?\n(.*?)^```', re.DOTALL | re.MULTILINE)
SET_UP = {"make", "pip"}
"""CI runs these itself."""
FEW, FEW_IF_SLOW = 240, 2


def each_of(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "experiments", tmp_path / "experiments")
    monkeypatch.chdir(tmp_path)
    if not os.environ.get("FULL_SIZE"):
        cut_short(monkeypatch)


def cut_short(monkeypatch):
    def few(request, plays):
        is_slow = any(bot.seconds for bot in request.bots)
        return plays and min(plays, FEW_IF_SLOW if is_slow else FEW)

    for name in ("plays", "plays_or"):
        usual = getattr(Request, name)
        monkeypatch.setattr(Request, name, lambda r, *most, usual=usual: few(r, usual(r, *most)))
    monkeypatch.setattr("sim.studies.report.study.usual_budget", lambda *_: 10 * FEW)
    monkeypatch.setattr("sim.studies.train.training.WORK_A_MINUTE", 0.1)
    monkeypatch.setattr("sim.studies.bots.methods.default_plays", lambda *_: FEW)


def run_commands(text):
    for line in filter(None, text.replace("\\\n", " ").splitlines()):
        program, *arguments = shlex.split(line, comments=True)
        if program not in SET_UP and arguments[0] != "serve":  # which runs until it is stopped
            assert program == "blipsim"
            with pytest.raises(SystemExit) as ended:
                main(arguments)
            assert ended.value.code == 0, line


@each_of(HANDWRITTEN)
@pytest.mark.usefixtures("scratch", "drawn_once")
def test_the_examples_run(page):
    blocks = BLOCK.findall(page.read_text(encoding="utf-8"))
    for _, title, text in blocks:
        if title:
            Path(title).write_text(text, encoding="utf-8")
    names = {}
    for language, title, text in blocks:
        if language == "sh":
            run_commands(text)
        elif language == "python" and not title:
            exec(text, names)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_of([*PAGES, ROOT / "CHANGELOG.md"])
def test_the_links_lead_somewhere(page):
    for link, anchor in re.findall(r"\]\(([^):#]*)#?([^):]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / link if link else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), f"{link}#{anchor}"


def test_the_readme_quotes_the_answer_of_the_sample_report():
    outline = Outline(sim.load(ROOT / "reports/sample").sections)
    readme = " ".join((ROOT / "README.md").read_text(encoding="utf-8").split())
    assert len(outline.problems) >= 3
    for _, told in outline.problems:
        sureness = f"{told.sureness.capitalize()}. {told.exceptions}".strip()
        assert f"| {told.headline} | {told.size} | {sureness} |" in readme
    for number, step in enumerate(outline.recommendation.recommendation.steps, 1):
        assert f"{number}. {step}" in readme


def test_the_handwritten_pages_keep_within_their_words():
    assert sum(len(page.read_text(encoding="utf-8").split()) for page in HANDWRITTEN) <= MOST_WORDS


def test_the_reference_is_what_the_code_generates():
    stored = {page.name: page.read_text(encoding="utf-8") for page in generate.FOLDER.iterdir()}
    assert stored == generate.pages(), "Run make reference"


def test_every_page_is_linked_from_another():
    linked = {
        (page.parent / link).resolve()
        for page in PAGES
        for link in re.findall(r"\]\(([^):#]+)", page.read_text(encoding="utf-8"))
    }
    assert {page.resolve() for page in PAGES} <= linked


OTHER_VIEWS = [bot_view.defined_in(module, View)[0] for module in bot_view.OTHER_GAMES.values()]


@pytest.mark.parametrize("seen", [*bot_view.CLASSES.values(), *OTHER_VIEWS])
def test_all_that_a_python_bot_sees_has_a_meaning(seen):
    meanings = bot_view.meanings(seen)
    assert meanings
    assert [name for name, meaning in meanings.items() if not meaning] == []
