import json

import sim


def test_odds_follow_the_reading_and_the_reroll():
    def win(*dice, **keywords):
        return sim.odds(*dice, **keywords).tables["odds"].loc[0, "win"]

    assert win(1, 1) == "5/12"
    assert win(2, 1, set={"dice": "sum"}) == "181/216"
    assert win(2, 2, reroll="defender") == "2183/7776"


def test_rules_show_the_value_in_force_beside_the_default():
    tables = json.loads(sim.rules(set="scenery=2").to_json())["tables"]
    rules = {rule["key"]: rule for rule in tables["rules"]}
    assert [rules["scenery"][key] for key in ("value", "default", "source")] == [2, 6, "assumed"]
    assert "rounds" in [metric["name"] for metric in tables["metrics"]]


def test_games_are_listed():
    games = sim.list_games().tables["games"]
    assert games.loc[games["default"], "name"].tolist() == ["star-crashers"]


def test_every_public_name_exists():
    assert all(getattr(sim, name) for name in sim.__all__)
    assert not hasattr(sim, "reprot")
