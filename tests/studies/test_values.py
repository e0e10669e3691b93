import numpy as np
import pytest

import sim
from sim.inputs.errors import InputError
from sim.kit.bots.bot import Bot
from sim.studies.values.regression import budgets
from sim.studies.values.tables import ship_values
from tests.toy_game import UNITS, Toy, context, unit


def values(setup, plays=60_000, **options):
    return ship_values(context(setup, **options), plays)["values"].set_index("name")


def test_planted_values_are_found_and_judged():
    planted = np.array([1.4, 1.0, 2.2, 2.4])
    found = values(Toy(worth=planted, first_seat=0.5))
    assert ((found["corrected_from"] < planted) & (found["corrected_to"] > planted)).all()
    assert found["verdict"].tolist() == ["underpriced", "fair", "too close to call", "overpriced"]
    assert found["value"].sum() == pytest.approx(7)


def test_a_typed_cost_moves_the_verdict_and_no_value():
    dear = values(Toy(units=(*UNITS[:2], unit("Barge", 4, size=2), UNITS[3])))
    assert dear["value"].tolist() == values(Toy())["value"].tolist()
    assert dear.loc["Barge", ["printed", "verdict"]].tolist() == [4, "overpriced"]


def test_a_designers_unpriced_ship_is_measured_on_the_rulebooks_scale():
    setup = Toy(units=(*UNITS, unit("Ghost", None, 2, own=True)), worth=(1, 1, 2, 3, 3.5))
    ghost = values(setup).loc["Ghost"]
    assert ghost["value_low"] < 3.5 < ghost["value_high"] < 3.7
    assert ghost["verdict"] == "unpriced"


def test_a_stronger_bot_is_not_mistaken_for_stronger_ships():
    found = values(Toy(), bots=[Bot("a", "", (2.0,)), Bot("b", ""), Bot("b", "")])
    assert found["value"].tolist() == pytest.approx([1, 1, 2, 3], abs=0.08)


def test_ships_that_never_play_get_a_reason_and_no_figure():
    units = (*UNITS, unit("Ark", 2, banned="lost"), unit("Moon", 12))
    found = values(Toy(units=units, worth=(1, 1, 2, 3, 9, 9)), 6000)
    assert found["value"].isna().tolist() == [False] * 4 + [True] * 2
    assert found["note"].tolist()[4:] == ["lost", "its rulebook cost is beyond these budgets"]
    assert found["value"].sum() == pytest.approx(7)


def test_a_designers_ship_with_more_dice_than_any_budget_is_still_valued():
    setup = Toy(units=(*UNITS, unit("Moon", 2.5, size=12, own=True)), worth=(1, 1, 2, 3, 6))
    assert values(setup, 20_000).loc["Moon", "value"] == pytest.approx(6, abs=0.4)


def test_too_few_games_give_a_reason_and_no_figure():
    found = values(Toy(), 60)
    assert found["value"].isna().all()
    assert set(found["verdict"]) == {"not measured"}
    assert "at least 60 deals" in found["note"].iloc[0]


def test_budgets_vary_about_the_points():
    spans = [budgets(Toy(points=points)) for points in ((7,), (1,), (14,), (9, 6, 6))]
    assert spans == [range(5, 10), range(1, 3), range(10, 19), range(5, 10)]


def test_without_a_rulebook_ship_there_is_no_scale():
    with pytest.raises(InputError, match="rulebook's ships"):
        values(Toy(units=(unit("Ghost", 1, own=True),), worth=(1,)))


def test_the_second_method_finds_the_same_values():
    found = values(Toy(worth=(1.4, 1.0, 2.2, 2.4)))
    assert found["by_credits"].tolist() == pytest.approx([1.4, 1.0, 2.2, 2.4], abs=0.06)
    assert set(found["methods"]) == {"agree"}


def test_a_verdict_that_depends_on_the_bot_is_marked():
    found = values(Toy(sharp_worth=(1.4, 1.0, 2.0, 2.6)), 120_000)
    assert found["verdict"].tolist() == ["fair"] * 4
    assert found["other_verdict"].tolist() == ["underpriced", "fair", "fair", "overpriced"]
    assert found["bots_differ"].tolist() == [True, False, False, True]


@pytest.mark.parametrize(("sharp", "differ"), [(3.5, False), (5, True)])
def test_so_is_an_unpriced_ship_that_one_bot_gets_far_more_from(sharp, differ):
    units = (*UNITS, unit("Ghost", None, 2, own=True))
    found = values(Toy(units=units, worth=(1, 1, 2, 3, 3.5), sharp_worth=(1, 1, 2, 3, sharp)))
    assert found.loc["Ghost", "bots_differ"] == differ


def test_values_that_add_up_show_no_company():
    tables = ship_values(context(), 30_000)
    verdicts = {*tables["pairs"]["verdict"], *tables["repeats"]["verdict"]}
    assert not verdicts & {"worth more", "worth less"}


def test_a_planted_escort_bonus_is_found_at_its_size():
    first = ship_values(context(Toy(escort_bonus=0.8)), 90_000)["pairs"].iloc[0]
    assert first[["name", "partner", "verdict"]].tolist() == [
        *("Titan", "3 or more small ships", "worth more")
    ]
    # The bonus swells the ships' values, which are then scaled back down, and it with them.
    assert 0.65 < first["extra"] < 0.8


def test_a_ship_that_is_fair_with_an_escort_and_poor_without_depends_on_its_company():
    tables = ship_values(context(Toy(worth=(1, 1, 2, 2.2), escort_bonus=0.8)), 120_000)
    assert tables["values"]["verdict"].tolist()[3] == "depends on company"
    assert "depends on company" not in tables["values"]["verdict"].tolist()[:3]
    escorted, alone = tables["by_company"].to_dict("records")
    assert escorted["use"] == "the first Titan in a fleet with 3 or more small ships"
    assert (escorted["verdict"], alone["verdict"]) == ("fair", "overpriced")
    dart = tables["values"]["value"][0]
    assert [escorted["value"] / dart, alone["value"] / dart] == pytest.approx([3, 2.2], rel=0.06)


def test_a_ship_that_is_overpriced_in_any_company_is_overpriced():
    units = (*UNITS[:3], unit("Titan", 5, size=3))
    tables = ship_values(context(Toy(units=units, escort_bonus=0.8)), 60_000)
    assert tables["values"]["verdict"][3] == "overpriced"
    assert "by_company" not in tables


def test_the_carrier_is_fair_with_ships_to_carry_and_overpriced_without():
    result = sim.values(plays=36_000)
    assert "the worth of Carrier depends on its fleet" in result.tables["findings"]["finding"][0]
    uses = result.tables["by_company"].query("name == 'Carrier'")
    assert uses["verdict"].tolist() == ["fair", "overpriced"]
    assert uses["value"].tolist() == pytest.approx([2.95, 2.24], abs=0.12)


def test_a_verdict_that_one_bot_leaves_open_is_no_difference_between_them():
    found = values(Toy(sharp_worth=(1.1, 0.95, 2.0, 2.95)))
    assert found.loc["Dart", ["verdict", "other_verdict", "bots_differ"]].tolist() == [
        *("fair", "too close to call", False)
    ]
