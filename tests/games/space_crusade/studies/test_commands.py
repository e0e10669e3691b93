"""The commands against the aliens, on results that are known beforehand."""

import pytest

import sim
from sim.studies.diff.tables import UNKNOWN

pytestmark = pytest.mark.usefixtures("drawn_once")
USUAL = "commander, 2 marines, assault cannon, missile launcher"
SKIRMISH = {"mode": "skirmish", "force": "commander + 6 marines + plasma gun", "skirmish_rounds": 3}
OPEN = {"mode": "open-battle"}


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(command, *arguments, **options):
    return getattr(sim, command)(*arguments, game="space-crusade", **options)


def indexed(result, table, key):
    return result.tables[table].set_index(key)


def test_plays_has_the_starting_blips_of_the_whole_ship():
    plays = run("simulate", plays=400, bot="random").tables["plays"]
    assert plays["boards_scanned"].mean() < 2
    assert plays["blips_dealt"].between(26, 38).all()


def test_compare_plays_each_squad_on_the_deals_of_simulate():
    squads = USUAL, "glove commander, 3 marines, plasma gun"
    table = indexed(run("compare", *squads, plays=300), "fleets", "fleet")
    wins = run("simulate", *squads, plays=300).tables["plays"].groupby("fleet")["win_share"].mean()
    assert table["win_share"].to_dict() == pytest.approx(wins.to_dict())
    assert list(table["win_share"] + table["opponent_share"]) == pytest.approx([1, 1])


def test_a_page_speaks_of_one_player():
    page = run("compare", USUAL, plays=10, out="out").folder / "index.html"
    assert "findings are for 1 player." in page.read_text(encoding="utf-8")


def test_a_squad_against_itself_has_no_lead():
    gaps = run("compare", USUAL, USUAL, plays=400).tables["gaps"]
    assert (gaps["difference"].item(), gaps["verdict"].item()) == (0, "level")


def test_compare_finds_the_squad_that_cannot_shoot():
    unarmed = {"figure.plasma_gun.shoot": "none", "figure.axe_commander.melee": "1W"}
    squads = "glove commander, 2 marines, 2 cannons", "axe commander, 2 marines, 2 plasma guns"
    result = run("compare", *squads, set=OPEN | unarmed, plays=200)
    assert list(result.tables["fleets"]["verdict"]) == ["ahead", "behind"]


def test_bots_are_ranked_on_the_same_deals():
    result = run("bots", plays=300)
    ladder = indexed(result, "ladder", ["bot", "opponent"])["verdict"]
    assert ladder["tactician", "greedy"] == ladder["greedy", "random"] == "stronger"
    assert indexed(result, "abilities", "ability")["verdict"]["equipment"] == "pays"


def values(**settings):
    return indexed(run("values", set=settings, plays=2400, bot="greedy"), "values", "name")


def test_values_find_a_planted_weapon_and_a_planted_alien():
    table = values(**{"figure.plasma_gun.life": 6, "figure.android.shoot": "4R; 4R"})
    assert table["value_low"]["Plasma gun"] > table["value_high"]["Assault cannon"]
    assert list(table["verdict"][["Plasma gun", "Android"]]) == ["underpriced"] * 2
    box = {"Gretchin": 14, "Ork": 8, "Chaos marine": 3, "Chaos heavy": 1, "Chaos commander": 1}
    box |= {"Android": 4, "Dreadnought": 1}
    assert sum(count * table["value"][name] for name, count in box.items()) == pytest.approx(152)


def test_no_typed_price_moves_a_value():
    prices = {"figure.ork.points": 30, "figure.marine.points": 1}
    assert values(**prices)["value"].equals(values()["value"])


def test_blips_account_for_the_points_that_squads_earn():
    result = run("blips", plays=100)
    kinds, counts = result.tables["blips"], indexed(result, "counts", "blip_count")
    assert list(kinds["credits"]) == pytest.approx(list(kinds["killed"] * kinds["points"]))
    assert list(counts["blips_dealt"]) == pytest.approx([16, 24, 32, 40, 48], abs=0.8)


@pytest.mark.parametrize(
    ("settings", "table"), [({}, "deck"), ({"blip_source": "dice"}, "d100"), (OPEN, "pile")]
)
@pytest.mark.slow
def test_tune_writes_rules_that_meet_the_target(settings, table):
    def kills(**options):
        summary = run("simulate", plays=600, bot="greedy", seed=5, **options).tables["summary"]
        return summary.set_index("metric")["mean"]["kills"]

    # No pile of 32 blips gives an open battle a quarter more kills.
    target = round((1.15 if settings == OPEN else 1.25) * kills(set=settings))
    run("tune", target={"kills": target}, set=settings, bot="greedy", plays=200).save("tuned")
    assert kills(rules="tuned/rules.toml") == pytest.approx(target, rel=0.1)
    keys = run("rules", rules="tuned/rules.toml").tables["rules"].query("value != default")["key"]
    assert keys.str.startswith(f"{table}.").any()


@pytest.mark.parametrize(
    ("command", "arguments", "settings"),
    [
        ("compare", [USUAL, "commander, 3 marines, plasma gun"], {}),
        ("compare", [USUAL, "commander, 3 marines, plasma gun"], OPEN),
        ("compare", ["commander, 5 marines", "commander, 9 orks"], SKIRMISH),
        ("values", [], SKIRMISH),
        ("bots", [], SKIRMISH),
        ("blips", [], OPEN),
        ("bots", [], {"campaign": True}),
    ],
)
def test_diff_knows_every_estimate_in_each_mode(command, arguments, settings):
    result = run(command, *arguments, set=settings, plays=40)
    coverage = sim.diff(result, result).tables["coverage"]
    assert not coverage["note"].str.contains(UNKNOWN).any()
    assert coverage["compared"].sum() > 0


@pytest.mark.parametrize(
    ("command", "options", "cure"),
    [
        ("fleets", {}, "Give compare"),
        ("reprice", {}, "Use values"),
        ("blips", {"set": SKIRMISH}, "Set mode"),
        ("tune", {"set": SKIRMISH, "target": {"kills": 5}}, "Set mode"),
        ("values", {"set": OPEN, "bot": ["greedy", "random"]}, "--bot once"),
    ],
)
def test_what_does_not_apply_names_what_does(command, options, cure):
    with pytest.raises(sim.InputError, match=cure):
        run(command, **options)
