"""Bot files that hold a network: what `train` writes is read back whole, and nothing else runs."""

from pathlib import Path

import pytest

from sim import InputError
from sim.games.star_crashers.game import GAME, NETWORKS, WEIGHT_FILES
from sim.kit.catalogue import find_game

SETUP = GAME.configure({})
NEBULA = (NETWORKS / "nebula.toml").read_text(encoding="utf-8")
ROW = str([0.5] * 32)


@pytest.fixture(autouse=True)
def _in_a_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def bot(text, name="mine.toml", setup=SETUP):
    Path(name).write_text(text, encoding="utf-8")
    return setup.bot(name)


def test_a_file_is_written_again_exactly_as_it_was_read():
    recipe = SETUP.bots.recipe_of(bot(NEBULA))
    assert WEIGHT_FILES.text(recipe, "").splitlines()[1:] == NEBULA.splitlines()[1:]


def test_a_designers_names_come_back_as_they_were_written():
    first = bot(f'network."use ability.\\"é\\" x" = {ROW}\nnetwork.output = {ROW}')
    assert first.cues[-1] == 'use ability."é" x'
    assert bot(WEIGHT_FILES.text(SETUP.bots.recipe_of(first), "")) == first


def test_a_weight_can_be_added_at_the_end_of_a_trained_file():
    edited = bot(NEBULA.replace("\npirate = ", "\n# ") + "pirate = 4")
    assert (edited.origin["weights"]["pirate"], edited.network) == (4, bot(NEBULA).network)


def test_a_file_plays_by_its_own_network_and_expert_by_that_of_the_scenario():
    nebula = GAME.configure({"scenario": "nebula"})
    own, expert = bot(NEBULA), bot('like = "Expert"', "other.toml")
    assert SETUP.style(own) == nebula.style(expert) != SETUP.style(expert)


def test_a_network_passes_through_like_and_search_can_use_it():
    trained = bot(NEBULA, "trained.toml")
    bold = bot('like = "trained.toml"\npirate = 9')
    assert (bold.policy, bold.network) == ("expert", trained.network)
    searching = bot(NEBULA.replace('like = "tactician"', 'like = "search"\nrollouts = 50'))
    assert (searching.policy, searching.network, searching.rollouts) == (
        "search",
        trained.network,
        50,
    )


def test_the_manifest_tells_two_networks_apart():
    first, second = (bot(f"[network]\noutput = {[n] * 32}").origin for n in (1, 2))
    assert first["weights"] == second["weights"]
    assert first != second


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("network = 3", "must be a table"),
        ("network = '__import__(\"os\")'", "must be a table"),
        (f"[[network]]\noutput = {ROW}", "must be a table"),
        (f"[network]\nrond = {ROW}", "Did you mean 'round'?"),
        (f"[network.round]\nx = {ROW}", "a list of 32 numbers"),
        ("[network]\nround = 1", "a list of 32 numbers"),
        (f"[network]\nround = {[0.5] * 31}", "a list of 32 numbers"),
        (f"[network]\nround = {[0.5] * 50_000}", "a list of 32 numbers"),
        (f"[network]\nround = {[[1]] * 32}", "a list of 32 numbers"),
        (f"[network]\nround = {['1'] * 32}", "a list of 32 numbers"),
        *(
            (f"[network]\nround = {ROW.replace('0.5', each, 1)}", "from -1000 to 1000")
            for each in ("nan", "-inf", "1e39", "1001", "9" * 400, "true", "1979-05-27")
        ),
        (f"[network]\nround = {'[' * 5000}{']' * 5000}", "not valid TOML"),
        (f"[network]\nround = [{'9' * 5000}]", "not valid TOML"),
        (f"[network]\nround = {ROW}\nround = {ROW}", "not valid TOML"),
        (NEBULA.partition("network.output")[0], "cut short"),
        ("[network]", "cut short"),
        ("".join(f'network."use {n}" = {ROW}\n' for n in range(200)), "over 320 cues"),
        ("rollouts = 50", 'Add like = "search"'),
        *(
            (f'like = "search"\nrollouts = {each}', "a whole number from 10")
            for each in ("0", "50.0", "true", "1000000", "[50]")
        ),
        ('like = "teacher"', "no bot with weights"),
    ],
    ids=lambda value: value[:40],
)
def test_a_bad_file_is_refused_by_name(text, message):
    with pytest.raises(InputError, match=r"mine\.toml") as raised:
        bot(text)
    assert message in str(raised.value)
    assert len(str(raised.value)) < 600


@pytest.mark.parametrize("text", [NEBULA, 'like = "expert"'], ids=["network", "like"])
def test_a_game_that_cannot_learn_refuses_a_learned_bot(text):
    with pytest.raises(InputError, match=r"mine\.toml"):
        bot(text, setup=find_game("space-race").configure({}))
