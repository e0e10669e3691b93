"""The live answer: which run's figures it shows, and that they are the command's."""

import shlex
import threading
import time
import weakref

import pytest
from pandas.testing import assert_frame_equal

import sim
from sim.api.serve.actions import act
from sim.api.serve.heap import give_back_what_is_free
from sim.api.serve.project import Project
from sim.api.serve.runs import CANCELLED, JOBS, wait_for_runs
from sim.api.serve.showing.page import regions
from sim.cli import main
from tests.test_docs import cut_short

pytestmark = pytest.mark.compiles


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cut_short(monkeypatch)
    yield (opened := Project(None))
    opened.close()


def finished(run):
    give_up = time.monotonic() + 120
    while not run.is_over and time.monotonic() < give_up:
        time.sleep(0.01)
    assert run.is_over
    return run


def test_after_many_edits_the_figures_are_those_of_the_command_for_the_last(project, drawn_once):
    before, runs = set(threading.enumerate()), []
    for edit in range(12):
        act(project, "cell", {"unit": "Scout", "column": "ram", "value": str(1 + edit % 3)})
        runs.append(project.bench.live)
    last = finished(project.bench.live)
    assert all(finished(run).is_cancelled for run in runs[:-1])
    with pytest.raises(SystemExit, match="0"):
        main([*shlex.split(last.question.command)[1:], "--out", "again"])
    again = sim.load("again")
    assert again.meta["ships"][2]["ram"] == "3"
    for name in ("values", "best", "seats", "summary", "differences"):
        assert_frame_equal(table := last.tables[name], again.tables[name][table.columns])
    for thread in set(threading.enumerate()) - before:
        thread.join(10)
        assert not thread.is_alive()


def test_the_last_run_to_end_gives_memory_back_and_no_cancelled_one_is_kept(project, monkeypatch):
    runs, was_over = [], []
    monkeypatch.setattr(
        "sim.api.serve.runs.give_back_what_is_free",
        lambda: was_over.append(project.bench.live and project.bench.live.is_over),
    )
    for edit in range(3):
        act(project, "cell", {"unit": "Scout", "column": "ram", "value": str(1 + edit)})
        runs.append(weakref.ref(project.bench.live))
    wait_for_runs()
    assert was_over[-1]
    give_back_what_is_free()
    assert [run() for run in runs] == [None, None, project.bench.live]


def test_a_fault_of_our_own_ends_a_job_with_its_cause(project, monkeypatch):
    monkeypatch.setattr("sim.studies.sheet.study.sheet_page", lambda *_: 1 / 0)
    act(project, "start", {"form": "sheet", "fields": {}})
    assert finished(project.desk.runs["sheet"]).failure != CANCELLED
    assert "ZeroDivisionError" in regions(project, [JOBS])["html"]["print"]


def test_a_glance_finds_a_planted_change_and_no_other():
    """A bonus that the rules give to one seat leaves the ships alone."""
    two = {"players": 2, "points": 4, "blip_count": 6}
    against = [f"{key}={value}" for key, value in two.items()]
    found = sim.glance(set=two | {"seat_credits": "0,2"}, against=against, plays=1200, bot="greedy")
    verdicts = found.tables["differences"].set_index("name")["verdict"]
    assert (verdicts["Seat 1"], verdicts["Seat 2"]) == ("falls", "rises")
    assert not verdicts[["Fighter", "Bomber", "Cruiser"]].isin(["falls", "rises"]).any()
