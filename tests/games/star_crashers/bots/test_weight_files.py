import random
import re
from dataclasses import asdict, fields, replace
from pathlib import Path

import pytest

from sim import InputError
from sim.commands.request import Given, Request
from sim.games.star_crashers.bots.weights import Weights
from sim.games.star_crashers.game import GAME, WEIGHT_FILES
from sim.kit.bots.policies import MOST_WEIGHT
from sim.kit.bots.weight_files import WeightFiles
from sim.kit.catalogue import find_game
from tests.games.star_crashers.schedules import random_games

SETUP = GAME.configure({})


@pytest.fixture(autouse=True)
def _in_a_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def write(name, text):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text)
    return name


def weights(bot):
    return asdict(SETUP.style(SETUP.bot(bot)).weights)


def asked(*bots):
    request = Request("report", Given(bot=list(bots), jobs=1))
    request.context()
    return request


def test_weights_not_named_are_the_tacticians():
    mine = write("mine.TOML", "pirate = 9\ncluster = -0.5")
    assert weights(mine) == weights("tactician") | {"pirate": 9, "cluster": -0.5}


def test_names_take_any_letter_case_and_spacing():
    mine = write("mine.toml", 'LIKE = "hunter"\nSeen-Enemy = 9\nPirate = +2')
    assert weights(mine) == weights("hunter") | {"seen_enemy": 9, "pirate": 2}


def test_a_style_is_found_by_its_stem_and_like_follows_files_from_their_own_folder(monkeypatch):
    write("tactician.toml", WEIGHT_FILES.built_in["tactician"].read_text())
    files = WeightFiles(WEIGHT_FILES.weights, Path())
    monkeypatch.setattr(SETUP, "bots", replace(SETUP.bots, files=files))
    write("styles/bold.toml", "pirate = 9\nsalvage = 8\nrepair = 7")
    write("bots/first.toml", 'like = "Bold"\nsalvage = 2\nrepair = 2')
    mine = write("bots/second.toml", 'like = "first.toml"\nrepair = 1')
    assert weights("bold")["salvage"] == 8
    assert weights(mine) == weights("tactician") | {"pirate": 9, "salvage": 2, "repair": 1}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("pirat = 1", "Did you mean 'pirate'?"),
        ('liek = "tactician"', "Did you mean 'like'?"),
        ('pirate = "1"', "pirate must be a number"),
        ("pirate = 1\nPirate = 2", "'Pirate' is set twice"),
        ("pirate = true", "not true"),
        ("pirate = [1]", "pirate must be a number"),
        ("pirate = nan", "not nan"),
        ("pirate = -inf", "not -inf"),
        ("pirate = 1e300", "from -1000 to 1000"),
        ("[weights]\npirate = 1", "'weights' is a table"),
        ("pirate: 1", "not valid TOML"),
        ("like = 3", "must name a bot"),
        ('like = "greedy"', "no bot with weights"),
        ('like = "gone.toml"', "no such file"),
        ('like = "mine.toml"', "loop"),
        ('like = "other.toml"', "mine.toml is like other.toml is like mine.toml"),
        (None, "Cannot read"),
    ],
)
def test_a_bad_file_is_named_with_its_fault(text, message):
    write("other.toml", 'like = "mine.toml"')
    if text:
        write("mine.toml", text)
    with pytest.raises(InputError, match=r"mine\.toml") as raised:
        SETUP.bot("mine.toml")
    assert message in str(raised.value)


@pytest.mark.parametrize("scenario", ["none", "graveyard", "hostile-takeover", "nebula"])
def test_the_most_extreme_weights_give_only_legal_actions(scenario):
    chance, most = random.Random(scenario), MOST_WEIGHT
    bots = [
        write(
            f"{n}.toml",
            "".join(f"{f.name} = {chance.choice([-most, 0, most])}\n" for f in fields(Weights)),
        )
        for n in range(8)
    ]
    rules = {"scenario": scenario, "advanced_blips": True, "adversity": True, "round_cap": 12}
    setup = find_game("star-crashers").configure(rules)
    outcomes = setup.play(random_games(setup, 6, bots), compiled=False)
    assert outcomes.seats["actions"].sum() > 0


def test_files_of_one_name_stay_apart():
    files = [write(name, "pirate = 1") for name in ("a/bot.toml", "b/bot.toml", "a/greedy.toml")]
    names = [bot.name for bot in asked(*files, files[0], "greedy", "Greedy").bots]
    assert names == ["a/bot.toml", "b/bot.toml", "greedy.toml", "a/bot.toml", "greedy", "greedy"]


def test_the_manifest_and_the_reports_folder_follow_the_contents():
    first, second = (asked(write("mine.toml", f"pirate = {worth}")) for worth in (1, 2))
    assert first.meta("")["bot_details"]["mine.toml"]["weights"]["pirate"] == 1
    assert first._default_folder() != second._default_folder()


def test_the_docs_explain_every_weight_and_no_other():
    page = (Path(__file__).parents[4] / "docs/reference/star-crashers.md").read_text("utf-8")
    explained = re.findall(
        r"^\| `(\w+)` \| \S+ \| \w", page.partition("## Weights")[2], re.MULTILINE
    )
    assert sorted(explained) == sorted(weights("tactician"))
