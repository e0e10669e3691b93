import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from sim.inputs.errors import InputError
from sim.page.folder import check_writable, holding, replacing
from sim.page.manifest import read_manifest, write_manifest


def save(folder, table, then=lambda: None):
    with replacing(folder) as new:
        (new / "tables").mkdir()
        (new / "tables" / f"{table}.csv").write_text(table)
        then()
        write_manifest(new, {})


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_text()
        for path in folder.rglob("*")
    }


def test_new_results_replace_all_of_the_old(tmp_path):
    save(tmp_path, "old")
    save(tmp_path, "new")
    assert set(contents(tmp_path)) == {"manifest.json", "tables", "tables/new.csv"}


@pytest.mark.parametrize("name", ["notes.txt", "tables/mine.csv", "manifest.json"])
def test_a_folder_that_holds_anything_else_is_left_alone(tmp_path, name):
    save(tmp_path, "old")
    (tmp_path / name).write_text('{"name": "my web app"}')
    before = contents(tmp_path)
    with pytest.raises(InputError, match=f"holds '{name}'"):
        save(tmp_path, "new")
    assert contents(tmp_path) == before


def test_what_a_file_browser_or_a_killed_run_left_is_no_obstacle(tmp_path):
    (tmp_path / ".DS_Store").touch()
    (tmp_path / ".blipsim-working" / "new").mkdir(parents=True)
    save(tmp_path, "new")
    assert set(contents(tmp_path)) == {".DS_Store", "manifest.json", "tables", "tables/new.csv"}


@pytest.mark.parametrize("out", ["file", "file/below"])
def test_a_file_in_the_way_is_refused(tmp_path, out):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match="is not a folder"):
        check_writable(tmp_path / out)


def test_checking_a_folder_leaves_no_trace(tmp_path):
    check_writable(tmp_path / "a" / "b")
    assert contents(tmp_path) == {}


def test_an_interrupted_save_leaves_things_as_they_were(tmp_path):
    def interrupt():
        raise KeyboardInterrupt

    save(tmp_path / "used", "old")
    before = contents(tmp_path)
    for name in ("used", "fresh"):
        with pytest.raises(KeyboardInterrupt):
            save(tmp_path / name, "new", interrupt)
    assert contents(tmp_path) == before


def test_a_failure_midway_through_the_swap_is_undone(tmp_path, monkeypatch):
    save(tmp_path, "old")
    before = contents(tmp_path)
    rename = Path.rename

    def fail_on_an_open_table(source, target):
        if source == tmp_path / "tables":
            raise PermissionError
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", fail_on_an_open_table)
    with pytest.raises(PermissionError):
        save(tmp_path, "new")
    assert contents(tmp_path) == before


def test_a_kill_at_any_step_leaves_the_old_results_or_the_new_ones_whole(tmp_path, monkeypatch):
    folder, kills = tmp_path / "results", []
    save(folder, "old")
    old = contents(folder)

    def copying_first(step):
        def as_a_kill_would_leave_it(*arguments, **keywords):
            kills.append(shutil.copytree(folder, tmp_path / str(len(kills))))
            return step(*arguments, **keywords)

        return as_a_kill_would_leave_it

    with monkeypatch.context() as patched:
        for step in ("rename", "unlink", "rmdir"):
            patched.setattr(os, step, copying_first(getattr(os, step)))
        save(folder, "new")
    found = []
    for killed in kills:
        with holding(killed):
            found.append([old, contents(folder)].index(contents(killed)))
    assert found == sorted(found)
    assert min(found.count(0), found.count(1)) >= 3


@pytest.mark.parametrize("stage", ["old", "arriving"])
def test_finishing_a_move_keeps_what_the_user_has_saved_since(tmp_path, stage):
    waiting = tmp_path / ".blipsim-working" / stage
    for folder, text in ((waiting, "ours"), (tmp_path, "mine")):
        (folder / "tables").mkdir(parents=True)
        (folder / "index.html").write_text(text)
        (folder / "tables" / f"{text}.csv").write_text(text)
    with holding(tmp_path):
        assert contents(tmp_path) == {
            "index.html": "mine",
            "index-2.html": "ours",
            "tables": False,
            "tables/mine.csv": "mine",
            "tables/ours.csv": "ours",
        }


def test_an_edit_at_the_last_moment_is_kept(tmp_path, monkeypatch):
    save(tmp_path, "old")
    before, rename = contents(tmp_path), Path.rename

    def edit_first(source, target):
        if source == tmp_path / "manifest.json":
            (tmp_path / "tables/old.csv").write_text("mine")
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", edit_first)
    with pytest.raises(InputError, match="was edited"):
        save(tmp_path, "new")
    assert contents(tmp_path) == before | {"tables/old.csv": "mine"}


def test_the_new_results_are_on_the_disk_before_the_old_ones_move(tmp_path, monkeypatch):
    save(tmp_path, "old")
    flushed = set()

    def note(descriptor):
        assert (tmp_path / "tables/old.csv").exists()
        flushed.add(os.fstat(descriptor).st_ino)

    monkeypatch.setattr(os, "fsync", note)
    save(tmp_path, "new")
    assert flushed == {file.stat().st_ino for file in tmp_path.rglob("*.*")}


def test_runs_at_once_take_turns_and_a_reader_never_sees_a_mix(tmp_path):
    def save_and_read(number):
        save(tmp_path / "shared", f"run{number}")
        with holding(tmp_path / "shared"):
            (listed,) = read_manifest(tmp_path / "shared").files
            return set(contents(tmp_path / "shared")) - {listed}

    with ThreadPoolExecutor(8) as pool:
        others = list(pool.map(save_and_read, range(40)))
    assert others == [{"manifest.json", "tables"}] * 40


def test_a_file_that_arrives_while_we_write_is_left_alone(tmp_path):
    save(tmp_path, "old")
    before = contents(tmp_path)
    with pytest.raises(InputError, match=r"holds 'notes\.txt'"):
        save(tmp_path, "new", lambda: (tmp_path / "notes.txt").write_text("mine"))
    assert contents(tmp_path) == before | {"notes.txt": "mine"}


def test_a_ships_file_that_the_user_edited_is_not_replaced(tmp_path):
    with replacing(tmp_path) as new:
        (new / "ships.csv").write_text("type,points\nScout,1\n")
        write_manifest(new, {"own_files": ["ships.csv"]})
    (tmp_path / "ships.csv").write_bytes(b"type,points\r\nScout,1\r\n")
    check_writable(tmp_path)
    (tmp_path / "ships.csv").write_text("type,points\nScout,2\n")
    with pytest.raises(InputError, match="was edited"):
        save(tmp_path, "new")
    assert contents(tmp_path)["ships.csv"].endswith("Scout,2\n")


def test_a_later_format_is_not_misread(tmp_path):
    (tmp_path / "manifest.json").write_text(json.dumps({"tool": "blipsim", "format_version": 2}))
    with pytest.raises(InputError, match="have format 2"):
        read_manifest(tmp_path)
