"""Input, and whole games."""

from dataclasses import replace

import numpy as np
import pytest

import sim
from sim.inputs.errors import InputError
from sim.kit.parameters import VARIANT
from tests.games.space_crusade.skirmish.position import configured, schedule


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"force": "10 marines"}, "0 commanders. Give it exactly one"),
        ({"force": "commander + chaos commander"}, "2 commanders"),
        ({"force": "commander + 3 marnes"}, "Marine"),
        ({"force": "commander + 39 marines"}, "costs 205 points.*force_points=205"),
        ({"force": "commander + 64 gretchin"}, "65 figures. The limit is 64"),
        ({"force": "commander + 21 orks", "unit_size": 1}, "21 units, and the limit is 20"),
        ({"terrain": "swamp"}, "Cannot read 'swamp' in terrain. Use village"),
        ({"terrain": "wood 45 1 5x5"}, "must lie within columns and rows 1 to 48"),
        ({"terrain": "wood 1 1 0x5"}, "must lie within"),
        ({"terrain": "wood 20 20 6x6"}, "runs into 'wood 24 24 6x6'"),
        ({"terrain": "wood 1 1 4x4 + bunker 5 1 3x3"}, "Leave a square between them"),
        ({"terrain": "wood 1 1 4x4 + floor 2 2 2x2"}, "within one building"),
        ({"terrain": "+".join(f"wall {x} 1 1x1" for x in range(1, 22))}, "room for 40 pieces"),
        ({"terrain": "building 1 1 48x8"}, "no room to deploy its vehicles"),
        ({"vehicle_damage": "heavy destroyed"}, "six words"),
        ({"morale": "first"}, "first-side or second-side"),
    ],
)
def test_bad_input_names_its_cause(settings, message):
    with pytest.raises(InputError, match=message):
        configured(**settings)


def test_a_typed_force_may_mix_marines_and_aliens():
    setup = configured()
    counts = setup.muster("commander, 10 marines, 2 snipers, dreadnought")
    taken = {unit.name: n for unit, n in zip(setup.units, counts, strict=True) if n}
    assert taken == {"Commander": 1, "Marine": 10, "Sniper": 2, "Dreadnought": 1}


def test_favouring_one_side_is_no_alternative():
    changes = {str(change): change.group for change in configured().alternatives}
    assert changes["dug_in=neither"] == changes["morale=neither"] == VARIANT
    assert not [change for change in changes if change.endswith("-side")]


@pytest.fixture(scope="module")
def setup():
    return configured()


def test_any_counts_within_the_limits_are_played(setup):
    games = schedule(setup, ["tactician", "random"], 300)
    chance = np.random.default_rng(0)
    forces = chance.integers(4, size=games.fleets.shape) * (chance.random(games.fleets.shape) < 0.3)
    forces[0], forces[1, 0] = 0, 0
    seats = setup.play(replace(games, fleets=forces)).seats
    points = forces @ [int(unit.cost) for unit in setup.units]
    assert (seats["losses"] <= points).all()
    assert (seats["score"] == seats["losses"][:, ::-1]).all()
    with pytest.raises(InputError, match="The limit is 64"):
        setup.play(replace(games, fleets=forces + 4))


@pytest.mark.parametrize("bots", [("tactician", "greedy"), ("greedy", "random")])
def test_the_better_bot_wins(setup, bots):
    assert setup.play(schedule(setup, bots, 200)).games["wins"].mean() > 0.75


def test_the_table_favours_neither_seat(setup):
    wins = setup.play(schedule(setup, ["greedy"] * 2, 3000)).games["wins"]
    assert abs(wins.mean() - 0.5) < 3 * wins.std() / len(wins) ** 0.5


def test_the_tactician_uses_the_rules_that_pay(setup):
    seats = setup.play(schedule(setup, ["tactician"] * 2, 200)).seats
    for count in ("orders_given", "overwatch_volleys", "rehides", "dug_in_saves", "melees"):
        assert seats[count].sum() > 0, count


def test_only_a_typed_force_is_held_to_the_points():
    setup = configured(force_points=50)
    assert sum(setup.muster("commander, 8 marines")) == 9
    with pytest.raises(InputError, match="costs 55 points"):
        setup.muster("commander, 9 marines")


def fought(*forces, plays=200, **settings):
    settings = {"mode": "skirmish", **settings}
    return sim.simulate(*forces, game="space-crusade", set=settings, plays=plays).tables["plays"]


@pytest.mark.parametrize(
    "ask", [sim.compare, sim.simulate, lambda *forces, **options: sim.replay(0, *forces, **options)]
)
@pytest.mark.parametrize(
    ("forces", "message"),
    [
        (["commander", "commander, 38 marines"], "10 points .* 200, .* handicap=true"),
        (["commander, 36 marines", "commander, 38 marines", "commander, 33 marines"], "175 points"),
        (["commander, 63 genestealers", "commander"], "figure.genestealer.points=10"),
    ],
)
def test_22_unequal_forces_and_free_figures_are_refused(ask, forces, message):
    with pytest.raises(InputError, match=message):
        ask(*forces, game="space-crusade", set={"mode": "skirmish"})


@pytest.mark.parametrize(
    "settings", [{"force": "commander + genestealer"}, {"figure.sniper.points": 0}]
)
def test_22_the_usual_force_may_hold_a_free_figure_only_with_a_handicap(settings):
    with pytest.raises(InputError, match="has no cost"):
        configured(**settings)
    assert configured(**settings, handicap=True).sides


def test_22_forces_a_tenth_apart_may_meet():
    assert len(fought("commander, 34 marines", "commander, 38 marines", plays=2)) == 4


def test_22_a_force_that_is_wiped_out_loses_though_it_is_ahead_on_kills():
    plays = fought("commander", configured().options.force, handicap=True)
    lone = plays[plays["fleet"] == "commander"]
    fallen = lone[lone["chief_lost"] == 1]
    assert (fallen["kills"] > fallen["losses"]).any()
    assert not fallen["win_share"].any()
    assert lone["win_share"].mean() < 0.1
