import json
import shlex
from dataclasses import replace

import pandas as pd
import pytest

import sim
from sim.cli import main
from sim.engine.compiling import Entry
from sim.games.star_crashers.game import GAME


@pytest.fixture(autouse=True)
def _scratch_folder_and_no_engine(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Entry, "load", lambda *_, **__: pytest.fail("The engine was loaded"))


def test_it_saves_under_reports_and_loads_back():
    stock, other = sim.sheet(), sim.sheet(set="players=2")
    assert stock.folder.parent.name == "reports"
    assert stock.folder != other.folder
    assert GAME.credit in stock.page
    loaded = sim.load(stock.folder)
    assert loaded.page == stock.page
    assert list(loaded.tables) == [
        "set_up",
        "blip_counts",
        "needs",
        "ships",
        "blips",
        "house_rules",
        "readings",
    ]
    for name, table in stock.tables.items():
        pd.testing.assert_frame_equal(loaded.tables[name], table)


def test_its_command_makes_it_again(tmp_path, capsys):
    (tmp_path / "my ships.csv").write_text("type,points,dice\nCorvette,,2\n")
    (tmp_path / "rules.toml").write_text("goodwill = true\n")
    first = sim.sheet(ships="my ships.csv", rules="rules.toml", set="deck=9 mines", out="first")
    with pytest.raises(SystemExit, match="0"):
        main([*shlex.split(first.meta["reproduce"])[1:], "--out", "again", "--json"])
    assert sim.load("again").page == first.page
    corvette = json.loads(capsys.readouterr().out)["tables"]["ships"][-1]
    assert (corvette["ship"], corvette["points"], corvette["for_sale"]) == ("Corvette", None, False)


def test_it_leaves_alone_the_results_that_it_is_made_from(tmp_path):
    prices = replace(sim.list_games(), files={"ships.csv": "type,points\nCarrier,2.75\n"})
    prices.save("prices")
    with pytest.raises(sim.InputError, match="which this result is made from"):
        sim.sheet(ships=tmp_path / "prices" / "ships.csv", out="prices")
    assert sim.load("prices").files == prices.files


def test_a_deck_past_the_limit_is_refused_and_nothing_is_written(tmp_path):
    with pytest.raises(sim.InputError, match="10,001 counters"):
        sim.sheet(set="deck=10000 mines, 1 ambush")
    assert list(tmp_path.iterdir()) == []


def test_a_game_without_a_sheet_says_so(monkeypatch):
    game = replace(GAME, name="noughts", title="Noughts")
    monkeypatch.setattr("sim.commands.request.find_game", lambda _: game)
    with pytest.raises(sim.InputError, match="Noughts has no sheet"):
        sim.sheet()
