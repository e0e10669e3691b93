"""Every cost and the budget, times one number, are the same game."""

from functools import cache

import pytest

import sim
from sim.kit.catalogue import DEFAULT_GAME, find_game

pytestmark = pytest.mark.usefixtures("drawn_once")
STOCK = {unit.name: float(unit.cost) for unit in find_game(DEFAULT_GAME).configure({}).units}
QUICK = {"bot": "greedy", "seed": 3}


def rules(times):
    costs = {f"ship.{name}.points": times * cost for name, cost in STOCK.items()}
    return costs | {"points": 7 * times, "blip_count": 21}


@cache
def values(times):
    return sim.values(set=rules(times), plays=6000, **QUICK)


@pytest.mark.parametrize("times", [2, 10, 0.5, 100])
def test_values_are_in_the_designers_points_with_the_same_verdicts(times):
    for table, column in (("values", "value"), ("repeats", "extra"), ("pairs", "extra")):
        stock, own = (values(each).tables[table] for each in (1, times))
        assert own["verdict"].tolist() == stock["verdict"].tolist()
        assert own[column].tolist() == pytest.approx((times * stock[column]).tolist())


def test_one_odd_cost_moves_no_value():
    odd = sim.values(set={"ship.cruiser.points": 4}, plays=6000, **QUICK).tables["values"]
    assert odd["value"].tolist() == values(1).tables["values"]["value"].tolist()
    assert odd.set_index("name")["verdict"]["Cruiser"] == "overpriced"


def test_diff_finds_no_change_of_value_between_currencies():
    differences = sim.diff(values(1), values(2)).tables["differences"]
    assert {"values", "pairs"} <= set(differences["table"])
    assert differences["difference"].abs().max() < 1e-9


def test_prices_are_proposed_in_the_designers_points(tmp_path):
    stock, tens = (
        sim.reprice(set=rules(times), plays=1000, out=tmp_path, **QUICK).tables for times in (1, 10)
    )
    assert (
        tens["prices"]["proposed"].tolist() == (10 * stock["prices"]["proposed"]).round().tolist()
    )
    assert tens["check"]["edge"].tolist() == stock["check"]["edge"].tolist()


def test_a_change_of_cost_that_tips_the_median_moves_no_value():
    dearer = {f"ship.{name}.points": 1.05 for name in ("fighter", "bomber", "scout")}
    tables = sim.variants("ship.grappler.points=1.05", set=dearer, plays=1200, **QUICK).tables
    assert tables["value_effects"]["difference"].abs().max() == 0


def test_a_designers_own_ships_set_the_currency_if_no_others_have_a_cost(tmp_path):
    rows = [f"{name},none,{cost:g}" for name, cost in STOCK.items()] + ["Sloop,10,1", "Brig,20,2"]
    (tmp_path / "own.csv").write_text("\n".join(["type,points,dice", *rows]))
    changes = {"points": 70, "blip_count": 21}
    table = sim.values(ships=tmp_path / "own.csv", set=changes, plays=6000, **QUICK).tables[
        "values"
    ]
    assert table["value"][:8].sum() == pytest.approx(140)


def test_a_blip_count_that_grew_with_the_points_is_pointed_out():
    changes = {key: value for key, value in rules(2).items() if key != "blip_count"}
    detail = sim.values(set=changes, plays=1200, **QUICK).tables["findings"]["detail"][0]
    assert "these games had 42" in detail
    assert "these games had" not in values(2).tables["findings"]["detail"][0]


def test_a_scenario_brings_its_budget_in_the_designers_points():
    stock, tens = (
        sim.variants("scenario=graveyard", set=changes, plays=120, **QUICK).tables
        for changes in ({"blip_count": 21}, rules(10))
    )
    assert tens["changes"]["note"][0] == "It also sets points=50."
    assert tens["effects"].equals(stock["effects"])


def test_points_times_players_is_tried_in_the_rulebooks_points():
    stock, tens = (sim.blips(set=rules(times), plays=60, **QUICK).tables for times in (1, 10))
    assert tens["counts_by_players"].equals(stock["counts_by_players"])
