"""What diff concludes from real games, what it says, and what it refuses."""

import json
from dataclasses import replace

import numpy as np
import pytest
from pandas.testing import assert_frame_equal

import sim
from sim.page.wording import rows

FLEETS = ("4 fighters", "4 scouts")
GALLEON = "galleon_of_death=true"


def play(*changes, fleets=FLEETS, plays=200, bot="greedy", **options):
    rules = ["players=2", "points=4", *changes]
    return sim.compare(*fleets, set=rules, plays=plays, bot=bot, jobs=1, **options)


def said(result, topic):
    findings = result.tables["findings"].set_index("topic")
    return f"{findings.loc[topic, 'finding']}. {findings.loc[topic, 'detail']}"


@pytest.fixture(scope="module")
def old():
    return play()


@pytest.mark.slow
def test_another_seed_rarely_changes_anything_and_intervals_cover_zero():
    """Each diff may err one time in 20. Runs this small have the most noise to be misled by."""
    pairs = ((play(seed=seed, plays=60), play(seed=seed + 100, plays=60)) for seed in range(30))
    tables = [sim.diff(*pair).tables["differences"] for pair in pairs]
    assert sum(table["beyond_noise"].any() for table in tables) <= 3
    assert sum(table["verdict"].isin(["rises", "falls"]).any() for table in tables) <= 2
    missed = [(t["difference_low"] > 0) | (t["difference_high"] < 0) for t in tables]
    assert 0.01 < np.mean(missed) < 0.08


def test_the_galleon_is_found_with_the_size_that_variants_gives():
    """With more ambushes than usual, since its usual effect is about the 5% that matters."""
    rules, options = ["players=2", "deck.ambush=18"], {"bot": "greedy", "jobs": 1}
    before = sim.simulate(set=rules, seed=1, plays=6000, **options)
    found = sim.diff(before, sim.simulate(set=[*rules, GALLEON], seed=2, plays=6000, **options))
    paired = sim.variants(GALLEON, set=rules, plays=1500, **options)
    effects = paired.tables["effects"].set_index("metric")
    differences = found.tables["differences"].set_index("figure")
    for metric, figure in {"hits": "Hits", "crippled": "Crippled ships"}.items():
        ours, theirs = differences.loc[figure], effects.loc[metric]
        assert ours["corrected_from"] > 0 < theirs["corrected_from"]
        noise = np.hypot(*(row["size_high"] - row["size"] for row in (ours, theirs)))
        assert abs(ours["size"] - theirs["size"]) < noise < theirs["size"] / 2
    assert differences.loc["Hits", "verdict"] == effects.loc["hits", "verdict"] == "rises"
    assert differences.loc["Ties", "verdict"] not in ("rises", "falls")
    lead = differences.iloc[0]
    assert said(found, "What changed").startswith(f"{lead.name} rose by {lead['size']:.1%}")


def test_on_one_seed_the_intervals_are_wider_than_they_need_be():
    diffs = [sim.diff(play(seed=seed), play(GALLEON, seed=seed)) for seed in range(15)]
    assert "the same shuffles and dice" in said(diffs[0], "What differs in the input")
    tables = [diff.tables["differences"].set_index("figure") for diff in diffs]
    for figure in ("Rounds", "Credits", "Hits", "The win share of seat 1"):
        spread = np.std([table.loc[figure, "difference"] for table in tables], ddof=1)
        widths = [
            t.loc[figure, "difference_high"] - t.loc[figure, "difference_low"] for t in tables
        ]
        assert 2 * 1.96 * spread < np.mean(widths)


def test_a_new_cost_changes_a_verdict_and_no_value():
    options = {"plays": 3000, "bot": "greedy", "jobs": 1}
    rules = ["players=2", "points=4"]
    cheap, dear = (
        sim.values(set=[*rules, f"ship.cruiser.points={cost}"], **options) for cost in (1, 4)
    )
    found = sim.diff(cheap, dear)
    assert said(found, "What differs in the input").startswith("Cruiser.points went from 1 to 4.")
    assert said(found, "What changed").startswith("Every figure that was compared is identical")
    verdict = found.tables["verdicts"].set_index("about").loc["The value of Cruiser"]
    assert list(verdict[["old", "new", "its_figure"]]) == ["underpriced", "overpriced", "identical"]


@pytest.mark.parametrize(
    ("changes", "options", "words", "warns"),
    [
        ((), {}, "Nothing differs in the input", True),
        ((), {"seed": 1}, "Only the seed differs", True),
        ((), {"seed": 1, "plays": 100}, "Only the number of games and the seed differ", True),
        ((GALLEON,), {"seed": 1}, "In the old rules you play without the Galleon", False),
        (("blip.mine.pays=2",), {}, "blip.mines.pays went from 1 to 2", False),
        (("deck.ambush=2",), {}, "deck.ambush went from 6 to 2", False),
        (
            ("points=5",),
            {},
            "In the old rules fleets cost 4 points, and in the new",
            False,
        ),  # the blip count follows
        (("ship.scout.shoot=1",), {}, "Scout.shoot went from none to 1", False),
        ((), {"bot": "random"}, "The bots changed", False),
        ((), {"fleets": ("4 fighters", "4 bombers")}, "The fleets changed", False),
        ((GALLEON,), {"bot": "random"}, "2 things changed at once: galleon_of_death and", True),
    ],
)
def test_it_says_first_what_differs_in_the_input(old, changes, options, words, warns):
    found = sim.diff(old, play(*changes, **options))
    assert found.sections[0].finding.headline.startswith(words)
    assert found.sections[0].finding.detail.startswith("Warning") == warns


def test_a_margin_between_teams_is_not_set_against_one_between_players(old):
    unmatched = sim.diff(old, play("players=4", "teams=true", plays=40)).tables["unmatched"]
    why = unmatched.set_index("figure")["why"]
    assert why["The winning margin"] == "teams on one side only"
    assert "Rounds" not in why


def test_another_engine_is_a_warning(old):
    found = sim.diff(replace(old, meta=old.meta | {"engine": "older"}), old)
    assert said(found, "What differs in the input").startswith("Only the engine differs. Warning")


def test_folders_give_what_results_do_and_a_name_stays_text(tmp_path, visit):
    ships = tmp_path / "ships.csv"
    ships.write_text("type,points,dice\n<b>{x}$_1$,1,1\n")
    fleets = ("4 <b>{x}$_1$", "4 scouts")
    before, after = (
        play(*changes, fleets=fleets, ships=ships, plays=600)
        for changes in ((), ("ship.scout.shoot=3",))
    )
    unsaved = sim.diff(before, after)
    found = sim.diff(
        before.save(tmp_path / "a"), str(after.save(tmp_path / "b")), out=tmp_path / "d"
    )
    for name in ("inputs", "differences", "leading", "verdicts", "coverage"):
        assert_frame_equal(sim.load(tmp_path / "d").tables[name], unsaved.tables[name])
    assert json.loads(found.to_json())["meta"]["command"] == "diff"
    assert "rose by" in found.figures["shares"].get_suptitle().replace("\n", " ")
    page = visit(found, screen={"width": 390, "height": 800})
    assert "“4 <b>{x}$_1$”" in page.inner_text("article")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_refusals(old, tmp_path):
    def refused(message, *sides, out=None):
        with pytest.raises(sim.InputError, match=message):
            sim.diff(*sides, out=out)

    refused("holds no blipsim results", tmp_path, old)
    refused("holds no blipsim results", old, tmp_path / "missing")
    refused("must be a results folder or a Result, not int", old, 3)
    refused("one game", old, replace(old, meta=old.meta | {"game": "space-race"}))
    for other in (sim.odds(1, 1), sim.list_games(), sim.diff(old, old)):
        refused(f"{other.meta['command']}, which has no estimates", old, other)
    refused("no figure in common", old, sim.sweep("scenery=0", plays=6, bot="greedy"))
    folder = sim.simulate(plays=6, bot="greedy").save(tmp_path / "runs" / "old")
    (tmp_path / "link").symlink_to(folder)
    for out in (folder, folder.parent, folder / "diff", tmp_path / "link"):
        refused("is being compared", folder, old, out=out)
        refused("is being compared", old, sim.load(folder), out=out)
    assert "plays" in sim.load(folder).tables


def test_a_change_is_shown_in_words_with_the_interval_that_its_verdict_rests_on():
    small = {"bot": "greedy", "plays": 300, "jobs": 1}
    old, new = (
        sim.sweep("blip_count=6,8", set={"points": 4, "dice": dice}, **small)
        for dice in ("highest", "sum")
    )
    found = sim.diff(old, new)
    assert "blips are laid" in found.sections[1].finding.headline
    first, drawn = (rows(found.tables[name])[0] for name in ("differences", "leading"))
    assert first.ends("difference") == (first["corrected_from"], first["corrected_to"])
    in_units = [end * abs(first["old"]) for end in drawn.ends("size")]
    assert in_units == pytest.approx(first.ends("difference"))
