"""What every game must do. A new one is tried here as soon as it has a folder."""

import math
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import sim
from sim.commands.game_studies import game_studies
from sim.experiment.context import StudyContext
from sim.kit.catalogue import DEFAULT_GAME, find_game, game_names
from sim.kit.plays import CAPPED
from sim.runner.batches import Runner
from tests.games.playthroughs import commands, hooks, playthrough

GAMES = game_names()
SOURCE = Path(sim.__file__).parent
every_game = pytest.mark.parametrize("name", GAMES)
every_condition = pytest.mark.parametrize(
    ("name", "number"), [(name, n) for name in GAMES for n in range(len(hooks(name).CONDITIONS))]
)
every_bot = pytest.mark.parametrize(
    ("name", "bot"), [(name, bot) for name in GAMES for bot in find_game(name).ladder]
)


def configured(name, number):
    return find_game(name).configure(hooks(name).CONDITIONS[number])


def games_of(name, setup, count, bots=None, seed=0):
    """Each on its own deal, with any of the bots in each seat. Of long games, there are fewer."""
    game, count = find_game(name), math.ceil(count / setup.effort)
    bots = [setup.bot(bot) for bot in bots or game.ladder]
    design = StudyContext(Runner(game), setup, bots[:1], seed).usual_rosters().with_own_deals()
    seated = np.random.default_rng(seed).integers(len(bots), size=(count, setup.seats))
    return replace(design.batch(range(count)).schedule, bots=bots, seated_bots=seated)


def columns(outcomes, order=slice(None)):
    return {name: c[order].tolist() for name, c in {**outcomes.games, **outcomes.seats}.items()}


@every_condition
@pytest.mark.compiles
def test_compiled_and_interpreted_games_agree_exactly(name, number):
    setup = configured(name, number)
    schedule = games_of(name, setup, 30)
    assert columns(setup.play(schedule)) == columns(setup.play(schedule, compiled=False))


@every_condition
@pytest.mark.compiles
def test_a_game_owes_nothing_to_those_played_before_it(name, number):
    setup, backwards = configured(name, number), slice(None, None, -1)
    schedule = games_of(name, setup, 500)
    rows = {part: getattr(schedule, part)[backwards] for part in ("deals", "fleets", "seated_bots")}
    reversed_games = setup.play(replace(schedule, **rows))
    assert columns(setup.play(schedule)) == columns(reversed_games, backwards)


@every_game
def test_the_seed_alone_decides_the_games(name):
    def played(seed, jobs):
        return sim.simulate(game=name, plays=500, seed=seed, jobs=jobs).tables["plays"]

    assert played(1, 1).equals(played(1, 2))
    assert not played(1, 1).equals(played(2, 1))


@every_condition
@pytest.mark.compiles
def test_every_game_ends_with_its_win_shared_out(name, number):
    setup = configured(name, number)
    outcomes = setup.play(games_of(name, setup, 2000))
    assert CAPPED in outcomes.endings
    assert set(outcomes.games["ending"]) <= set(range(len(outcomes.endings)))
    left = 1 - outcomes.seats["win_share"].sum(axis=1)
    if setup.opponent:
        assert 0 <= left.round(9).min() < left.max() <= 1
    else:
        assert left == pytest.approx(0)
    assert (outcomes.games["rounds"] >= 1).all()
    assert (outcomes.games["minutes"] >= 0).all()
    assert {"score", "actions"} <= set(outcomes.seats)
    for metric in game_studies(find_game(name)).metrics:
        assert np.isfinite(metric.of(outcomes, setup.teams)).all(), metric.name


@pytest.mark.parametrize(
    ("name", "bot"), [(name, bot) for name in GAMES for bot in find_game(name).styles]
)
@pytest.mark.compiles
@pytest.mark.slow
def test_bots_that_play_to_win_seldom_reach_the_cap(name, bot):
    setup = find_game(name).configure({})
    outcomes = setup.play(games_of(name, setup, 5000, [bot]))
    assert (outcomes.games["ending"] == outcomes.endings.index(CAPPED)).mean() < 0.001


@every_game
def test_any_ability_can_be_forbidden(name):
    setup = find_game(name).configure({})
    schedule = games_of(name, setup, 300)
    usual = columns(setup.play(schedule))
    for ability in setup.abilities:
        bots = [replace(bot, forbidden=(ability.name,)) for bot in schedule.bots]
        assert columns(setup.play(replace(schedule, bots=bots))) != usual, ability.name


@every_game
@pytest.mark.compiles
def test_a_watched_game_is_the_one_played(name):
    setup = find_game(name).configure({})
    schedule = games_of(name, setup, 1)
    outcomes, events = setup.watch(schedule)
    assert columns(outcomes) == columns(setup.play(schedule))
    assert events
    assert all({"round", "actor", "event"} <= set(event) for event in events)


@every_bot
def test_no_choice_depends_on_what_is_hidden(name, bot):
    pairs = [
        pair
        for number in range(len(hooks(name).CONDITIONS))
        for pair in hooks(name).choices_with_secrets_changed(configured(name, number), bot, number)
    ]
    assert len(pairs) > 10
    assert [pair for pair in pairs if pair[0] != pair[1]] == []


@pytest.mark.parametrize(
    ("file", "command"),
    [each for name in GAMES for each in commands(name).items()],
    ids=lambda each: each.stem if isinstance(each, Path) else "",
)
def test_the_committed_playthrough_is_what_is_played(file, command):
    """If the change was meant, run `make playthroughs` and read the diff."""
    assert playthrough(command) == file.read_text(encoding="utf-8")


@every_game
@pytest.mark.compiles
@pytest.mark.slow
def test_running_a_game_imports_no_other(name):
    script = f"import sim, sys; sim.simulate(game='{name}', plays=2); print(*sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    imported = set(re.findall(r"sim\.games\.(\w+)", done.stdout))
    assert {game for game in GAMES if game.replace("-", "_") in imported} == {name}


@every_game
def test_only_its_own_folders_name_a_game(name):
    words = re.compile(f"{name.replace('-', '[-_ ]?')}|{re.escape(find_game(name).title)}", re.I)
    naming = {
        path.relative_to(SOURCE).as_posix()
        for pattern in ("*.py", "*.html", "*.css", "*.js")
        for path in SOURCE.rglob(pattern)
        if words.search(path.read_text(encoding="utf-8"))
    }
    own = f"games/{name.replace('-', '_')}/"
    elsewhere = {path for path in naming if not path.startswith(own)}
    assert elsewhere == ({"kit/catalogue.py"} if name == DEFAULT_GAME else set())
