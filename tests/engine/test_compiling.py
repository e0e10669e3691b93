"""The disk cache, on a tiny game of its own so that each compile is short."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from sim.engine import hashes
from sim.engine.hashes import source_hash
from sim.engine.kernels import LINKING_TESTED_WITH
from sim.kit.catalogue import find_game, game_names

ENTRY = """
from pathlib import Path
import numpy as np
from sim.engine.compiling import Entry
from tiny.blips.mines import pay

def play(out):
    out[0] = pay()

entry = Entry(play, lambda: [np.zeros(1)])
entry.load(lambda: print("compiling"))
out = np.zeros(1)
entry(out)
print(out[0])
"""
RULE = "def pay():\n    return {}\n"


@pytest.fixture
def rule_file(tmp_path):
    (tmp_path / "tiny/blips").mkdir(parents=True)
    (tmp_path / "tiny/driver.py").write_text(ENTRY)
    rule = tmp_path / "tiny/blips/mines.py"
    rule.write_text(RULE.format(1))
    return rule


def run(folder, **variables):
    variables = os.environ | {"NUMBA_CACHE_DIR": str(folder / "cache")} | variables
    command = [sys.executable, "-B", "-m", "tiny.driver"]
    return subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True)


@pytest.mark.compiles
def test_an_edit_to_a_rule_in_another_file_is_never_served_from_the_cache(tmp_path, rule_file):
    assert run(tmp_path).stdout.split() == ["compiling", "1.0"]
    assert run(tmp_path).stdout.split() == ["1.0"]
    before = rule_file.stat()
    rule_file.write_text(RULE.format(2))
    os.utime(rule_file, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert run(tmp_path).stdout.split() == ["compiling", "2.0"]
    assert len(list(tmp_path.rglob("*.nbi"))) == 1, "the stale entry is cleared out"


@pytest.mark.usefixtures("rule_file")
@pytest.mark.compiles
def test_an_edit_to_a_file_that_the_entry_does_not_import_recompiles_nothing(tmp_path):
    run(tmp_path)
    (tmp_path / "tiny/reader.py").write_text("HEADINGS = ['name']")
    assert run(tmp_path).stdout.split() == ["1.0"]


@pytest.mark.parametrize("name", [*game_names(), "skirmish"])
def test_a_drivers_hash_covers_every_file_of_ours_that_it_loads(name, monkeypatch):
    game, mode = ("space-crusade", {"mode": name}) if name == "skirmish" else (name, {})
    driver, hashed = find_game(game).configure(mode).driver, set()
    monkeypatch.setattr(hashes, "_digest", lambda files: hashed.update(path for _, path in files))
    hashes.imports_hash(driver.loop(driver.choose))
    script = f"import sys, {driver.match.__module__}; print(*sys.modules)"
    # Bare packages, since what these two offer to users is nothing that a kernel needs.
    bare = "; ".join(
        f"p = sys.modules['{name}'] = types.ModuleType('{name}'); "
        f"p.__path__ = {sys.modules[name].__path__}"
        for name in ("sim", "sim.kit")
    )
    command = [sys.executable, "-c", f"import sys, types; {bare}; {script}"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    files = {Path(sys.modules[each].__file__) for each in loaded if each.startswith("sim.")}
    assert len(files) > 20
    assert {file for file in files - hashed if file.name != "__init__.py"} == set()


@pytest.mark.compiles
def test_an_edit_to_a_function_that_the_entry_closes_over_is_never_served_from_the_cache(
    tmp_path, rule_file
):
    loop = "def loop(pay):\n    def play(out):\n        out[0] = pay()\n    return play"
    (tmp_path / "tiny/loop.py").write_text(loop)
    entry = ENTRY.replace("Entry(play,", "Entry(loop(pay),")
    (tmp_path / "tiny/driver.py").write_text(f"from tiny.loop import loop\n{entry}")
    assert [run(tmp_path).stdout.split() for _ in range(2)] == [["compiling", "1.0"], ["1.0"]]
    rule_file.write_text(RULE.format(2))
    assert run(tmp_path).stdout.split() == ["compiling", "2.0"]


@pytest.mark.compiles
def test_any_function_that_an_entry_reaches_is_compiled_with_no_mark(tmp_path, rule_file):
    rule_file.with_name("bonus.py").write_text("def rate():\n    return 3\n")
    twice = "def twice(number):\n    return 2 * number\n"
    rule_file.write_text(f"from . import bonus\n{twice}{RULE.format('twice(bonus.rate())')}")
    assert run(tmp_path).stdout.split() == ["compiling", "6.0"]


def test_a_games_boards_are_part_of_its_engines_hash(tmp_path):
    digests = set()
    for walls in (1, 2):
        (tmp_path / "boards.toml").write_text(f"walls = {walls}")
        digests.add(source_hash([tmp_path]))
    assert len(digests) == 2


@pytest.mark.usefixtures("rule_file")
@pytest.mark.parametrize("kind", ["nbi", "nbc"])
@pytest.mark.compiles
@pytest.mark.slow
def test_a_damaged_cache_is_compiled_again(tmp_path, kind):
    run(tmp_path)
    (file,) = tmp_path.rglob(f"*.{kind}")
    whole = file.read_bytes()
    middle = len(whole) // 2
    for damaged in (whole[:middle], whole[:middle] + bytes(64) + whole[middle + 64 :]):
        file.write_bytes(damaged)
        assert run(tmp_path).stdout.split() == ["compiling", "1.0"]
    assert run(tmp_path).stdout.split() == ["1.0"]


@pytest.mark.skipif(sys.platform == "win32", reason="It limits the size of files")
@pytest.mark.compiles
def test_with_no_room_for_the_cache_it_runs_and_names_the_folder(tmp_path, rule_file):
    limit = "import resource\nresource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))\n"
    (tmp_path / "tiny/driver.py").write_text(limit + ENTRY)
    done = run(tmp_path)
    assert done.stdout.split() == ["compiling", "1.0"]
    assert str(tmp_path / "cache") in done.stderr


@pytest.mark.usefixtures("rule_file")
@pytest.mark.compiles
def test_with_nowhere_to_cache_it_compiles_and_says_so(tmp_path):
    wall = tmp_path / "tiny/__pycache__"
    wall.write_text("a file where each cache folder would go")
    done = run(tmp_path, NUMBA_CACHE_DIR=str(wall), XDG_CACHE_HOME=str(wall), HOME=str(wall))
    assert done.stdout.split() == ["compiling", "1.0"]
    assert "NUMBA_CACHE_DIR" in done.stderr


@pytest.mark.compiles
def test_under_another_release_of_numba_it_compiles_the_usual_way(tmp_path, rule_file):
    other = "from sim.engine import kernels\nkernels.LINKING_TESTED_WITH = (0, 0)\n"
    linked = "import sys\nprint('sim.engine.compiler' in sys.modules)"
    (tmp_path / "tiny/driver.py").write_text(other + ENTRY + linked)
    assert run(tmp_path).stdout.split() == ["compiling", "1.0", "False"]


def test_the_pinned_release_of_numba_is_the_one_that_links_whole_programs():
    pins = (Path(__file__).parents[2] / "constraints.txt").read_text()
    assert "numba=={}.{}.".format(*LINKING_TESTED_WITH) in pins
