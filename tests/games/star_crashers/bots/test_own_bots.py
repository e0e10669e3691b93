"""Users' Python bots, from the command line and from Python."""

import json
import os
import re
import signal
import subprocess
import sys
import threading
from dataclasses import replace
from pathlib import Path
from uuid import uuid4

import pytest
from pandas.testing import assert_frame_equal

import sim
from sim.cli import main
from sim.commands.terminal import estimate
from sim.engine.compiling import Entry
from sim.games.star_crashers.game import GAME
from sim.inputs import user_code
from sim.inputs.user_files import import_function, split_address

find_bot = GAME.configure({}).bot

ROOT = Path(sim.__file__).parents[1]
DOC = (ROOT / "docs/how-to/own-bots.md").read_text(encoding="utf-8")
SMALL = {"players": 2, "points": 3, "round_cap": 6}
FLAGS = [f"--set={key}={value}" for key, value in SMALL.items()]
CHOOSE = "def choose(view, actions):\n    "
WHIMSICAL = CHOOSE + "return view.random.choice(actions)"
STOPPED = b"Stopped. The same command will resume, unless one of its bots is written in Python."


@pytest.fixture(autouse=True)
def _in_a_folder_without_compiling(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Entry, "load", lambda *_, **__: pytest.fail("The engine was loaded"))


@pytest.fixture
def blipsim(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as exit:
            main([*arguments, *FLAGS])
        return exit.value.code, *capsys.readouterr()

    return run


def write(name, text):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


def example(language):
    return re.search(f"```{language} title=.*?\n(.*?)```", DOC, re.DOTALL)[1]


def plays(bot, count=4, jobs=1, **options):
    return sim.simulate(bot=bot, set=SMALL, plays=count, jobs=jobs, **options).tables["plays"]


def test_the_documented_bot_beats_random():
    bots, fleet = [write("mybot.py", example("python")) + ":choose", "random"], "cruiser, scout"
    result = sim.compare(fleet, fleet, bot=bots, set={"points": 3}, plays=30, jobs=1)
    assert result.tables["fleets"].set_index("bot").win_share_low["mybot.py:choose"] > 0.5


def test_the_documented_weight_file_is_read():
    assert find_bot(write("bold.toml", example("toml"))).weights != find_bot("tactician").weights


@pytest.mark.usefixtures("same_workers")
def test_tables_are_the_same_for_any_workers_and_for_a_function_or_its_file():
    file = write("mybot.py", WHIMSICAL)
    alone = plays([file, "greedy"], 12)
    assert_frame_equal(plays([Path(file), "greedy"], 12, jobs=2), alone)
    function = plays([lambda view, actions: view.random.choice(actions), "greedy"], 12, jobs=2)
    assert_frame_equal(function.drop(columns="bot"), alone.drop(columns="bot"))


def test_a_replay_is_the_game_that_was_simulated():
    file = write("mybot.py", WHIMSICAL)
    replayed = sim.replay(3, bot=file, set=SMALL).tables["plays"]
    assert_frame_equal(replayed, plays(file).query("play == 3").reset_index(drop=True))


def test_memory_and_chance_belong_to_one_seat_in_one_game():
    first_draws = []

    def choose(view, actions):
        if not view.memory:
            first_draws.append(view.random.random())
        assert view.memory.setdefault("seat", view.seat) == view.seat
        return actions[-1]

    plays(choose, 3, fixed_seats=True)
    assert len(first_draws) == len(set(first_draws)) == 6


def test_free_actions_cannot_make_a_turn_endless():
    def stall(view, actions):
        free = [a for a in actions if a.verb in ("deploy", "collect", "drop_off", "board")]
        chosen = view.random.choice(free or actions[:1])
        return chosen.but(spot=chosen.ship) if chosen.verb == "drop_off" else chosen

    rules = {"round_cap": 4, "teams": True, "players": 4, "blip_count": 2}
    result = sim.simulate("carrier, 4 scouts", bot=stall, set=rules, plays=1)
    assert set(result.tables["plays"].ending) == {"capped"}


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (None, "Cannot read mybot.py"),
        ("x = 1\ndef choose(view, actions)", "(mybot.py, line 2: def choose(view, actions))"),
        ("import nowhere", "No module named 'nowhere' (mybot.py, line 1: import nowhere)"),
        ("raise SystemExit(0)", "cannot be imported: SystemExit"),
        ("", "defines no function"),
        ("def chose(view, actions): ...", "Did you mean 'chose'?"),
        ("choose = 3", "is not a function"),
        ("def choose(view): ...", "must take (view, actions), but takes (view) on line 1"),
        (CHOOSE + "return 1 / 0", "division by zero (mybot.py, line 2: return 1 / 0)"),
        (CHOOSE + "view.random.choice([])", "(mybot.py, line 2: view.random.choice([]))"),
        (CHOOSE + "view.ships[0].damage = 0", "(mybot.py, line 2: view.ships[0].damage = 0)"),
        (CHOOSE + "actions[0].but(spot=(1, 1))", "this pass takes nothing in but(), not spot"),
        (CHOOSE + "view.move(view.ships[0], 5)", "a place is a ship, a blip or (x, y), not 5"),
        (CHOOSE + "pass", "failed in round 1, in seat 1: it returned None"),
        (CHOOSE + "return actions", "Return one of its actions"),
        (CHOOSE + "return view.move(view.ships[0], (-1, 0))", "off the table"),
        (CHOOSE + "return view.move(view.starbase, view.blips[0])", "which is not legal"),
    ],
)
def test_a_faulty_bot_gets_one_message_and_status_2(blipsim, source, message):
    if source is not None:
        write("mybot.py", source)
    status, out, err = blipsim("simulate", "--bot", "mybot.py:choose", "--jobs", "1")
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert message in err


@pytest.mark.usefixtures("same_workers")
def test_a_fault_in_a_worker_gets_the_same_message(blipsim):
    file = write("mybot.py", CHOOSE + "return view.memory['plan']")
    alone, shared = (blipsim("simulate", "--bot", file, "--jobs", jobs) for jobs in "12")
    assert alone == shared
    assert "KeyError: 'plan' (mybot.py, line 2" in shared[2]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no timer for it")
def test_an_endless_loop_is_stopped(monkeypatch):
    file = write("mybot.py", CHOOSE + "while True: view.round")
    find_bot(file)
    monkeypatch.setattr(user_code, "MOST_SECONDS", 0.3)
    with pytest.raises(sim.InputError, match=r"endless loop \(mybot.py, line 2"):
        plays(file)


def test_what_is_no_bot_or_cannot_reach_a_worker_is_refused():
    lock = threading.Lock()
    with pytest.raises(sim.InputError, match="Pass jobs=1"):
        plays(lambda view, actions: lock and actions[0], 12, jobs=2)
    with pytest.raises(sim.InputError, match="a name, a file or a function, not 3"):
        plays(3)


def test_printing_does_not_spoil_json(blipsim):
    file = write("mybot.py", "print('hello')\n" + CHOOSE + "print(view); return actions[-1]")
    status, out, err = blipsim("simulate", "--bot", file, "-n", "1", "--json")
    assert (status, json.loads(out)["meta"]["bots"]) == (0, ["mybot.py:choose"])
    assert "hello\n<view of seat 1 in round 1>" in err


def test_two_versions_keep_their_own_names_helpers_and_hashes():
    for folder, place in (("old", -1), ("new", 1)):
        write(f"{folder}/taste.py", f"PLACE = {place}")
        write(f"{folder}/bot.py", f"from taste import PLACE\n{CHOOSE}return actions[PLACE]")
    result = sim.simulate("scout", "scout", bot=["old/bot.py", "new/bot.py"], set=SMALL, plays=1)
    actions = result.tables["plays"].set_index("bot").actions
    assert actions["new/bot.py"] > actions["old/bot.py"] == 0
    old, new = result.meta["bot_details"].values()
    assert old["sha256"] == new["sha256"]
    assert old["imports"]["taste.py"] != new["imports"]["taste.py"]


@pytest.mark.parametrize(
    ("name", "use"), [("taste.py", "import taste"), ("taste.txt", "open('taste.txt').close()")]
)
def test_a_worker_refuses_a_file_that_is_not_the_one_recorded(name, use):
    write(name, "PLACE = -1")
    found = import_function(Path(write("b.py", f"{use}\n{CHOOSE}return None")), "choose")
    replace(found, run=uuid4()).load()  # as a worker gets it
    write(name, "PLACE = 100")
    with pytest.raises(sim.InputError, match="imports or reads were edited"):
        replace(found, run=uuid4()).load()


def test_a_bot_with_other_data_is_another_bot():
    source = (
        f"import pathlib\nN = int(pathlib.Path('n.txt').read_text())\n{CHOOSE}return actions[N]"
    )
    results = []
    for place in ("-1", "1"):
        write("n.txt", place)
        results.append(sim.simulate("scout", bot=write("b.py", source), set=SMALL, plays=2, jobs=1))
    assert sim.diff(*results).tables["inputs"]["name"].tolist() == ["b.py:choose.details"]


def test_data_that_is_edited_between_two_choices_stops_the_run():
    write("n.txt", "-1")
    # Another program edits it, as soon as the bot has read it.
    steps = "n = int(open('n.txt').read()); os.system('echo 0 > n.txt'); return actions[n]"
    bot = write("b.py", f"import os\n{CHOOSE}{steps}")
    with pytest.raises(sim.InputError, match=r"n\.txt was edited during the run"):
        sim.simulate("scout", bot=bot, set=SMALL, plays=2, jobs=1)


def test_a_bot_may_keep_notes_of_its_own():
    write("notes.txt", "")
    steps = "print(len(open('notes.txt').read()), file=open('notes.txt', 'a')); return actions[-1]"
    sim.simulate("scout", bot=write("b.py", CHOOSE + steps), set=SMALL, plays=2, jobs=1)
    assert len(Path("notes.txt").read_text().split()) > 2


def test_an_edit_is_played_and_recorded():
    results = [
        sim.simulate("scout", bot=write("b.py", f"{CHOOSE}return actions[{n}]"), set=SMALL, plays=1)
        for n in (-1, 1)
    ]
    assert [result.tables["plays"].actions.any() for result in results] == [False, True]
    assert results[0].meta["bot_details"] != results[1].meta["bot_details"]


@pytest.mark.parametrize(
    ("typed", "parts"),
    [
        (r"C:\bots\mine.py:pick", (Path(r"C:\bots\mine.py"), "pick")),
        ("C:/bots/mine.PY", (Path("C:/bots/mine.PY"), "choose")),
        (r"C:\bots.py\mine.toml", None),
    ],
)
def test_a_drives_colon_is_part_of_the_path(typed, parts):
    assert split_address(typed) == parts


def test_the_estimate_admits_what_it_cannot_know():
    assert "plus the time that your function takes" in estimate("", 9, [find_bot(max)], 1)


@pytest.mark.skipif(sys.platform == "win32", reason="It signals a process group")
def test_ctrl_c_stops_busy_workers_and_leaves_none_behind():
    source = f"import os, time\n{CHOOSE}os.write(1, b'busy\\n'); time.sleep(600)"
    command = [sys.executable, "-m", "sim", "simulate", "--bot", write("b.py", source), "--jobs=2"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        assert [run.stdout.readline() for _ in range(2)] == [b"busy\n"] * 2
        os.killpg(run.pid, signal.SIGINT)
        # The pipes close only when the last process that holds them has ended.
        _, err = run.communicate()
    assert (run.returncode, err) == (-signal.SIGINT, STOPPED + b"\n")


def test_ctrl_c_between_studies_leaves_no_warning_about_idle_workers():
    script = (
        "import sim, sim.cli.running\n"
        f"sim.simulate(bot='{write('b.py', WHIMSICAL)}', set={SMALL}, plays=4, jobs=2)\n"
        "sim.cli.running._stop()"
    )
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, env=environment)
    assert done.stderr.strip() == STOPPED


def test_the_ladder_takes_functions_and_files_of_one_name():
    files = [write(f"{folder}/bot.py", WHIMSICAL) for folder in "ab"]
    result = sim.bots(*files, lambda view, actions: actions[-1], set=SMALL, plays=2, jobs=1)
    assert result.meta["bots"] == ["a/bot.py", "b/bot.py", "lambda"]
