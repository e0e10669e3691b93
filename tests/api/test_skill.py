"""The bots command, on the real engine."""

import json
import shlex

import pytest
from pandas.testing import assert_frame_equal

import sim
from sim.cli import main
from sim.kit.catalogue import DEFAULT_GAME, find_game

SHORT = {"blip_count": 6}


def test_the_default_is_the_games_ladder_at_two_players_and_is_saved_whole(tmp_path):
    result, game = sim.bots(plays=200, jobs=1, out=tmp_path / "first"), find_game(DEFAULT_GAME)
    ladder = result.tables["ladder"].set_index(["bot", "opponent"])
    assert result.meta["players"] == 2
    assert set(result.meta["bots"]) == set(game.ladder)
    assert ladder.loc["greedy", "random"].win_share_low > 0.85
    assert set(result.tables["abilities"].bot) == {game.configure({}).default_bot}
    assert set(result.figures) == {"ladder", "sources", "abilities"}
    by_source = result.tables["sources"].groupby("bot").credits.sum()
    assert by_source.to_dict() == pytest.approx(ladder.groupby("bot").credits.mean().to_dict())
    copy = sim.load(result.folder).save(tmp_path / "second")
    assert (copy / "index.html").read_bytes() == (result.folder / "index.html").read_bytes()


def test_a_lone_bot_meets_the_ladder_and_is_the_one_denied_abilities():
    result = sim.bots("Greedy", fleet="carrier, 4 scouts", plays=300, set=SHORT, jobs=1)
    abilities = result.tables["abilities"].set_index("ability")
    assert result.meta["bots"][:3] == ["greedy", "expert", "tactician"]
    assert abilities.in_play["scan"] == 0  # it never scans
    assert abilities.in_play["ram"] > 0.1


@pytest.mark.parametrize(
    ("changes", "players"),
    [
        ({}, 2),
        ({"players": 4}, 4),
        ({"scenario": "nebula"}, 2),
        ({"teams": True}, 4),
        ({"teams": True, "team_fleets": "shared"}, 4),
    ],
    ids=str,
)
@pytest.mark.slow
def test_a_single_deal_claims_nothing_under_any_rules(changes, players, tmp_path):
    result = sim.bots("tactician", "greedy", plays=1, set=changes, out=tmp_path)
    assert result.meta["players"] == players
    assert set(result.tables["ladder"].verdict) == {"too close to call"}
    assert set(result.tables["abilities"].verdict) == {"too close to call"}
    assert not result.tables["findings"].detail.str.contains(r"\bnan\b").any()


def test_the_recorded_command_gives_the_same_tables(capsys):
    result = sim.bots(["random", "greedy"], fleet=["scout", "carrier"], abilities=False, plays=20)
    with pytest.raises(SystemExit, match="0"):
        main([*shlex.split(result.meta["reproduce"])[1:], "--json"])
    assert json.loads(capsys.readouterr().out)["tables"] == json.loads(result.to_json())["tables"]
    assert "abilities" not in result.tables


@pytest.mark.parametrize("fleets", [(), ("carrier, 4 scouts", "7 bombers", "3 cruisers")])
def test_replays_are_the_games_behind_the_figures(fleets):
    options = {"bot": ["tactician", "greedy"], "seed": 3, "set": SHORT}
    tables = sim.bots(fleet=fleets, plays=6, **options).tables

    def lead(study, bot):
        games = [sim.replay(n, *fleets, study=study, **options).tables["plays"] for n in range(6)]
        assert_frame_equal(games[0][["fleet"]], games[1][["fleet"]])
        return sum((game.score * (2 * (game.bot == bot) - 1)).sum() for game in games) / 6

    ladder, abilities = tables["ladder"].set_index("bot"), tables["abilities"].set_index("ability")
    assert lead("bots: tactician v greedy", "greedy") == pytest.approx(ladder.lead["greedy"])
    assert lead("bots: tactician without transport", "tactician") == pytest.approx(
        abilities.credits["transport"]
    )
