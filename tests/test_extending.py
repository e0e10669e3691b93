"""The two examples of docs/architecture.md, taken from the page and tried."""

import os
import re
import runpy
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from typer.testing import CliRunner

import sim
import sim.studies
from sim.api.functions import functions
from sim.games.star_crashers.studies.record import STUDIES

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
STUDY_FILES = dict(
    re.findall(r'^```python file="(.+?)"\n(.*?)^```', PAGE, re.DOTALL | re.MULTILINE)
)
[PATCH] = re.findall(r"^```diff\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)
SMALL = {"players": 2, "points": 4, "blip_count": 6}


@pytest.fixture
def crowding(tmp_path, monkeypatch):
    """The package, and its name in `NAMES`. Nothing else knows of it."""
    assert {Path(file).parent.as_posix() for file in STUDY_FILES} == {"sim/studies/crowding"}
    for file, text in STUDY_FILES.items():
        (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / file).write_text(text, encoding="utf-8")
    folders = [*sim.studies.__path__, str(tmp_path / "sim/studies")]
    monkeypatch.setattr(sim.studies, "__path__", folders)
    monkeypatch.setattr(sim.studies, "NAMES", (*sim.studies.NAMES, "crowding"))
    monkeypatch.chdir(tmp_path)
    functions.cache_clear()
    yield
    functions.cache_clear()
    for module in ("sim.studies.crowding", "sim.studies.crowding.study"):
        sys.modules.pop(module, None)


def change_in(result):
    return result.tables["crowding"].iloc[0].to_dict()


@pytest.mark.usefixtures("crowding")
def test_a_new_study_has_a_function_a_command_and_keys_in_an_experiment():
    change = change_in(sim.crowding(metric="credits", set=SMALL, plays=120))
    assert change["metric"] == "credits"
    assert change["change_high"] < 0  # the same blips go round more players

    app = runpy.run_path(ROOT / "sim/cli/commands.py")["app"]
    rules = [f"--set={key}={value}" for key, value in SMALL.items()]
    typed = ["crowding", "--metric", "credits", "-n", "120", *rules, "--out", "typed"]
    assert CliRunner().invoke(app, typed).exit_code == 0
    assert change_in(sim.load("typed")) == change

    Path("saved.toml").write_text('study = "crowding"\nmetric = "credits"\nplays = 120\n')
    assert change_in(sim.run("saved.toml", set=SMALL)) == change


@pytest.mark.usefixtures("crowding")
def test_a_new_study_has_a_section_in_the_report(monkeypatch):
    # The other studies' sections would only take time.
    monkeypatch.setattr(sim.studies, "NAMES", ("report", "crowding"))
    monkeypatch.setattr(
        "sim.games.star_crashers.studies.record.STUDIES", replace(STUDIES, topics=())
    )
    report = sim.report(set=SMALL, plays=60)
    assert change_in(report)["metric"] == "rounds"
    assert "One more player" in (report.folder / "index.html").read_text(encoding="utf-8")


@pytest.mark.usefixtures("crowding")
def test_diff_compares_a_new_study():
    old, new = (
        sim.crowding(metric="credits", set=SMALL | {"blip_count": blips}, plays=240)
        for blips in (3, 18)
    )
    [row] = sim.diff(old, new).tables["differences"].itertuples()
    assert (row.figure, row.verdict) == ("One more player's effect on credits", "falls")


def test_a_new_option_takes_two_files(tmp_path):
    shutil.copytree(ROOT / "sim", tmp_path / "sim", ignore=shutil.ignore_patterns("__pycache__"))
    patched = set()
    for part in PATCH.split("--- a/")[1:]:
        file, _, hunks = part.split("\n", 2)
        apply(hunks, tmp_path / file)
        patched.add(file.removeprefix("sim/games/star_crashers/"))
    assert patched == {"options.py", "rules/rounds.py"}

    script = """
import sim

rules = {"points": 2, "blip_count": 12, "seat_credits": "0,0,50"}
for leads in ("no", "yes"):
    events = sim.replay(0, set=rules | {"richest_leads": leads}).tables["events"]
    print(events.query("round == 2 and turn.str.startswith('seat')").turn.iloc[0])
"""
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    command = [sys.executable, "-c", script]
    printed = subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)
    assert printed.splitlines() == ["seat 1", "seat 3"]


def apply(hunks, file):
    """By their context alone, so that the page need not follow the files' line numbers."""
    text = file.read_text(encoding="utf-8")
    for hunk in re.split(r"^@@.*\n", hunks, flags=re.MULTILINE)[1:]:
        lines = hunk.splitlines(keepends=True)
        old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
        assert text.count(old) == 1
        text = text.replace(old, new)
    file.write_text(text, encoding="utf-8")
