"""Faults planted in the real game, which balance must mend."""

import pytest

import sim

pytestmark = [pytest.mark.compiles, pytest.mark.usefixtures("drawn_once")]
QUICK = {"bot": "greedy", "plays": 1500}
TWO = {"players": 2}


def test_the_best_single_change_is_to_a_ship_planted_too_strong(tmp_path):
    result = sim.balance(
        set=TWO | {"ship.scout.actions": 3},
        free=["ship.*.actions=2..3", "ship.*.repair=1"],
        max_changes=1,
        out=tmp_path / "patch",
        **QUICK,
    )
    changes = result.tables["changes"]
    assert changes[["key", "before", "after"]].to_numpy().tolist() == [
        ["ship.scout.actions", "3", "2"]
    ]
    assert changes["in_words"][0] == "Scout has 2 actions, not 3."
    goals = result.tables["goals"].set_index("metric")
    assert goals["achieved_high"]["best_fleet"] < goals["before_low"]["best_fleet"]
    assert set(goals["other_bot"]) == {"tactician"}
    for file in ({"rules": tmp_path / "patch/rules.toml"}, {"ships": tmp_path / "patch/ships.csv"}):
        assert sim.rules(**file).meta["ships"] == sim.rules().meta["ships"]
    assert sim.load(tmp_path / "patch").files == result.files


def test_the_rules_file_alone_holds_a_ship_from_the_users_table(tmp_path):
    table = tmp_path / "ships.csv"
    table.write_text("type,points,dice,shoot\nGrim reaper,1,3,2\nScout,2,1,1\n")
    asked = {"ships": table, "target": "value.grim_reaper<=2", "free": "ship.grim_reaper.actions"}
    result = sim.balance(set=TWO, **asked, bot="greedy", plays=600, out=tmp_path / "out")
    assert result.tables["changes"]["after"].tolist() == ["1"]
    alone = sim.rules(rules=tmp_path / "out/rules.toml").meta["ships"]
    assert alone == sim.rules(ships=table, set="ship.grim_reaper.actions=1").meta["ships"]


def test_a_patch_that_gains_only_by_luck_is_not_advised(tmp_path):
    asked = {"target": "rounds<=2", "free": "tie_break", "bot": "greedy", "plays": 100}
    for seed in range(3):
        result = sim.balance(set=TWO, **asked, seed=seed, out=tmp_path / str(seed))
        assert result.tables["changes"].empty


def test_a_game_that_meets_its_goals_is_left_alone(tmp_path):
    result = sim.balance(set=TWO, target=["best_fleet<=75%", "rounds<=20"], out=tmp_path, **QUICK)
    assert result.tables["changes"].empty
    assert result.tables["steps"]["changes"].tolist() == [0]
    assert "best left alone" in result.tables["findings"]["finding"][0]


def test_a_goal_out_of_reach_gets_the_nearest_patch_and_what_else_to_free(tmp_path):
    result = sim.balance(
        set=TWO, target="rounds<=2", free="blip_count=11..14", out=tmp_path, bot="greedy", plays=400
    )
    assert result.tables["changes"]["after"].tolist() == ["11"]
    assert result.tables["goals"]["verdict"].tolist() == ["missed"]
    finding = result.tables["findings"].iloc[0]
    assert "no way to meet the goal “at most 2 rounds a game”" in finding["finding"]
    assert "--free 'deck.*'" in finding["detail"]
    assert "--free blip_count" not in finding["detail"]


def test_a_handicap_gives_a_beginner_an_even_chance_on_another_seed(tmp_path):
    bots = ["greedy", "tactician"]
    result = sim.balance(set=TWO, bot=bots, target="player_gap<=5%", plays=1500, out=tmp_path)
    (change,) = result.tables["changes"].itertuples()
    beginner, expert = change.after.split(",")
    assert (
        change.in_words
        == f"Budgets are {beginner} for beginners and {expert} for practised players, not 7."
    )
    plays = sim.simulate(rules=tmp_path / "rules.toml", bot=bots, plays=3000, seed=9).tables[
        "plays"
    ]
    assert plays.groupby("bot")["win_share"].mean()["greedy"] == pytest.approx(0.5, abs=0.06)


def test_seats_planted_uneven_are_evened_by_one_change(tmp_path):
    lopsided = TWO | {"seat_credits": "3,0"}
    result = sim.balance(set=lopsided, target="seat_gap<=6%", out=tmp_path, **QUICK)
    assert result.tables["changes"]["key"].tolist() == ["seat_credits"]
    plays = sim.simulate(rules=tmp_path / "rules.toml", seed=9, **QUICK).tables["plays"]
    assert plays.groupby("seat")["win_share"].mean()[1] == pytest.approx(0.5, abs=0.07)


def test_named_fleets_are_evened_and_stay_legal(tmp_path):
    fleets = ["7 bombers", "3 cruisers, scout"]
    result = sim.balance(
        fleet=fleets,
        set={"ship.bomber.shoot": 4},
        free=["ship.bomber.shoot", "ship.bomber.points"],
        out=tmp_path,
        **QUICK,
    )
    assert result.tables["changes"]["key"].tolist() == ["ship.bomber.shoot"]
    assert result.tables["parts"]["name"].tolist() == fleets
    (goal,) = result.tables["goals"].itertuples()
    assert goal.achieved < goal.before / 2
