"""Every interval of every command and game, under rules and bots that drive figures to an end."""

import pytest

import sim
from sim.experiment.metrics import SHARE

pytestmark = pytest.mark.usefixtures("drawn_once")
LOPSIDED = {"players": 2, "points": 3, "seat_credits": "90,0", "deck": "3 salvage, 1 mines"}
DUEL = {"players": 2, "points": 6}
RACE = {"game": "space-race", "set": {"throw_skill": 1, "colony": 12}}
BLAZERS = {"game": "star-blazers", "set": {"distance": 20}}
CRUSADE = {"game": "space-crusade"}
SKIRMISH = {"game": "space-crusade", "set": {"mode": "skirmish"}}
RUNS = {
    "compare": ("compare", ("6 bombers", "grappler"), {"set": DUEL, "plays": 300}),
    "compare-seats": ("compare", ("3 scouts", "3 scouts"), {"set": LOPSIDED, "plays": 300}),
    "simulate": ("simulate", (), {"set": LOPSIDED, "plays": 300}),
    "bots": ("bots", ("tactician", "random"), {"set": DUEL, "plays": 240, "fleet": "2 cruisers"}),
    "values": ("values", (), {"set": DUEL, "plays": 1200}),
    "glance": ("glance", (), {"set": LOPSIDED, "plays": 240, "against": DUEL}),
    "fleets": ("fleets", (), {"set": LOPSIDED, "plays": 240}),
    "reprice": ("reprice", (), {"set": {"players": 2, "points": 3}, "plays": 600}),
    "balance": ("balance", (), {"set": LOPSIDED, "plays": 240, "target": "seat_gap<=1%"}),
    "blips": ("blips", (), {"set": LOPSIDED, "plays": 240}),
    "tune": ("tune", (), {"set": LOPSIDED, "plays": 240, "target": ["hits=0", "ties<=1%"]}),
    "variants": ("variants", ("deck.mines=0", "adversity=true"), {"set": LOPSIDED, "plays": 240}),
    "variants-idle": ("variants", ("station_fire=focused",), {"set": DUEL, "plays": 240}),
    "sweep": ("sweep", ("deck.mines=0,1",), {"set": LOPSIDED, "plays": 240}),
    "robustness": ("robustness", (), {"set": LOPSIDED, "plays": 40}),
    "train": ("train", (), {"set": DUEL, "plays": 240, "minutes": 0.001, "bot": "hunter"}),
    "report": ("report", (), {"set": LOPSIDED, "budget": 20_000}),
    **{
        f"{command}-{name}": (command, arguments, game | options)
        for name, game in {"race": RACE, "blazers": BLAZERS}.items()
        for command, arguments, options in (
            ("bots", ("tactician", "random"), {"plays": 150}),
            ("sweep", ("seconds_per_action=5,9",), {"plays": 150}),
            ("report", (), {"plays": 120}),
        )
    },
    "bots-skirmish": ("bots", ("tactician", "random"), SKIRMISH | {"plays": 120}),
    "bots-crusade": ("bots", ("random", "greedy"), CRUSADE | {"plays": 120}),
    "blips-crusade": ("blips", (), CRUSADE | {"plays": 120, "bot": "random"}),
    "values-crusade": ("values", (), CRUSADE | {"plays": 600}),
    "variants-crusade": ("variants", ("seconds_per_action=9",), CRUSADE | {"plays": 120}),
    "report-crusade": ("report", (), CRUSADE | {"plays": 20, "bot": "greedy"}),
}
NO_ESTIMATES = {
    *("InputError", "Result", "dice", "load", "init", "run", "list_games", "odds", "replay"),
    *("rules", "serve", "sheet", "verify"),
}

SIGNED = {
    *(
        "difference",
        "size",
        "change",
        "gain",
        "excess",
        "worth",
        "edge",
        "first_seat_edge",
        "favour",
    ),
    *("lead", "credits_lead", "margin_lead", "extra", "value", "other_value", "by_credits"),
}
"""Any other estimate must not reach across zero. One that can be of either sign belongs here."""
SIGNED_IN = {
    "abilities": {"credits", "margin"},
    "abilities_in_play": {"credits"},
    "blips": {"minutes"},
    "by_skill": {"estimate"},
    "findings": {"estimate"},
    "interactions": {"baseline"},
    "reasons": {"mean", "gap"},
    "robustness": {"estimate"},
    "value_effects": {"baseline"},
}
SIGNED_METRICS = {"first_seat_edge", "score"}
GAPS = {("gaps", "difference"), ("leads", "difference"), ("ladder_by_side", "gain")}


def estimates(result):
    """Each with its table, its column and its row. A corrected interval counts as one more."""
    for name, table in result.tables.items():
        columns = [each.removesuffix("_low") for each in table if each.endswith("_low")]
        for row in table.to_dict("records"):
            for column in columns:
                if row[f"{column}_low"] == row[f"{column}_low"]:
                    yield name, column, row, row[f"{column}_low"], row[f"{column}_high"]


def shown_as_shares(result):
    views = [view for section in result.sections for view in section.views]
    in_hundreds = ("percent", "points", "signed points")
    return {
        (v.table, name) for v in views for name, style in v.styles.items() if style in in_hundreds
    }


def is_exact(table, row):
    """A thing less itself, prices that were not changed, or what a kill of no points pays."""
    if table == "blips":
        return row.get("points") == 0
    return row.get("verdict") == "in force" or (table == "gain" and not row["recommended"])


def faults(result):
    shares = shown_as_shares(result) | GAPS
    for table, column, row, low, high in estimates(result):
        where = f"{table}.{column} = {row[column]} ({low} to {high})"
        is_share = "share" in column or (table, column) in shares or row.get("unit") == SHARE
        is_signed = column in SIGNED | SIGNED_IN.get(table, set())
        is_signed |= bool({column, row.get("metric")} & SIGNED_METRICS)
        if not low - 1e-12 <= row[column] <= high + 1e-12:
            yield f"outside its own interval: {where}"
        if low == high and not is_exact(table, row) and table != "findings":
            yield f"no width: {where}"
        if low < 0 < high and not is_signed:
            yield f"across zero: {where}"
        if is_share and table != "interactions" and not -1 <= low <= high <= 1:
            yield f"past 100%: {where}"
        if column == "win_share" and "lead" not in row and row.get("corrected_to", 0) > 1:
            yield f"past 100% once corrected: {where}"
        if column == "size" and table == "effects" and not is_signed_metric(row) and low < -1:
            yield f"loses more than all: {where}"


def is_signed_metric(row):
    return row["metric"] in SIGNED_METRICS


def test_every_command_that_estimates_is_tried_here():
    assert (
        set(sim.__all__)
        == {command for command, _, _ in RUNS.values()} | {"diff", "check"} | NO_ESTIMATES
    )


@pytest.mark.parametrize("run", RUNS)
@pytest.mark.compiles
def test_every_interval_is_in_bounds_and_has_width(run, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sim.Result, "save", lambda *_: None)  # drawing takes longer than playing
    command, arguments, options = RUNS[run]
    result = getattr(sim, command)(*arguments, **options, jobs=1)
    assert any(estimates(result))
    assert list(faults(result)) == []


def test_so_is_every_interval_of_a_diff():
    old, new = (
        sim.compare("3 scouts", "3 fighters", set=LOPSIDED | {"seat_credits": credits}, plays=40)
        for credits in ("90,0", "0,90")
    )
    changes = sim.diff(old, new).tables["differences"].dropna(subset="corrected_from")
    assert (changes["corrected_from"] < changes["corrected_to"]).all()
    seats = changes[changes["table"] == "seats"]
    assert (seats["corrected_from"].min(), seats["corrected_to"].max()) == (-1, 1)


def test_and_of_a_log_in_which_nobody_scored(tmp_path):
    (tmp_path / "log.csv").write_text("fleets,credits\n" + "3 scouts | 3 fighters,0|0\n" * 3)
    checked = sim.check(tmp_path / "log.csv", set={"points": 3}, plays=200).tables["check"]
    assert (checked["corrected_from"] == -1).all()
    assert (checked["corrected_to"] > -1).all()


def test_a_bot_that_won_every_game_may_yet_lose_one():
    result = sim.bots("tactician", "random", game="space-race", abilities=False, plays=300, jobs=1)
    won = result.tables["ladder"].iloc[0]
    assert (won["win_share"], won["win_share_high"], won["corrected_to"]) == (1, 1, 1)
    assert won["win_share_low"] == pytest.approx(300 / (300 + 1.96**2), abs=1e-4)
