from dataclasses import replace

import pandas as pd
import pytest

from sim.experiment.effects import effect_rows
from sim.experiment.experiment import Experiment
from sim.experiment.metrics import FIRST_SEAT_EDGE, ROUNDS, Metric
from sim.games.star_crashers.studies.metrics import CREDITS
from sim.page.cells import grid
from sim.page.wording import rows
from sim.studies.variants.wording import by_how_much, effects_view
from tests.toy_game import Toy, context


def is_long(outcomes):
    return outcomes.games["rounds"] > 11


LONG = Metric("long", "", "", is_long, kind="share")
WHERE_LONG = replace(ROUNDS, only_where=is_long)


def together(changed, metrics, plays):
    table = context()
    conditions = table.conditions_together("test", {"usual": Toy(), "changed": changed})
    return Experiment(conditions, metrics).run(table, plays)


def apart(changed, plays):
    table = context()
    conditions = table.conditions_by_name({"usual": Toy(), "changed": changed})
    return Experiment(conditions, table.metrics).run(table, plays)


def paired(extra_rounds):
    return together(Toy(extra_rounds=extra_rounds), [ROUNDS, CREDITS, LONG, WHERE_LONG], 12_000)


def effects(games, metrics=(ROUNDS, CREDITS)):
    return pd.DataFrame(
        effect_rows(games, games.against_baseline("changed"), metrics, len(metrics))
    )


def test_only_a_rule_compared_with_itself_differs_by_exactly_zero():
    games = paired(0)
    itself = pd.DataFrame(effect_rows(games, games.against_baseline("usual"), [ROUNDS], 1))
    assert (itself[["difference", "difference_low", "difference_high"]] == 0).all(axis=None)
    same = effects(games)
    assert (same["difference"] == 0).all()
    assert same["difference_high"].between(1e-4, 1e-2).all()
    assert set(same["verdict"]) == {"much the same"}


def test_what_never_happened_before_a_change_still_rises():
    long_rounds = Metric("long", "rounds a game", "", lambda o: (o.games["rounds"] - 11).clip(0))
    games = together(Toy(extra_rounds=2), [long_rounds], 6000)
    table = effects(games, [long_rounds])
    assert (table["baseline"][0], table["verdict"][0]) == (0, "rises")
    assert by_how_much(rows(table)[0]).startswith("+0.2")


def test_a_table_gives_each_change_as_a_sentence_does():
    long_rounds = Metric("long", "rounds a game", "", lambda o: (o.games["rounds"] - 11).clip(0))
    metrics = [ROUNDS, long_rounds, FIRST_SEAT_EDGE]
    table = effects(together(Toy(extra_rounds=2), metrics, 6000), metrics)
    cells = grid(effects_view("effects"), table).columns[2].cells
    assert [f"{cell.text} ({cell.note})" for cell in cells] == [*map(by_how_much, rows(table))]


def test_a_rare_event_is_large_where_it_happens_and_small_overall():
    games = paired(2)
    low, high = games.mean("changed", LONG).interval()
    assert low < 1 / 7 < high
    where_seen = effects(games, [WHERE_LONG]).iloc[0]
    assert where_seen[["baseline", "difference", "size"]].tolist() == pytest.approx([11, 2, 2 / 11])
    assert where_seen["verdict"] == "rises"
    overall = effects(games).iloc[0]
    assert overall["difference_low"] < 2 / 7 < overall["difference_high"]
    assert overall["verdict"] == "much the same"


def test_conditions_with_other_players_still_share_their_deals():
    games = apart(Toy(seats=2, first_seat=1), 12_000)
    rounds, edge = (row for _, row in effects(games, (ROUNDS, FIRST_SEAT_EDGE)).iterrows())
    assert rounds["difference"] == pytest.approx(0, abs=1e-12)
    assert edge["size"] == edge["difference"] == pytest.approx(0.22, abs=0.03)


def test_the_deals_held_at_once_change_no_figure(monkeypatch):
    whole = effects(apart(Toy(extra_rounds=2), 3000))
    monkeypatch.setattr("sim.experiment.experiment.DEALS_AT_ONCE", 70)
    pd.testing.assert_frame_equal(effects(apart(Toy(extra_rounds=2), 3000)), whole)
