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
from sim.cli import main
from sim.commands.request import Request

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```', re.DOTALL | re.MULTILINE)
SET_UP = {"make", "pip"}
"""CI runs these itself."""
FEW, FEW_IF_SLOW = 240, 2

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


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
    monkeypatch.setattr("sim.studies.bots.methods.default_plays", lambda *_: FEW)


def run_commands(text):
    for line in filter(None, text.replace("\\\n", " ").splitlines()):
        program, *arguments = shlex.split(line, comments=True)
        if program not in SET_UP:
            assert program == "blipsim"
            with pytest.raises(SystemExit) as ended:
                main(arguments)
            assert ended.value.code == 0, line


@every_page
@pytest.mark.usefixtures("scratch")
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


@every_page
def test_the_links_lead_somewhere(page):
    for link, anchor in re.findall(r"\]\(([^):#]*)#?([^):]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / link if link else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), f"{link}#{anchor}"


def test_the_readme_quotes_the_verdict_of_the_sample_report():
    verdict = sim.load(ROOT / "reports/sample").tables["findings"].query("verdict != ''")
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert len(verdict) >= 3
    for point in verdict.itertuples():
        assert f"| {point.verdict} | {point.size} | {point.holds} |" in readme
