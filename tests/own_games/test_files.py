"""A designer's file, from the commands. A dict in the state keeps these games in plain Python."""

import re
import shlex
import sys
from pathlib import Path

import pytest

import sim
from sim.cli import main
from sim.studies.verify.checks import CHECKS

pytestmark = [
    pytest.mark.usefixtures("in_a_folder", "drawn_once"),
    pytest.mark.filterwarnings("ignore::sim.own_games.engine.SlowGame"),
]
GAME = """\
from pathlib import Path
from sim import kit

Path("was-run").touch()


class Coins(kit.Game):
    goal = kit.option(3, "The score that wins", 1, 9)
    purse = {"gold": 0}
    coin = kit.secret(0, among=(0, 1))

    def moves(self):
        yield self.toss
        yield self.end_turn

    def toss(self):
        self.coin[self.seat] = self.die(2) - 1
        self.score[self.seat] += self.coin[self.seat]
        if self.score[self.seat] >= self.goal:
            self.win(self.seat)
        self.end_turn()

    @kit.strategy
    def eager(self):
        return self.toss
"""


@pytest.fixture
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write()


def write(old="", new=""):
    assert old in GAME
    Path("coins.py").write_text(GAME.replace(old, new, 1), encoding="utf-8")


def played(**options):
    return sim.simulate(**{"game": "coins.py", "plays": 40, "jobs": 1} | options)


def test_a_game_that_cannot_be_compiled_plays_and_says_which_line_to_change():
    with pytest.warns(UserWarning, match=r"coins.py, line 9: purse = .*\n.*list") as notes:
        result = played()
    assert len(notes) == 1
    assert result.tables["plays"].groupby("play")["score"].max().eq(3).all()
    assert result.meta["reproduce"].startswith("blipsim simulate --game coins.py ")


def test_an_edit_is_played_at_once():
    before = played()
    write("option(3,", "option(5,")
    after = played()
    assert after.tables["plays"]["score"].max() == 5
    assert after.meta["engine"] != before.meta["engine"]


def test_pythons_own_random_gives_the_same_games_from_a_seed():
    write("self.die(2) - 1", "__import__('random').randrange(2)")
    assert played().tables["plays"].equals(played().tables["plays"])
    assert not played().tables["plays"].equals(played(seed=1).tables["plays"])


def test_an_error_shows_its_line_and_a_replay_that_reaches_it(capsys):
    write(
        "        self.end_turn()", "        self.end_turn(self.rival + (self.score == [2, 1]) * 5)"
    )
    with pytest.raises(sim.InputError, match=r"there is no seat.*\(coins.py, line 21: ") as failure:
        played(set={"goal": 4})
    with pytest.raises(SystemExit):
        main(shlex.split(str(failure.value).splitlines()[-1])[1:])
    assert re.search(
        r"(?s)was played:.*Rolls \[.*there is no seat.*line 21", capsys.readouterr().err
    )


def test_a_strategy_that_picks_no_legal_move_is_named():
    write("return self.toss", "return self.win, 0")
    with pytest.raises(sim.InputError, match="eager chose 'win 0', which is not a legal move"):
        played()


def test_a_bot_in_its_own_file_gets_the_game_and_its_moves():
    def tosser(view, actions):
        assert view.game.goal == view.rules["goal"] == 3
        return next(action for action in actions if action.name == "toss")

    assert played(bot=tosser).tables["plays"]["score"].equals(played().tables["plays"]["score"])


def test_verify_passes_a_sound_game_and_says_what_it_could_not_try():
    result = sim.verify(game="coins.py", plays=20, set={"goal": 1})
    assert result.tables["checks"]["result"].tolist() == [*["passed"] * 3, "not tried"]
    assert "has_failed" not in result.meta


@pytest.mark.parametrize(
    ("old", "new", "check"),
    [
        ("self.win(self.seat)", "pass", "It ends"),
        ("self.die(2) - 1", "__import__('os').getpid() % 997 + 1", "A seed repeats it"),
        ("yield self.end_turn", "yield self.end_turn, self.coin[self.rival]", "No bot can peek"),
    ],
)
def test_verify_fails_on_each_fault(old, new, check, monkeypatch, capsys):
    write(old, new)
    monkeypatch.setattr("sim.studies.verify.study.CHECKS", {check: CHECKS[check]})
    with pytest.raises(SystemExit, match="1"):
        main(["verify", "--game", "coins.py", "-n", "20", "--set", "move_cap=30"])
    assert re.search(f"{check} +failed", capsys.readouterr().out)


def test_an_experiment_file_runs_a_game_only_if_the_user_agrees():
    Path("study").mkdir()
    lines = 'study = "simulate"\ngame = "../coins.py"\nplays = 4\njobs = 1\n[set]\ngoal = 1'
    Path("study/try.toml").write_text(lines)
    with pytest.raises(sim.InputError, match=r"run the Python in .*coins\.py"):
        sim.run("study/try.toml")
    assert not Path("was-run").exists()
    assert sim.run("study/try.toml", allow_code=True).tables["plays"]["score"].max() == 1


def test_results_are_compared_without_running_the_game():
    played(out="old")
    played(out="new", set={"goal": 6})
    Path("was-run").unlink()
    differences = sim.diff("old", "new").tables["differences"]
    assert differences["difference"].max() > 1
    assert not Path("was-run").exists()


def test_results_may_not_be_saved_over_the_game():
    with pytest.raises(sim.InputError, match="which this result is made from"):
        played(out=".")


def test_an_installed_package_offers_its_game_by_name(monkeypatch):
    info = Path("coins-1.dist-info")
    info.mkdir()
    (info / "METADATA").write_text("Name: coins\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[blipsim.games]\nToss_Up = coins:Coins\n")
    monkeypatch.syspath_prepend(Path.cwd())
    assert "toss-up" in sim.list_games().tables["games"]["name"].tolist()
    assert played(game="toss-up").tables["plays"].equals(played().tables["plays"])
    del sys.modules["coins"]


@pytest.mark.parametrize(
    ("old", "new", "given", "cause"),
    [
        ("(kit.Game)", "", "coins.py", "defines no game"),
        ("", "", "coins.py:Coin", "Did you mean 'Coins'"),
        ("", "", "coins", "give its whole name: coins.py"),
        ("class Coins", "class Other(kit.Game): pass\nclass Coins", "coins.py", "several games"),
        ("def toss(self):", "def toss(self)", "coins.py", r"SyntaxError.*line 16"),
    ],
)
def test_a_file_that_gives_no_one_game_says_why(old, new, given, cause):
    write(old, new)
    with pytest.raises(sim.InputError, match=cause):
        played(game=given)


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\n")])
def test_a_file_is_read_as_windows_saves_it(encoding, newline):
    clean = played().tables["plays"]
    Path("coins.py").write_text(GAME, encoding=encoding, newline=newline)
    assert played().tables["plays"].equals(clean)


def test_init_writes_a_game_that_plays_and_overwrites_nothing():
    file = sim.init("new", new_game=True)
    assert sim.replay(0, game=file).tables["plays"]["rounds"].eq(6).all()
    with pytest.raises(sim.InputError, match="already there"):
        sim.init("new", new_game=True)
