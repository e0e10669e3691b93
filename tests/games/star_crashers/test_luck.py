"""The luck that the engine keeps: it must average zero, change no game, and explain much."""

from pathlib import Path

import numpy as np
import pytest

import sim
from sim.experiment.context import StudyContext
from sim.experiment.luck import less_luck
from sim.games.star_crashers.game import GAME
from sim.games.star_crashers.luck_weights import LUCK_WEIGHTS
from sim.inputs.settings import gather_settings
from sim.kit.luck import CIRCUMSTANCES, MOST_HAPPENINGS
from sim.kit.playing import CompiledPlay
from sim.runner.batches import Runner

EXPANSION = Path(__file__).parents[3] / "experiments/expansions/deep-space.toml"
FLEETS = "7 fighters", "carrier, 4 bombers"
SMALL = "fighter", "bomber", "scout", "grappler"
RULES = {
    "printed": {},
    "rerolls": {f"ship.{name}.rerolls": "shoot, defend, ram, repair, escape" for name in SMALL},
    "large pools": {"dice": "next-highest", "die_sides": 10, "ship.cruiser.dice": 7},
    "a blip that must be dealt": {"scenario": "prison-break", "teams": True},
    "a blip that the deck lacks": {"scenario": "nebula"},
    "effects": gather_settings(EXPANSION, ()),
}


def batch_under(settings, plays):
    setup = GAME.configure(settings)
    context = StudyContext(Runner(GAME), setup, [setup.bot("tactician")])
    return setup, context.condition("luck").design.batch(range(plays))


@pytest.mark.parametrize("settings", RULES.values(), ids=RULES)
def test_every_surprise_averages_zero(settings):
    parts, each = 100, 20
    setup, batch = batch_under(settings, parts * each)
    games = CompiledPlay(setup, batch.schedule)
    luck, sums = games.match["game"]["luck"], []
    luck["is_itemized"] = True
    for start in range(0, parts * each, each):
        luck["items"] = 0
        games.play(slice(start, start + each))
        sums.append(luck["items"][0, :-1].reshape(-1, MOST_HAPPENINGS, CIRCUMSTANCES).sum(axis=0))
    sums = np.array(sums)
    common = sums[:, (sums != 0).all(axis=0)]
    errors = common.mean(axis=0) / common.std(axis=0) * np.sqrt(parts)
    assert len(errors) > 80
    assert np.abs(errors).max() < 4.5


def test_keeping_luck_changes_no_game():
    setup, batch = batch_under(RULES["effects"], 200)
    kept, raw = setup.play(batch.schedule), setup.without_luck().play(batch.schedule)
    assert kept.luck
    assert not raw.luck
    assert all((kept.seats[name] == column).all() for name, column in raw.seats.items())


def test_interpreted_games_have_the_same_luck():
    setup, batch = batch_under({"teams": True}, 2)
    compiled, plain = (setup.play(batch.schedule, compiled=each).luck for each in (True, False))
    assert compiled["win_share"].all()
    assert all((compiled[name] == plain[name]).all() for name in compiled)


def test_the_shipped_weights_still_fit_the_game():
    """If this fails after a change of rules or of `tactician`, run `make luck`."""
    setup, batch = batch_under({}, 2400)
    raw = setup.play(batch.schedule)
    steady = less_luck(batch, raw, *raw.luck)
    most = {"win_share": 0.66, "score": 0.55, "crippled": 0.7, "rounds": 0.78}
    for name, share in most.items():
        before, after = ({**each.games, **each.seats}[name].var() for each in (raw, steady))
        assert after / before < share, name


def test_every_happening_has_a_name_and_room():
    assert len(set(LUCK_WEIGHTS.happenings)) == len(LUCK_WEIGHTS.happenings) <= MOST_HAPPENINGS


def test_compare_is_sharper_than_the_raw_games_that_simulate_gives():
    shares = sim.compare(*FLEETS, plays=2400).tables["fleets"]
    plays = sim.simulate(*FLEETS, plays=2400).tables["plays"]
    assert set(plays["win_share"]) == {0, 0.5, 1}
    by_deal = plays[plays["player"] == 1].groupby("deal")["win_share"].mean()
    raw_width = 2 * 1.96 * by_deal.sem()
    assert shares["win_share"].sum() == pytest.approx(1, abs=1e-12)
    assert shares["win_share_high"][0] - shares["win_share_low"][0] < 0.85 * raw_width
    assert 0 < abs(shares["win_share"][0] - by_deal.mean()) < raw_width / 2


def test_a_page_has_one_figure_for_the_credits():
    tables = sim.compare(*FLEETS, plays=400).tables
    summary = tables["summary"].set_index("metric")["mean"]
    assert summary["credits"] == pytest.approx(tables["fleets"]["credits"].mean())


def test_a_rout_keeps_its_clean_figure():
    table = sim.compare("7 fighters", "scout", bot=["tactician", "random"], plays=1200).tables
    raw = sim.simulate("7 fighters", "scout", bot=["tactician", "random"], plays=1200).tables
    wins = raw["plays"].groupby("player")["win_share"].mean()
    assert table["fleets"]["win_share"].tolist() == pytest.approx(wins.tolist(), abs=1e-12)
