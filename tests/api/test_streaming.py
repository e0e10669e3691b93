import json
import sys
import tracemalloc
from pathlib import Path

import pandas as pd
import pytest

import sim
from sim.cli import main
from sim.page.long_tables import Spool

CHEAP = {"bot": "greedy", "set": {"blip_count": 4}}
every_format = pytest.mark.parametrize("form", ["csv", "parquet"])


@pytest.fixture(autouse=True)
def streams_early(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sim.studies.simulate.study.STREAMED_PAST", 500)
    monkeypatch.setattr("sim.studies.simulate.plays.PART_ROWS", 1000)


@every_format
@pytest.mark.parametrize("plays", [500, 1201])
def test_saved_games_are_those_kept_in_memory(form, plays):
    Path("ships.csv").write_text('type,points,dice\n"=Größe ""X""",1,1\n', encoding="utf-8")
    asked = {"plays": plays, "ships": "ships.csv", **CHEAP}
    held, streamed = sim.simulate(**asked), sim.simulate(**asked, out="out", format=form)
    assert Path(f"out/tables/plays.{form}").exists()
    assert f"{3 * plays - 12:,} more rows" in Path("out/index.html").read_text(encoding="utf-8")
    sim.load("out").save("copy")
    sim.load("copy").save("copy")
    for result in (streamed, sim.load("out"), sim.load("copy")):
        assert list(result.tables) == list(held.tables)
        for name, table in held.tables.items():
            pd.testing.assert_frame_equal(result.tables[name], table, check_exact=True)


@pytest.mark.slow
def test_memory_does_not_grow_with_the_games(monkeypatch):
    # A full workbook is slow to trace, and its peak would hide a slow growth.
    monkeypatch.setattr("sim.page.workbook.MOST_ROWS", 60)

    def peak(plays):
        tracemalloc.start()
        try:
            sim.simulate(plays=plays, out="out", jobs=1, **CHEAP)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(600)
    assert peak(24_000) < 1.2 * peak(4800)


def test_the_command_never_reads_the_table_back(capsys, monkeypatch):
    monkeypatch.setattr("sim.page.long_tables.SavedTable.read", None)
    printed = []
    for flags in ([], ["--json"]):
        with pytest.raises(SystemExit, match="0"):
            main(["simulate", "-n", "600", "--out", "out", *flags])
        printed.append(capsys.readouterr().out)
    assert "1,788 more rows" in printed[0]
    answer = json.loads(printed[1])
    assert answer["meta"]["left_in_folder"] == ["plays"]
    assert set(answer["tables"]) == {"summary", "samples"}
    sim.diff("out", "out")


def test_a_result_never_reads_the_games_of_a_later_run():
    first = sim.simulate(plays=600, out="out", **CHEAP)
    sim.simulate(plays=600, out="out", seed=1, **CHEAP)
    with pytest.raises(sim.InputError, match="changed or moved"):
        first.tables["plays"]


@every_format
def test_a_run_that_is_stopped_leaves_earlier_results_whole_and_resumes(form, monkeypatch):
    sim.simulate(plays=10, out="out")
    before, add = sorted(Path().rglob("*")), Spool.add

    def add_once(spool, part):
        if spool.rows:
            raise KeyboardInterrupt
        add(spool, part)

    with monkeypatch.context() as patch:
        patch.setattr(Spool, "add", add_once)
        with pytest.raises(KeyboardInterrupt):
            sim.simulate(plays=4000, out="out", format=form, **CHEAP)
    assert sorted(Path().rglob("*")) == before
    resumed = sim.simulate(plays=4000, out="out", format=form, **CHEAP).tables["plays"]
    pd.testing.assert_frame_equal(resumed, sim.simulate(plays=4000, **CHEAP).tables["plays"])


@every_format
@pytest.mark.skipif(sys.platform == "win32", reason="It limits the size of files")
def test_a_table_that_outgrows_the_disk_is_named(form):
    import resource

    sim.simulate(plays=1)  # the engine's cache is no part of this
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, usual[1]))
    try:
        with pytest.raises(OSError, match=f"out/tables/plays.{form}"):
            sim.simulate(plays=4000, out="out", format=form, jobs=1, **CHEAP)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"format": "parket", "out": "out"}, "Did you mean 'parquet'"),
        ({"format": "parquet"}, "Give --out as well"),
        ({"plays": 5_000_001}, "Give --out, and"),
    ],
)
def test_bad_options_are_refused(options, message):
    with pytest.raises(sim.InputError, match=message):
        sim.simulate(**options)


def test_without_pyarrow_the_extra_is_named(monkeypatch):
    sim.simulate(plays=5, out="out", format="parquet")
    monkeypatch.setattr("sim.page.table_files.find_spec", lambda _: None)
    for attempt in (lambda: sim.load("out"), lambda: sim.simulate(out="new", format="parquet")):
        with pytest.raises(sim.InputError, match="parquet extra"):
            attempt()
