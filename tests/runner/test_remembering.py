import os
import subprocess
import sys

import pytest

import sim
from sim.kit.playing import CompiledPlay
from sim.runner.shelves import Shelf, cache_folder, trim

FLEETS = "7 fighters", "carrier, 4 bombers"


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.delenv("BLIPSIM_CACHE_MB")


@pytest.fixture
def play(monkeypatch):
    """Calls a command. Gives its result as text, and the games that the engine really played."""
    real, played = CompiledPlay._play, []

    def counted(self, some, results):
        played.append(len(results))
        real(self, some, results)

    monkeypatch.setattr(CompiledPlay, "_play", counted)

    def call(command, *arguments, remembering=True, **keywords):
        played.clear()
        with monkeypatch.context() as patch:
            if not remembering:
                patch.setenv("BLIPSIM_CACHE_MB", "0")
            return command(*arguments, **keywords).to_json(), sum(played)

    return call


def kept():
    return sorted(cache_folder("games").glob("*/*"))


@pytest.mark.parametrize(
    ("game", "command", "arguments"),
    [
        ("star-crashers", sim.compare, FLEETS),
        ("star-crashers", sim.values, ()),
        ("star-blazers", sim.sweep, ("hand_limit=5,6",)),
        ("space-crusade", sim.bots, ("tactician", "greedy")),
    ],
)
def test_a_repeated_run_plays_nothing_and_gives_the_same(play, game, command, arguments):
    options = {"game": game, "plays": 60}
    afresh, games = play(command, *arguments, remembering=False, **options)
    assert games
    assert not kept()
    assert play(command, *arguments, **options)[0] == afresh
    assert play(command, *arguments, **options) == (afresh, 0)


def test_a_longer_run_plays_only_the_rest_though_its_batches_end_elsewhere(play):
    play(sim.compare, *FLEETS, plays=700)
    longer, _ = play(sim.compare, *FLEETS, plays=1000, remembering=False)
    assert play(sim.compare, *FLEETS, plays=1000, jobs=1) == (longer, 300)


def test_another_change_finds_its_baseline_played(play):
    options = {"fleet": FLEETS, "plays": 400}
    assert play(sim.variants, "stick=6", **options)[1] == 800
    assert play(sim.variants, "stick=7", **options)[1] == 400


@pytest.mark.parametrize(
    "other",
    [
        {"seed": 1},
        {"bot": "hunter"},
        {"bot": ["tactician", "greedy"]},
        {"set": "ship.fighter.dice=2"},
        {"set": "dice=sum"},
        {"set": "blip.salvage.pays=2"},
    ],
)
def test_nothing_is_recalled_for_other_input(play, other):
    play(sim.compare, *FLEETS, plays=100)
    assert play(sim.compare, *FLEETS, plays=100, **other)[1] == 100


def test_the_same_deals_with_other_drawn_fleets_are_played(play):
    play(sim.sweep, "points=5,7", set="blip_count=9", plays=120)
    afresh, _ = play(sim.sweep, "points=6,7", set="blip_count=9", plays=120, remembering=False)
    assert play(sim.sweep, "points=6,7", set="blip_count=9", plays=120) == (afresh, 120)


def test_a_variant_plays_only_the_games_that_its_galleon_enters(play):
    options = {"fleet": FLEETS, "plays": 600, "jobs": 1}
    afresh, every = play(sim.variants, "galleon_of_death=true", remembering=False, **options)
    remembered, games = play(sim.variants, "galleon_of_death=true", **options)
    assert remembered == afresh
    assert every == 1200
    assert 700 < games < 900


def test_a_bot_that_foresees_the_galleon_plays_every_game(play):
    options = {"fleet": ["scout", "bomber"], "set": "blip_count=3", "bot": "search:10", "plays": 20}
    assert play(sim.variants, "galleon_of_death=true", **options)[1] == 40


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-9], lambda data: data[:-9] + bytes(9), lambda _: b""]
)
def test_damaged_files_are_played_again(play, damage):
    first, _ = play(sim.compare, *FLEETS, plays=200)
    for path in kept():
        path.write_bytes(damage(path.read_bytes()))
    (kept()[0].parent / ".DS_Store").write_text("stray")
    assert play(sim.compare, *FLEETS, plays=200) == (first, 200)


def test_a_cache_that_cannot_be_written_is_no_error(play, tmp_path):
    (tmp_path / "cache").write_text("a file in the folder's place")
    assert play(sim.compare, *FLEETS, plays=100) == play(sim.compare, *FLEETS, plays=100)


def test_the_cache_keeps_within_its_bound(play, monkeypatch):
    monkeypatch.setenv("BLIPSIM_CACHE_MB", "1")
    for seed in range(3):
        play(sim.compare, *FLEETS, plays=3000, seed=seed)
        assert 200_000 < sum(path.stat().st_size for path in kept()) <= 1_000_000


def test_what_was_used_longest_ago_goes_first(tmp_path):
    shelf = Shelf(tmp_path / "shelf")
    for age, name in enumerate("abc"):
        shelf.write(name, bytes(1000))
        os.utime(shelf.folder / name, (0, 1000 - age))
    shelf.read("c")
    trim(tmp_path, 2500)
    assert shelf.names() == ["a", "c"]


def test_a_bound_that_is_no_number_is_refused(monkeypatch):
    monkeypatch.setenv("BLIPSIM_CACHE_MB", "lots")
    with pytest.raises(sim.InputError, match=r"BLIPSIM_CACHE_MB .* not 'lots'"):
        sim.compare(*FLEETS, plays=10)


@pytest.mark.compiles
def test_another_process_finds_the_games(play):
    command = [sys.executable, "-m", "sim", "compare", *FLEETS, "-n", "100"]
    subprocess.run(command, check=True, capture_output=True)
    assert play(sim.compare, *FLEETS, plays=100)[1] == 0
