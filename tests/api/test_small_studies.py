"""Every study, on too few games and on awkward rules: it must finish, and claim nothing unsure."""

import json
import re

import pytest
from pandas.testing import assert_frame_equal

import sim

pytestmark = pytest.mark.usefixtures("drawn_once")
STUDIES = {
    "values": ((), {}),
    "fleets": ((), {}),
    "reprice": ((), {}),
    "blips": ((), {}),
    "tune": ((), {"target": ["rounds=3", "minutes.p90<=9"]}),
    "variants": (("galleon_of_death=true", "turn_order=rotating"), {}),
    "sweep": (("scenery=0,2", "goodwill=true,false", "dice=sum,highest"), {}),
    "robustness": ((), {}),
}


def run(command, folder, **options):
    arguments, keywords = STUDIES[command]
    saved = {"out": folder} if command in ("reprice", "tune") else {}
    return getattr(sim, command)(*arguments, **keywords, **saved, **options)


@pytest.mark.parametrize("command", STUDIES)
def test_a_study_of_one_deal_claims_nothing_and_is_read_back_whole(command, tmp_path):
    result = run(command, tmp_path, plays=1, set={"players": 2, "points": 3})
    findings = result.tables["findings"]
    assert "balanced" not in set(findings["status"])
    assert not re.search(r"\bnan\b", " ".join([*findings["finding"], *findings["detail"]]))
    assert json.loads(result.to_json())["meta"]["command"] == command
    loaded = sim.load(result.save(tmp_path))
    for name, table in result.tables.items():
        assert_frame_equal(loaded.tables[name], table, check_index_type=False)


@pytest.mark.parametrize("command", sorted(STUDIES.keys() - {"robustness"}))
@pytest.mark.parametrize(
    "rules",
    [
        {"teams": True, "team_fleets": "shared", "points": 3},
        {"scenario": "nebula", "players": 2, "points": 2},
        {"players": 2, "points": 1, "deck": "2 meteors"},
    ],
    ids=["teams", "nebula", "tiny"],
)
@pytest.mark.slow
def test_a_study_runs_under_awkward_rules(command, rules, tmp_path):
    findings = run(command, tmp_path, plays=40, set=rules).tables["findings"]
    assert not re.search(r"\bnan\b", " ".join([*findings["finding"], *findings["detail"]]))


@pytest.mark.parametrize("command", ["fleets", "reprice", "tune"])
@pytest.mark.slow
def test_a_search_gives_the_same_tables_with_any_workers(command, tmp_path):
    rules = {"players": 2, "points": 4}
    alone, shared = (run(command, tmp_path, plays=1300, set=rules, jobs=n) for n in (1, 3))
    for name, table in alone.tables.items():
        assert_frame_equal(shared.tables[name], table, check_exact=True)


@pytest.mark.parametrize(
    ("command", "precision", "table", "column", "rows"),
    [
        ("values", 0.1, "values", "value", "printed < 3"),
        ("fleets", 0.015, "ranking", "win_share", "finalist"),
        ("blips", 0.03, "blips", "credits", "dealt > 0"),
        ("tune", 0.05, "targets", "achieved", "target > 0"),
        ("variants", 0.02, "effects", "difference", "metric == 'rounds'"),
        ("sweep", 0.06, "sweep", "rounds", "scenery >= 0"),
    ],
)
@pytest.mark.slow
def test_precision_bounds_the_main_estimate(command, precision, table, column, rows, tmp_path):
    rules = {"players": 2, "points": 2}
    result = run(command, tmp_path, precision=precision, bot="greedy", set=rules)
    found = result.tables[table].query(rows)
    assert 0 < (found[f"{column}_high"] - found[column]).max() <= precision
    assert f"--precision {precision}" in result.meta["reproduce"]
