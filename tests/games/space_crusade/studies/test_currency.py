"""A table that gives every figure's points in another unit is the same game."""

import pytest

import sim
from sim.games.space_crusade.game import GAME
from sim.games.space_crusade.studies.report.arithmetic import statements_of
from sim.games.space_crusade.studies.report.mixes import mixes_of
from sim.games.space_crusade.studies.values.unpriced import profiles_of, unpriced

USUAL = GAME.configure({})
BUDGETS = {"points": 45, "force_points": 200, "primary_points": 30, "secondary_points": 15}


def scaled(factor):
    prices = {f"figure.{each.name}.points": each.points for each in profiles_of(USUAL)}
    return {key: factor * points for key, points in (prices | BUDGETS).items()}


def values(settings):
    return sim.values(game="space-crusade", set=settings, plays=1200, bot="greedy")


@pytest.mark.parametrize("factor", [2, 10])
def test_values_come_out_in_the_users_own_points(factor):
    results = values({}), values(scaled(factor))
    stock, own = (result.tables["values"].set_index("name") for result in results)
    assert own["verdict"].equals(stock["verdict"])
    for column in ("printed", "value", "value_high", "earns", "mixed"):
        assert list(own[column]) == pytest.approx(list(factor * stock[column]), nan_ok=True)
    differences = sim.diff(*results).tables["differences"]
    assert list(differences["difference"]) == pytest.approx([0] * len(differences))


def test_one_odd_price_leaves_the_currency_alone():
    assert GAME.configure(scaled(10) | {"figure.Ork.points": 3}).currency == 10
    assert GAME.configure({"figure.ork.points": 300, "figure.marine.points": 0}).currency == 1


@pytest.mark.parametrize("aliens", [False, True])
def test_values_are_measured_in_the_rulebooks_points(aliens):
    setup = GAME.configure(scaled(10))
    assert unpriced(setup, profiles_of(setup), aliens=aliens, changes={}).currency == 1


@pytest.mark.parametrize("bot", ["tactician", "greedy"])
@pytest.mark.parametrize("mode", ["solo", "open-battle", "skirmish"])
def test_the_bots_play_the_same_games_in_any_unit(mode, bot):
    stock, own = (
        sim.simulate(game="space-crusade", set={"mode": mode, **prices}, plays=40, bot=bot)
        for prices in ({}, scaled(10))
    )
    assert own.tables["plays"]["score"].equals(10 * stock.tables["plays"]["score"])


def test_the_report_takes_the_texts_allowances_in_the_users_own_points():
    assert [mix.points for mix in mixes_of(GAME.configure(scaled(10)))] == [640, 560, 510]


def test_the_texts_sums_are_checked_in_the_rulebooks_points():
    assert statements_of(GAME.configure(scaled(10))) == statements_of(USUAL)


def test_a_campaign_is_the_same_in_any_unit():
    rules = {"mode": "open-battle", "campaign": True}
    stock, own = (
        sim.simulate(game="space-crusade", set=rules | prices, plays=12).tables["plays"]
        for prices in ({}, scaled(10))
    )
    assert stock["bought"].any()
    assert own["bought"].equals(10 * stock["bought"])
    assert own[["rounds", "win_share"]].equals(stock[["rounds", "win_share"]])
