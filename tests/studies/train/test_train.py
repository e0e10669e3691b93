"""The train command, and the training that a report does by itself."""

from pathlib import Path

import pytest

import sim
from sim.kit.catalogue import find_game
from sim.page.names import Names
from sim.runner import batches
from sim.studies.train import keeping, topics, training

pytestmark = pytest.mark.usefixtures("drawn_once", "in_a_folder")

# Here even a little training beats the weights.
RULES = {"scenario": "nebula", "players": 2, "points": 4}
SMALL = {"set": RULES, "bot": "tactician", "minutes": 0.004, "plays": 40}
# No shipped network knows of this action, and tactician sees only what it pays at once.
TRAP = {
    "players": 2,
    "points": 3,
    "rule.loan.when": "action",
    "rule.loan.do": "credits 1, add debt",
    "rule.loan.uses": 3,
    "rule.bailiff.when": "moved",
    "rule.bailiff.do": "credits -1 per debt",
}


@pytest.fixture
def in_a_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


@pytest.fixture
def always_kept(monkeypatch):
    """So little training is seldom surely better, and these tests are of what it makes."""
    monkeypatch.setattr(training, "EVEN", -1)


def bot_of(result):
    return result.files["bot.toml"]


def test_it_writes_a_better_bot_that_other_commands_seat():
    result = sim.train(**SMALL | {"minutes": 0.04, "plays": 1000}, out="trained")
    gain = result.tables["gain"].set_index("opponent")
    assert list(gain.index) == ["tactician", "expert", "greedy"]
    assert gain.win_share_low["tactician"] > 0.5
    again = sim.bots(
        "trained/bot.toml", "tactician", set=RULES, plays=1000, abilities=False, seed=5
    )
    ladder = again.tables["ladder"].set_index("bot")
    assert ladder.win_share["bot.toml"] == pytest.approx(gain.win_share["tactician"], abs=0.06)


@pytest.mark.usefixtures("always_kept")
def test_a_seed_gives_the_same_bot_on_any_number_of_cores():
    one, two, other = (
        bot_of(sim.train(**SMALL, **each)) for each in ({"jobs": 1}, {"jobs": 2}, {"seed": 1})
    )
    assert "network.bias" in one
    assert one == two
    assert one.partition("network.bias")[2] != other.partition("network.bias")[2]


@pytest.mark.usefixtures("always_kept")
def test_an_interrupted_training_goes_on_from_its_lessons(monkeypatch):
    whole, play, played = bot_of(sim.train(**SMALL, jobs=1)), batches._play, []

    def play_lessons(job, memory, most):
        played.extend(job.plays if job.design.players[0].bot.lesson_share else ())
        if len(played) > most:
            raise KeyboardInterrupt
        return play(job, memory)

    monkeypatch.setattr(batches, "_play", lambda *given: play_lessons(*given, 3))
    with pytest.raises(KeyboardInterrupt):
        sim.train(**SMALL, jobs=1)
    played.clear()
    monkeypatch.setattr(batches, "_play", lambda *given: play_lessons(*given, 10**6))
    assert bot_of(sim.train(**SMALL, jobs=1)) == whole
    assert min(played) > 0


@pytest.mark.parametrize("start", ["tactician", "expert"])
def test_a_bot_that_is_not_surely_better_is_never_handed_back(start):
    result = sim.train(bot=start, set={"players": 2}, minutes=0.001, plays=400, out="trained")
    setup = find_game("star-crashers").configure({})
    assert setup.style(setup.bot("trained/bot.toml")) == setup.style(setup.bot(start))
    assert result.tables["gain"].win_share[0] == 0.5
    players = Names.read().player(start)
    assert f"no bot surely better than {players}" in Path("trained/index.html").read_text("utf-8")


@pytest.mark.parametrize("game", ["space-race", "star-crashers"])
def test_it_tunes_the_weights_of_any_game(game):
    spoiled = {"space-race": "whim = 30", "star-crashers": "flip_now = -30\nwait = 9"}[game]
    Path("spoiled.toml").write_text(spoiled)
    rules = {"players": 2, "points": 3} if game == "star-crashers" else {}
    options = {"game": game, "set": rules, "bot": "spoiled.toml", "plays": 1000}
    result = sim.train(**options, weights=game == "star-crashers", minutes=0.015)
    assert "network.bias" not in bot_of(result)
    assert result.tables["gain"].win_share_low[0] > 0.5


@pytest.mark.parametrize("bot", ["trained/bot.toml", "like-it.toml"])
def test_no_result_is_saved_over_the_bot_that_played_for_it(bot):
    sim.train(bot="tactician", minutes=0.0001, plays=10, out="trained")
    Path("like-it.toml").write_text('like = "trained/bot.toml"')
    with pytest.raises(sim.InputError, match="which this result is made from"):
        sim.simulate(bot=bot, plays=6, out="trained")
    further = sim.train(bot="trained/bot.toml", minutes=0.0001, plays=10)
    assert further.tables["gain"].opponent[0] == "the starting bot"


def test_a_line_break_in_the_command_stays_in_the_files_comment():
    name = "new\npirate = 99\n.toml"
    Path(name).write_text("players = 2")
    sim.train(rules=name, bot="tactician", minutes=0.0001, plays=10, out="trained")
    setup = find_game("star-crashers").configure({})
    assert setup.bot("trained/bot.toml").weights == setup.bot("tactician").weights


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"bot": "greedy"}, "greedy has no weights to start from"),
        ({"bot": "search"}, "search is too slow to train"),
        ({"bot": ["tactician", "hunter"]}, "Give --bot once"),
        ({"minutes": 0}, "--minutes must be a number above 0"),
        ({"minutes": 1e9}, "--minutes must be at most 1,440"),
    ],
)
def test_what_cannot_be_trained_is_refused_before_any_game(options, message, monkeypatch):
    monkeypatch.setattr(batches, "_play", lambda job: pytest.fail("A game was played"))
    with pytest.raises(sim.InputError, match=message):
        sim.train(**options)


# In a report.


@pytest.fixture
def small_report(monkeypatch):
    for name, value in {"SMALLEST_SCALE": 0, "SHORT_MINUTES": 0.02, "MINUTES": 0.021}.items():
        monkeypatch.setattr(topics, name, value)
    for name in ("PLAYS", "CHECK_PLAYS"):
        monkeypatch.setattr(topics, name, 400)
    monkeypatch.setattr("sim.Result.save_over", lambda *_: None)
    return lambda rules, **more: sim.report(set=rules, budget=3000, **more)


@pytest.mark.slow
def test_a_report_trains_a_bot_where_much_skill_is_unused_and_keeps_it(small_report, monkeypatch):
    first = small_report(TRAP)
    assert list(first.tables["unused_skill"].training) == ["short", "full"]
    assert first.tables["unused_skill"].win_share_low.min() > 0.5
    assert list(first.tables["by_skill"].bot.unique()) == [
        "greedy",
        "tactician",
        "expert",
        "trained",
    ]
    monkeypatch.setattr(topics, "learn", lambda *_: pytest.fail("It trained again"))
    second = small_report(TRAP)
    assert bot_of(second) == bot_of(first)
    assert all(second.tables[name].equals(table) for name, table in first.tables.items())


def test_a_report_trains_none_where_little_is(small_report):
    result = small_report({"players": 2, "ship.scout.defend": 1})
    assert list(result.tables["unused_skill"].training) == ["short"]
    tried = set(result.tables["robustness"].condition)
    assert "bot=expert" in tried
    assert "bot=trained" not in tried
    assert "bot.toml" not in result.files


def test_a_kept_bot_is_for_its_own_rules_and_a_damaged_one_is_trained_again(monkeypatch):
    game, learnt = find_game("star-crashers"), []
    monkeypatch.setattr(keeping, "MOST_BYTES", 2.5 * len(game.configure({}).shipped_network))

    def kept(rules):
        setup = game.configure(rules)
        recipe = setup.bots.files.named("expert")._replace(
            network=setup.shipped_network, cues=setup.bots.files.cues
        )
        assert keeping.kept_or_learnt(setup, 1, lambda: learnt.append(rules) or recipe) == recipe

    for rules in ({}, {}, {"ship.scout.shoot": 1}, {"stick": 9}, {"stick": 9}):
        kept(rules)
    files = list(keeping.kept_bots().iterdir())
    assert (len(learnt), len(files)) == (3, 2)
    for file in files:
        file.write_bytes(file.read_bytes()[:20_000].rpartition(b"\n")[0])
    kept({"stick": 9})
    assert len(learnt) == 4
