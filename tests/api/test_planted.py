"""Truths planted in the real game, which the studies must find."""

import math
import tomllib

import pandas as pd
import pytest

import sim

pytestmark = pytest.mark.usefixtures("drawn_once")
QUICK = {"bot": "greedy", "set": {"players": 2}}


def values(tmp_path, *ships, plays=16_000):
    file = tmp_path / "ships.csv"
    file.write_text("\n".join(["type,points,dice,trans,shoot,defend,rerolls", *ships]))
    result = sim.values(ships=file, plays=plays, set={"players": 2})
    return result.tables["values"].set_index("name")


def test_a_clone_is_worth_the_same_and_a_better_fighter_more(tmp_path):
    found = values(tmp_path, "Twin,,1,*,,1,", "Ace,1,1,*,1,1,")
    fighter, twin, ace = (found.loc[name] for name in ("Fighter", "Twin", "Ace"))
    # Both are estimates, so their gap is held against both errors.
    noise = math.hypot(*(ship["value_high"] - ship["value"] for ship in (fighter, twin)))
    assert abs(twin["value"] - fighter["value"]) < noise < 0.07
    assert twin["verdict"] == "unpriced"
    assert ace["corrected_from"] > fighter["corrected_to"]


def test_a_cruiser_at_4_is_overpriced_and_no_typed_cost_moves_a_value(tmp_path):
    usual, dear = (values(tmp_path, f"Cruiser,{c},2,1,,,shoot defend", plays=3000) for c in (2, 4))
    assert dear.loc["Cruiser", "verdict"] == "overpriced"
    assert dear["value"].tolist() == usual["value"].tolist()


def test_a_rule_compared_with_itself_differs_by_exactly_zero():
    """The first is in force. The second is played, but no rule of the basic game reads it."""
    tables = sim.variants("dice=highest", "station_fire=focused", plays=400, **QUICK).tables
    for name in ("effects", "value_effects"):
        assert tables[name]["change"].nunique() == 2
        assert (tables[name]["difference"] == 0).all()
        # Only the first is known to change nothing. The second has yet to be seen to.
        has_width = tables[name]["difference_high"] > 0
        assert (has_width == (tables[name]["change"] == "station_fire=focused")).all()


def test_pay_changes_credits_alone_and_two_changes_to_it_interact():
    rules = {"players": 2, "deck": "20 meteors"}
    changes = ("blip.meteors.pays=3", "blip_count=7")
    tables = sim.variants(*changes, plays=1000, bot="greedy", set=rules).tables
    effects = tables["effects"].set_index(["change", "metric"])["difference"]
    assert effects[changes[0]][["credits", "rounds"]].tolist() == pytest.approx([14, 0])
    together = tables["interactions"].set_index("metric")
    assert together.loc["credits", ["baseline", "difference", "verdict"]].tolist() == [
        *(17.5, -7, "less together")
    ]
    assert together.loc["rounds", "difference"] == pytest.approx(0, abs=1e-9)


def test_the_house_rule_that_evens_the_seats_is_picked_and_played_again():
    tables = sim.variants("seat_credits=0,9", "seat_credits=0,1", plays=1500, **QUICK).tables
    assert set(tables["evenest"]["change"]) == {"seat_credits=0,1"}
    tried = tables["house_rules"].query("change == 'seat_credits=0,1'")
    assert tried["win_share"].tolist() == tables["evenest"]["win_share"].tolist()
    assert tables["samples"].set_index("study")["games"]["seats: check"] == 4500
    hidden = tables["effects"].query("not shown")
    assert hidden["metric"].tolist() == ["first_seat_edge"] * 2


def test_a_variant_with_a_section_of_its_own_has_one_figure_for_each_thing():
    small = {"points": 4, "blip_count": 6}
    result = sim.variants("galleon_of_death=true", "adversity=true", plays=120, set=small, jobs=1)
    assert "galleon_overall" not in {v.table for each in result.sections for v in each.views}
    own = result.tables["adversity"].set_index("metric")
    effects = result.tables["effects"].query("change == 'adversity=true'").set_index("metric")
    before, change = (effects.loc[own.index, name] for name in ("baseline", "difference"))
    assert own["baseline"].tolist() == pytest.approx(before.tolist())
    assert own["restrained"].tolist() == pytest.approx((before + change).tolist())


def test_blips_pay_and_hit_as_their_figures_say():
    own = {"blip.hail.like": "meteors", "blip.hail.pays": 5, "blip.stray.like": "survivor"}
    tables = sim.blips(plays=300, bot="greedy", set={"players": 2, **own}).tables
    blips = tables["blips"].set_index("blip")
    assert blips.loc[["hail", "meteors", "black_hole"], "credits"].tolist() == [5, 1, 2]
    assert blips.loc[["salvage", "emissary"], "hits"].tolist() == [0, 0]
    assert blips.loc["hail", "hits"] == pytest.approx(blips.loc["meteors", "hits"], abs=0.04)
    assert blips.loc["stray", "credits"] == pytest.approx(
        blips.loc["survivor", "credits"], abs=0.05
    )
    favours = tables["favours"].set_index(["blip", "ship"])["favour_low"]
    assert (favours[[("ambush", "Bomber"), ("salvage", "Grappler")]] > 0).all()
    assert blips["dealt"].sum() == pytest.approx(14)
    game = tables["counts"].set_index("blip_count").loc[14]
    per_game = blips[["minutes", "credits", "looted"]].mul(blips["dealt"], axis=0).sum()
    assert per_game["minutes"] == pytest.approx(game["minutes"], rel=0.05)
    assert per_game["credits"] - per_game["looted"] == pytest.approx(2 * game["credits"], rel=0.05)
    by_rulebook = tables["counts_by_players"].query("by_rulebook")
    assert by_rulebook["blip_count"].tolist() == [14, 21, 28]


@pytest.mark.slow
def test_a_tuned_rules_file_meets_its_targets_on_another_seed(tmp_path):
    wanted = {"target": ["hits=2", "minutes.p90<=16"], "bound": ["ambush=4..8", "blip_count=8..14"]}
    result = sim.tune(plays=6000, out=tmp_path, **wanted, **QUICK)
    assert result.tables["targets"]["met"].all()
    rules = tomllib.loads((tmp_path / "rules.toml").read_text(encoding="utf-8"))
    assert 4 <= rules["deck"]["ambush"] <= 8
    assert sum(rules["deck"].values()) == 33
    plays = sim.simulate(rules=tmp_path / "rules.toml", bot="greedy", plays=8000, seed=9)
    assert plays.tables["plays"]["hits"].mean() == pytest.approx(2, rel=0.04)
    assert plays.tables["plays"]["minutes"].quantile(0.9) < 16.2
    assert sim.load(tmp_path).files == result.files


def test_an_unreachable_target_gets_the_nearest_mix_and_says_so(tmp_path):
    result = sim.tune(
        target="credits=99", bound="black_hole=0..9", plays=1500, out=tmp_path, **QUICK
    )
    (target,) = result.tables["targets"].itertuples()
    assert (target.met, target.verdict) == (False, "missed")
    assert target.achieved > 1.3 * target.before
    headline = result.tables["findings"]["finding"][0]
    assert "no mix that meets the target “about 99 credits a player”" in headline
    assert result.tables["reach"].set_index("metric")["highest"]["credits"] >= target.achieved


def test_a_sweep_has_a_column_for_each_key_and_each_metric():
    rules = {"players": 2, "deck": "20 meteors"}
    table = sim.sweep("blip_count=4..8:2", "hits=one,per-die", plays=40, set=rules).tables["sweep"]
    assert table["blip_count"].tolist() == [4, 4, 6, 6, 8, 8]
    assert table["hits_rule"].tolist() == ["one", "per-die"] * 3
    assert table["credits"].tolist() == [2, 2, 3, 3, 4, 4]
    assert set(sim.rules().tables["metrics"]["name"]) < set(table)


def test_a_swept_ship_is_valued_at_each_point():
    table = sim.sweep({"ship.fighter.shoot": [0, 2]}, plays=1500, **QUICK).tables["sweep"]
    assert table["value_high"][0] < table["value_low"][1]


def test_a_point_of_a_sweep_is_the_games_of_simulate(luck_left_in):
    fleets = "7 fighters", "carrier, 4 bombers"
    swept = sim.sweep("scenery=3", fleet=fleets, plays=60, **QUICK)
    (point,) = swept.tables["sweep"].to_dict("records")
    same = sim.simulate(*fleets, plays=60, bot="greedy", set={"players": 2, "scenery": 3}).tables
    summary = same["summary"].set_index("metric")["mean"]
    assert pd.Series(point)[summary.index].tolist() == pytest.approx(summary.tolist())
    plays = same["plays"]
    assert summary["actions"] == pytest.approx(plays["actions"].sum() / 60)
    assert summary["ties"] == pytest.approx((plays["win_share"] == 0.5).mean())
    assert summary["first_seat_edge"] == pytest.approx(plays["win_share"][::2].mean() - 0.5)


def test_repriced_ships_are_read_back_by_ships(tmp_path):
    planted = {"players": 2, "ship.bomber.points": 0.5}
    result = sim.reprice(plays=1500, step=0.25, bot="greedy", set=planted, out=tmp_path)
    printed, proposed = result.tables["check"]["edge"]
    assert proposed < printed / 2
    costs = sim.rules(ships=tmp_path / "ships.csv").tables["ships"]["points"].astype(float)
    assert costs.tolist() == result.tables["prices"]["proposed"].tolist()


def test_pirates_that_come_without_a_blip_do_not_swell_an_ambushs_pay():
    rules = {"players": 2, "scenario": "nebula", "deck.ambush": 1}
    blips = sim.blips(plays=20, bot="greedy", set=rules).tables["blips"].set_index("blip")
    assert 0 < blips.loc["ambush", "credits"] <= 2
