"""Named fleets, mixed bots and whole files in variants and sweep, and several results in diff."""

import shlex
from dataclasses import replace
from pathlib import Path

import pytest
from pandas.testing import assert_frame_equal

import sim
from sim.cli import main
from sim.commands.request import Given, Request
from sim.experiment.experiment import Experiment
from sim.experiment.side_wins import side_wins
from sim.kit.fleets import Fleet
from sim.studies.variants.changes import every_variant, playable
from sim.studies.variants.versions import VersionsRequest
from tests.toy_game import Toy, context

FLEETS = ["4 fighters", "4 bombers"]
SMALL = {"points": 4, "blip_count": 6}
QUICK = {"set": SMALL, "bot": "greedy", "jobs": 1, "plays": 60}
STRONGER = "ship.bomber.shoot=3"

pytestmark = pytest.mark.usefixtures("unsaved")


def write(name, text):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


def shares(*changes, **options):
    rules = [*(f"{key}={value}" for key, value in SMALL.items()), *changes]
    return sim.compare(*FLEETS, **QUICK | {"set": rules} | options).tables["fleets"]["win_share"]


def test_a_move_in_a_fleets_share_is_the_planted_one_and_is_paired():
    usual, better = Toy(seats=2), Toy(seats=2, worth=(1.1, 1.0, 2.0, 3.0))
    fleets = [Fleet("7 darts", (7, 0, 0, 0)), Fleet("7 moths", (0, 7, 0, 0))]
    table = replace(context(usual), fleets=fleets)
    sides = side_wins(table)
    conditions = table.conditions_by_name({"usual": usual, "better": better})
    darts, _ = sides.rows(Experiment(conditions, [sides]).run(table, 6000), "better", "usual", 1)
    truth = better.chances([fleet.counts for fleet in fleets])[0] - 0.5
    assert darts["difference_low"] < truth < darts["difference_high"]
    assert darts["difference_high"] - darts["difference_low"] < 0.015
    assert darts["verdict"] == "rises"


def test_named_fleets_have_the_shares_that_compare_gives():
    before, after = shares().tolist(), shares(STRONGER).tolist()
    moves = sim.variants(STRONGER, "players=3", fleet=FLEETS, **QUICK).tables["fleet_effects"]
    assert moves["change"].tolist() == [STRONGER] * 2, "shares among three are not comparable"
    assert before != after
    assert [*moves["baseline"], *moves["win_share"]] == pytest.approx(before + after, rel=1e-12)
    swept = sim.sweep("ship.bomber.shoot=3,1", fleet=FLEETS, **QUICK).tables["sweep_fleets"]
    assert swept["win_share"].tolist() == pytest.approx(after + before, rel=1e-12)
    assert swept["difference"][:2].tolist() == pytest.approx(moves["difference"].tolist())


@pytest.mark.parametrize("command", [sim.variants, sim.sweep])
@pytest.mark.parametrize(
    ("change", "options", "cause"),
    [
        ("ship.bomber.points=2", {"fleet": FLEETS}, "The fleet '4 bombers' costs 8 points"),
        ("players=2", {"bot": ["greedy", "greedy", "random"]}, "3 bots were named for 2 players"),
    ],
)
def test_a_change_that_cannot_be_played_is_named(command, change, options, cause):
    with pytest.raises(sim.InputError, match=f"{change} cannot be played. {cause}"):
        command(change, **QUICK | options)


def test_a_usual_variant_that_cannot_be_played_is_left_out_with_its_reason():
    table = Request("variants", Given(fleet=FLEETS)).context()
    ((change, why),) = playable(table, every_variant(table.setup)).refused.items()
    assert str(change) == "scenario=nebula"
    assert "Bomber is banned" in why


def test_a_mixed_table_is_measured_as_it_plays(luck_left_in):
    options = QUICK | {"bot": ["random", "tactician"], "set": SMALL | {"players": 2}}
    tables = sim.sweep("scenery=2", **options).tables
    raw = sim.simulate(**options | {"set": options["set"] | {"scenery": 2}}).tables["plays"]
    assert tables["sweep"]["minutes"][0] == pytest.approx(raw["minutes"].mean())
    assert tables["sweep_fleets"].set_index("fleet")["win_share"]["Player 1 (random)"] == (
        pytest.approx(raw[raw["bot"] == "random"]["win_share"].mean())
    )


def test_a_file_takes_the_place_of_its_option_and_set_wins_over_it():
    old, new = write("v1.toml", "scenery = 2"), write("v2.toml", "goodwill = true\nblip_count = 9")
    ships = write("v3.csv", "name,shoot\nBomber,3")
    result = sim.variants(new, Path(ships), rules=old, fleet=FLEETS, **QUICK)
    after = result.tables["fleet_effects"].groupby("change")["win_share"].agg(list)
    assert after[new] == shares(rules=new).tolist()
    assert after[ships] == shares(rules=old, ships=ships).tolist()
    assert "scenery=" in result.tables["changes"]["note"][0]
    assert result.meta["read"][new] == ["Sets goodwill=true.", "Overridden by --set: blip_count."]
    assert result.meta["read"][ships] == ["Bomber: shoot +1 → +3."]
    assert set(result.tables["interactions"]["other"]) == {ships}


def test_values_are_matched_by_name_between_files():
    rows = ["Gnat,1,1,0", "Hawk,1,1,5"]
    old, new = (
        write(name, "\n".join(["name,points,dice,shoot", *each]))
        for name, each in (("v1.csv", rows), ("v2.csv", [*rows[::-1], "Wren,1,1,0"]))
    )
    options = QUICK | {"set": {"players": 2}, "plays": 1000, "bot": "tactician"}
    moves = sim.variants(new, ships=old, **options).tables["value_effects"].set_index("name")
    assert "Wren" not in moves.index
    gap = moves["baseline"]["Hawk"] - moves["baseline"]["Gnat"]
    assert moves["difference"][["Gnat", "Hawk"]].abs().max() < gap / 2


def test_a_fault_in_a_file_names_it():
    with pytest.raises(sim.InputError, match=r"v2\.toml, line 2: Unknown option 'plyers'"):
        sim.variants(write("v2.toml", "scenery = 2\nplyers = 2"), **QUICK)
    with pytest.raises(sim.InputError, match=r"v2\.toml: teams needs four players"):
        sim.variants(write("v2.toml", "teams = true"), set="players=2")


def test_an_edited_file_never_resumes_and_no_whole_path_is_recorded(tmp_path_factory):
    file = tmp_path_factory.mktemp("private") / "v2.toml"

    def asked(text):
        file.write_text(text)
        return VersionsRequest("variants", Given(), arguments=[file])._asked()

    first = asked("scenery = 2")
    assert first != asked("scenery = 2 # as before")
    assert "private" not in first


def test_an_experiment_finds_its_files_beside_it_and_can_be_repeated(capsys, monkeypatch):
    write("game/v2.toml", "scenery = 2")
    lines = f"study = 'variants'\nchanges = ['v2.toml', 'goodwill=true']\nfleets = {FLEETS}"
    file = write("game/try.toml", f"{lines}\nplays = 20\njobs = 1")
    result = sim.run(file)
    assert result.tables["changes"]["change"].tolist() == ["game/v2.toml", "goodwill=true"]
    with pytest.raises(SystemExit):
        main([*shlex.split(result.meta["reproduce"])[1:], "--json"])
    assert capsys.readouterr().out.strip() == result.to_json()
    monkeypatch.setattr("sim.api.run.consent.is_remote", lambda path, _: path.name == "v2.toml")
    with pytest.raises(sim.InputError, match=r"sign in to another machine, for .*v2\.toml"):
        sim.run(file)


def test_a_sweep_shows_every_value():
    result = sim.sweep("ship.bomber.shoot=0,5", values=True, **QUICK | {"plays": 600})
    values = result.tables["sweep_values"].groupby("name")["value"].agg(list)
    assert len(values) == 8
    assert values["Bomber"] == result.tables["sweep"]["value"].tolist()
    assert result.tables["findings"]["finding"].str.startswith("The worth of Bomber").any()
    assert len(result.figures["sweep_values"].axes) == 8


def test_several_results_stand_side_by_side():
    first, second, third = (
        sim.compare(*FLEETS, **QUICK | {"set": SMALL | changed})
        for changed in ({}, {"ship.bomber.shoot": 3}, {"players": 3})
    )
    tables, alone = sim.diff(first, second, third).tables, sim.diff(first, second).tables
    row = tables["versions"].set_index("figure").loc["The win share of “4 bombers”"]
    assert [row["version_1"], row["version_2"]] == [
        each.tables["fleets"]["win_share"][1] for each in (first, second)
    ]
    assert row.isna()["version_3"], "a share among three players is on another footing"
    ours, theirs = (
        each.set_index("figure").sort_index()
        for each in (tables["differences"].query("version == 'version 2'"), alone["differences"])
    )
    assert_frame_equal(ours[["old", "new", "difference"]], theirs[["old", "new", "difference"]])
    assert ours["corrected_to"]["Rounds"] > theirs["corrected_to"]["Rounds"]
