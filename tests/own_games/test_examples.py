"""The example games, compiled: their known figures, and the studies on them."""

from copy import copy
from pathlib import Path

import numpy as np
import pytest

import sim
from sim.kit.bots.network import ROWS
from sim.kit.bots.network_files import as_network
from sim.kit.bots.weight_files import EXPERT, Recipe
from sim.kit.catalogue import find_game
from sim.kit.trials import trial_games
from tests.page.voice import dialect_in

FOLDER = Path(__file__).parents[2] / "experiments/games"
PIG, UR, HARBOUR = (FOLDER / f"{name}.py" for name in ("pig", "ur", "harbour_raid"))
pytestmark = pytest.mark.usefixtures("unsaved")


@pytest.mark.parametrize(("file", "most"), [(PIG, 50), (UR, 120)])
def test_the_examples_are_short(file, most):
    assert len(file.read_text(encoding="utf-8").splitlines()) <= most


@pytest.mark.compiles
def test_pigs_first_player_wins_as_often_as_is_known():
    plays = sim.simulate(game=PIG, plays=100_000).tables["plays"]
    assert plays["win_share"][plays["seat"] == 1].mean() == pytest.approx(0.534698, abs=0.004)


@pytest.mark.compiles
@pytest.mark.slow
def test_taking_pieces_in_ur_beats_random_play_as_often_as_is_known():
    ladder = sim.bots("taker", "random", game=UR, plays=5000).tables["ladder"]
    assert ladder["win_share_low"][0] < 0.868
    assert ladder["win_share_high"][0] > 0.854


@pytest.mark.parametrize("file", [PIG, UR, HARBOUR], ids=lambda file: file.stem)
@pytest.mark.compiles
def test_every_bot_plays_the_same_compiled(file):
    game = find_game(file)
    setup = game.configure({"move_cap": 14})
    assert not setup.why_interpreted
    network = as_network(np.random.default_rng(0).normal(size=(ROWS, 32)))
    learned = setup.bots.made_from("learned", Recipe({}, EXPERT, network, cues=setup.cues))
    for bot in (*map(setup.bot, (*game.ladder, "search:10")), learned):
        schedule = trial_games(setup, [bot], 2)
        compiled, plain = (setup.play(schedule, compiled=each) for each in (True, False))
        for name, column in {**plain.games, **plain.seats}.items():
            assert np.array_equal(column, {**compiled.games, **compiled.seats}[name]), bot.name


@pytest.mark.compiles
def test_a_trained_bot_beats_random_play_and_its_file_holds_it(monkeypatch):
    monkeypatch.setattr("sim.studies.train.learning.FEWEST_STEPS", 500)
    result = sim.train(game=PIG, bot="random", minutes=0.02, plays=400, set={"goal": 30})
    assert result.tables["gain"]["win_share"][0] > 0.7
    Path("bot.toml").write_text(result.files["bot.toml"])
    ladder = sim.bots("bot.toml", "random", game=PIG, plays=400, set={"goal": 30}).tables["ladder"]
    assert ladder["win_share"][0] > 0.7


def test_a_network_sees_the_start_of_a_list_that_has_outgrown_its_room():
    text = PIG.read_text(encoding="utf-8")
    text = text.replace("    busts =", "    ones: list[int] = kit.shown([7], room=2)\n    busts =")
    Path("long.py").write_text(text, encoding="utf-8")
    setup = find_game("long.py").configure({})

    def seen(ones):
        game, cells = copy(setup.blank), list(setup.engine_rules.cells)
        game.ones = ones
        setup.new_match().game.write_cells(cells, game, 0)
        return cells

    assert seen([1, 2, 3]) == seen([1, 2]) != seen([1])


@pytest.mark.compiles
def test_the_report_on_pig_finds_the_first_seats_edge_and_mends_it():
    result = sim.report(game=PIG, budget=150_000, set={"goal": 10, "players": 3})
    assert result.tables["seats"]["verdict"][0] == "favoured"
    first = result.tables["patch_results"].iloc[0]
    assert abs(first["after"] - 1 / 3) < abs(first["before"] - 1 / 3) / 2
    assert dialect_in(result) == []


@pytest.mark.compiles
def test_the_planted_boat_is_found_and_a_table_can_mend_it():
    def clipper(**options):
        values = sim.values(game=HARBOUR, plays=3000, **options).tables["values"]
        return values.set_index("name").loc["Clipper"]

    assert clipper()["value_low"] > 3.3
    Path("boats.csv").write_text("Boat,Hold\nclipper,3\n")
    assert clipper(ships="boats.csv")["value"] == pytest.approx(3, abs=0.35)


@pytest.mark.compiles
def test_compiled_code_hands_a_failing_game_to_python():
    text = PIG.read_text(encoding="utf-8").replace("self.busts += 1", "self.score[self.busts] += 0")
    text = text.replace("self.turn_total += face", "self.busts += self.turn_total > 30")
    text = text.replace(
        "self.busts += self.turn", "self.turn_total += face; self.busts += self.turn"
    )
    Path("bad.py").write_text(text, encoding="utf-8")
    with pytest.raises(
        sim.InputError, match=r"IndexError.*bad.py, line \d+: self.score"
    ) as failure:
        sim.simulate(game="bad.py", bot="random", plays=20_000)
    *_, play, _, _, _, _, _, _, _, dice = str(failure.value).split()
    with pytest.raises(sim.InputError, match=r"(?s)was played.*IndexError"):
        sim.replay(int(play), game="bad.py", bot="random", dice=dice)
