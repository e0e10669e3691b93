"""What must be true of new mechanics, measured over many games."""

import numpy as np
import pytest

import sim
from sim.games.star_crashers.game import GAME
from tests.games.star_crashers.conformance import EXPANSION
from tests.games.star_crashers.schedules import BOTS, random_games

pytestmark = pytest.mark.compiles

REWRITTEN = {
    "meteors": {"pays": 1, "do": "attack 2"},
    "salvage": {"when": "action", "roll.dice": "repair", "do": "credits 1 per success, discard"},
}


@pytest.mark.parametrize("bot", ["tactician", "greedy"])
@pytest.mark.parametrize("stock", REWRITTEN)
def test_a_stock_blip_written_as_an_effect_pays_and_hurts_alike(stock, bot):
    def each_blip(name, settings):
        setup = GAME.configure(settings)
        played, kind = setup.play(random_games(setup, 6000, [bot])), setup.deck.index(name)
        credits = played.seats[f"credits_{name}"].sum(axis=1)
        return np.array([credits, played.details["hits_by"][:, kind], played.games["rounds"]])

    copies = GAME.configure({}).mix[stock]
    own = {f"deck.{stock}": 0, "blip.copy": {"count": copies, **REWRITTEN[stock]}}
    built_in, written = each_blip(stock, {}), each_blip("copy", own)
    errors = np.sqrt((built_in.var(axis=1) + written.var(axis=1)) / built_in.shape[1])
    assert built_in[0].mean() > 1
    assert (abs(built_in.mean(axis=1) - written.mean(axis=1)) <= 3 * errors).all()


@pytest.mark.parametrize(("ship", "hull"), [("Fighter", 2), ("Cruiser", 3)])
@pytest.mark.slow
def test_more_speed_actions_range_or_hull_never_lowers_a_ships_value(ship, hull):
    more = {"speed": 1.5, "actions": 3, "range": 2, "hull": hull}
    changes = [f"ship.{ship}.{figure}={value}" for figure, value in more.items()]
    moves = sim.variants(*changes, plays=4000).tables["value_effects"].query("name == @ship")
    assert len(moves) == len(more)
    assert (moves.difference_high > 0).all()
    assert (moves.difference_low[:2] > 0).all(), "Speed and actions surely add"


@pytest.mark.parametrize(
    "idle",
    [
        {"rule.idle": {"when": "moved", "roll.dice": 2, "do": "credits 0"}},
        {"rule.idle": {"when": "always", "do": "dice 0, speed 0"}},
        {"rule.idle": {"when": "turn_start", "do": "credits 5", "uses": 0}},
        {"ability.idle": {"do": "repair 0"}, "ship.cruiser.abilities": "idle"},
        {"ability.unheld": {"when": "turn_start", "do": "credits 5"}},
    ],
)
def test_an_effect_that_does_nothing_changes_nothing(idle):
    usual, changed = (
        (setup := GAME.configure(settings)).play(random_games(setup, 500, BOTS[:2]))
        for settings in ({}, idle)
    )
    for name, column in {**usual.games, **usual.seats}.items():
        assert (column == {**changed.games, **changed.seats}[name]).all(), name


def test_the_medic_is_worth_more_than_the_same_ship_without_its_ability():
    twin = {"ship.orderly": {"points": 2, "dice": 2}, "points": 8}
    fleets = "2 medics, 4 fighters", "2 orderlies, 4 fighters"
    shares = sim.compare(*fleets, rules=EXPANSION, set=twin, plays=20_000).tables["fleets"]
    assert shares.win_share_low[0] > 0.5


def test_a_ship_whose_ability_the_bot_misuses_is_given_no_value():
    settings = {
        "ability.overdrive": {"takes": 0, "do": "actions 1"},
        "ability.burnout": {"when": "moved", "do": "credits -1"},
        "ability.loan": {"uses": 1, "do": "credits 1, add debt"},
        "rule.bailiff": {"when": "game_end", "target": "all own ships", "only": "debt"},
        "rule.bailiff.do": "credits -4",
        "ship.cruiser.abilities": "loan",
        "ship.scout.abilities": "overdrive",
        "ship.freighter.abilities": "burnout",
    }
    values = sim.values(set=settings, plays=4000).tables["values"].set_index("name")
    assert list(values.index[values.value.isna()]) == ["Cruiser"]
    assert "misused “loan”" in values.note["Cruiser"]
    worths = sim.bots("tactician", "greedy", set=settings, plays=600).tables["abilities"]
    verdicts = worths.set_index("ability").verdict
    assert (verdicts["loan"], verdicts["burnout"]) == ("misused", "a drawback")


@pytest.mark.slow
def test_no_ability_of_the_example_does_its_player_harm_and_each_is_measured():
    fleet = "medic, minelayer, command ship, tug, 2 bombers"
    asked = {"rules": EXPANSION, "set": {"points": 11, "blip_count": 21}, "plays": 3000}
    worths = sim.bots("tactician", "greedy", fleet=fleet, **asked).tables["abilities"]
    own = worths.set_index("ability").loc[["field medic", "lay mines", "command", "shove"]]
    assert (own.drop("lay mines").credits_low > 0).all()
    assert -0.1 < own.credits_low["lay mines"] < own.credits_high["lay mines"] < 0.5  # worth little


def test_values_say_when_a_price_leaves_an_ability_out():
    settings = {
        "ability.folly.do": "damage 1",
        "ability.last_gasp": {"when": "crippled", "about": "leviathan", "do": "credits 1"},
        "ability.wages": {"when": "game_end", "do": "credits 1"},
        "ship.cruiser.abilities": "folly, last gasp, wages",
    }
    result = sim.values(set=settings, plays=1500)
    uses = result.tables["ability_use"].set_index("ability")
    assert dict(uses.verdict) == {
        "folly": "never used",
        "last gasp": "seldom used",
        "wages": "used",
    }
    assert uses.uses["wages"] == 1
    detail = result.sections[0].finding.detail
    assert "“folly” was never used in these games, so the worth of Cruiser leaves it out" in detail
    assert "“last gasp” was seldom used" in detail
    assert "wages" not in detail


def test_an_edit_gives_a_new_answer_from_the_engine_that_is_compiled():
    usual = GAME.configure({})
    usual.play(random_games(usual, 1))
    scores = []
    for pay in (1, 3):
        setup = GAME.configure({"rule.dole": {"when": "game_end", "do": [{"credits": pay}]}})
        scores.append(setup.play(random_games(setup, 20)).seats["score"])
    assert (scores[1] == scores[0] + 2).all()
    assert len(usual.driver.compiled._dispatcher.signatures) == 1


def test_new_prices_are_not_hidden_by_those_in_the_rules_file(tmp_path):
    rules = {"points": 4, "blip_count": 6, "ship.raft": {"points": 3, "dice": 1, "limit": 1}}
    result = sim.reprice(set=rules, plays=2000, out=tmp_path)
    ships = sim.rules(rules=tmp_path / "rules.toml", ships=tmp_path / "ships.csv").tables["ships"]
    assert ships.points.astype(float).tolist() == result.tables["prices"].recommended.tolist()
    assert float(ships.points.iloc[-1]) < 3
