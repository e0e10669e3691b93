"""Which figures are set against which, and what becomes of the rest."""

import re
from dataclasses import replace

import pandas as pd
import pytest

import sim
from sim.commands.figures import EACH_METRIC
from sim.games.star_crashers.studies.record import STUDIES
from sim.studies import every_study
from sim.studies.diff.readings import estimates_in
from sim.studies.diff.tables import DECLINED, UNKNOWN
from tests.golden.tables import FOLDER

FIGURES = [*STUDIES.figures, *(each for study in every_study() for each in study.part("FIGURES"))]
RESTATED = {(figure.table, figure.restated) for figure in FIGURES}
SMALL = {"bot": "greedy", "set": {"players": 2, "points": 3}, "jobs": 1}
STUDIES = {
    "report": ((), {"budget": 5000}),
    "compare": (("3 fighters", "3 scouts"), {"plays": 60}),
    "simulate": ((), {"plays": 60}),
    "values": ((), {"plays": 24_000, "bot": None, "set": {}}),  # enough for `by_company`
    "glance": ((), {"plays": 240, "against": SMALL["set"] | {"ship.scout.shoot": 1}}),
    "fleets": ((), {"plays": 30}),
    "reprice": ((), {"plays": 300}),
    "balance": ((), {"plays": 240, "target": ["seat_gap<=1%", "best_fleet<=51%"], "free": "stick"}),
    "blips": ((), {"plays": 40}),
    "tune": ((), {"plays": 60, "target": ["rounds=3", "minutes.p90<=9"]}),
    "variants": (("galleon_of_death=true", "turn_order=rotating"), {"plays": 200}),
    "sweep": (("ship.scout.shoot=0,1", "goodwill=true,false", "dice=sum"), {"plays": 120}),
    "robustness": ((), {"plays": 8}),
    "train": ((), {"plays": 40, "minutes": 0.001, "bot": None}),
    "bots": (("greedy", "random"), {"plays": 60, "fleet": ["3 scouts", "3 bombers"], "bot": None}),
}
NO_STUDIES = {
    *("InputError", "Result", "dice", "load", "diff", "init", "run"),
    *("check", "list_games", "odds", "replay", "rules", "serve", "sheet", "verify"),
}


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("unsaved"))
        # Drawing takes longer than playing.
        patch.setattr(sim.Result, "save_over", lambda *_: None)
        return {
            name: getattr(sim, name)(*arguments, **SMALL | keywords)
            for name, (arguments, keywords) in STUDIES.items()
        }


def edited(result, **tables):
    return replace(result, tables=result.tables | tables)


def reasons(result, table):
    unmatched = result.tables["unmatched"]
    return set(unmatched["why"][unmatched["table"] == table])


def compared(result):
    return set(result.tables["differences"]["table"])


def test_every_command_is_tried_here():
    assert set(sim.__all__) <= STUDIES.keys() | NO_STUDIES


@pytest.mark.parametrize("command", STUDIES)
def test_every_estimate_that_a_command_writes_is_matched(results, command):
    """If this fails, add the table's estimates to sim/commands/figures.py."""
    result = results[command]
    found = sim.diff(result, result).tables
    assert set(found["differences"]["verdict"]) == {"identical"}
    assert found["verdicts"].empty
    assert list(found["coverage"]["table"]) == list(result.tables)
    assert not found["coverage"]["note"].str.contains(f"{UNKNOWN}|only in").any()
    listed = pd.concat([found["differences"], found["unmatched"]])
    for name, table in result.tables.items():
        for column in estimates_in(table) * (name not in DECLINED):
            kept = listed["old"][(listed["table"] == name) & (listed["column"] == column)]
            # Keys that failed to tell two rows apart would lose one of their figures.
            lost = set(table[column].dropna().abs()) - set(kept.abs())
            assert not lost or (name, column) in RESTATED, (name, column)


def test_those_runs_and_the_golden_ones_wrote_every_table_that_diff_knows(results):
    wages = {"ability.wages": {"when": "game_end", "do": "credits 1"}}
    own = sim.values(set=wages | {"ship.scout.abilities": "wages"}, plays=300)
    written = {
        (name, column)
        for result in (*results.values(), own)
        for name, table in result.tables.items()
        for column in (EACH_METRIC, *estimates_in(table))
        if len(table)
    }
    for text in (path.read_text(encoding="utf-8") for path in FOLDER.glob("*/*.txt")):
        for name, columns in re.findall(r"^# (\w+)\n(.*)", text, re.MULTILINE):
            written |= {(name, column) for column in columns.split(",")}
    assert {(figure.table, figure.column) for figure in FIGURES} - written == set()


def test_an_unknown_table_and_one_sided_rows_and_tables_are_listed(results):
    values = results["values"].tables["values"]
    old = edited(
        results["values"],
        novel=values,
        gone=values,
        values=pd.concat([values, values[:1].assign(name="Sloop")]),
    )
    new = edited(
        results["values"], novel=values, values=pd.concat([values, values[:1].assign(name="Skiff")])
    )
    found = sim.diff(old, new).tables
    notes = found["coverage"].set_index("table")["note"]
    assert UNKNOWN in notes["novel"]
    assert notes["gone"] == "only in the old"
    assert "values" in set(found["differences"]["table"])  # a ship of one's own keeps the scale
    why = found["unmatched"].set_index("figure")["why"]
    assert why["The value of Sloop"] == "only in the old"
    assert why["The value of Skiff"] == "only in the new"


def test_raw_games_are_declined_and_their_summary_is_compared(results):
    found = sim.diff(results["simulate"], results["compare"])
    assert compared(found) == {"summary"}
    same = sim.diff(results["simulate"], results["simulate"]).tables["coverage"]
    assert "raw games" in same.set_index("table").loc["plays", "note"]


def test_the_order_and_case_in_which_fleets_are_typed_do_not_matter(results):
    new = sim.compare("3 Scouts", "3  FIGHTERS", plays=60, **SMALL)
    found = sim.diff(results["compare"], new).tables
    assert found["unmatched"].empty
    assert found["inputs"].empty
    (gap,) = found["differences"].query("table == 'gaps'").itertuples()
    assert gap.old == results["compare"].tables["gaps"]["difference"].item()
    assert gap.new == -new.tables["gaps"]["difference"].item() != 0


def test_win_shares_against_other_opponents_or_more_players_are_not_compared(results):
    rival = sim.diff(results["compare"], sim.compare("3 fighters", "3 bombers", plays=60, **SMALL))
    assert reasons(rival, "fleets") == {"other opponents", "only in the old", "only in the new"}
    three = SMALL | {"set": {"players": 3, "points": 3}}
    more = sim.diff(results["compare"], sim.compare("3 fighters", "3 scouts", plays=60, **three))
    assert "another number of players or teams" in reasons(more, "seats") & reasons(more, "gaps")
    assert "win_share" not in set(more.tables["differences"]["column"])
    assert "summary" in compared(more)


def test_values_on_another_scale_are_not_compared(results):
    old, values = results["values"], results["values"].tables["values"]
    banned = values.assign(value=values["value"].mask(values["name"] == "Bomber"))
    with pytest.raises(sim.InputError, match="other ships set the scale"):
        sim.diff(old, edited(old, values=banned))


def test_prices_are_compared_only_if_they_have_the_same_best_fleet(results):
    old = results["reprice"]
    found = sim.diff(old, edited(old, check=old.tables["check"].assign(best_fleet="Other")))
    assert reasons(found, "check") == reasons(found, "gain") == {"another best fleet"}


def test_what_a_search_picked_is_compared_only_if_both_picked_it(results):
    old = results["report"]
    found = sim.diff(old, edited(old, counters=old.tables["counters"].assign(counter="X")))
    assert reasons(found, "counters") == {"another counter"}
    ranked = found.tables["differences"].query("table == 'ranking'")
    assert len(ranked) == old.tables["ranking"]["finalist"].sum() < len(old.tables["ranking"])
