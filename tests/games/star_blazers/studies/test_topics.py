"""The report's own topics, on rules whose answers are known."""

import re

import pytest

import sim
from sim.commands.topics import Draft
from sim.experiment.context import StudyContext
from sim.games.star_blazers.game import GAME
from sim.games.star_blazers.studies.choices import CHOICES, FIXED_POLICIES
from sim.games.star_blazers.studies.combinations import COMBINATIONS
from sim.games.star_blazers.studies.evenness import (
    EVENNESS,
    even_chapter,
    even_tables,
    find_answers,
    nearest_root,
)
from sim.games.star_blazers.studies.record import FIGURES, STUDIES
from sim.games.star_blazers.studies.rulings import ruling_tables
from sim.games.star_blazers.studies.spiral import SPIRAL
from sim.page.sections import Concern
from sim.page.wording import rows
from sim.runner.batches import Runner
from sim.studies.bots.pairings_wording import side_abilities_chapters
from sim.studies.seats.study import SIDES
from tests.games.star_blazers.position import schedule
from tests.games.star_blazers.quantities import BANS

pytestmark = pytest.mark.usefixtures("drawn_once")
STOCK = GAME.configure({})


def context(bot="tactician", **settings):
    return StudyContext(Runner(GAME), STOCK.changed(settings), [STOCK.bot(bot)], 0)


def written(topic, under, plays):
    (chapter,) = topic.write(Draft(under, plays))
    return chapter


@pytest.mark.parametrize("start", [1, 7, 40, 100])
@pytest.mark.parametrize(("root", "found"), [(-5, 1), (1.2, 1), (39.6, 40), (99.4, 99), (500, 100)])
def test_the_search_finds_the_nearest_whole_number(start, root, found):
    assert nearest_root(lambda value: value - root, start, 100) == found


def test_the_even_distance_of_dice_alone_is_their_median():
    """Ten turns of 4d6 reach 140 with a chance of 51.8%, and 141 with 48.2%."""
    under = context("passive", turn_limit=10)
    tables = even_tables(under, find_answers(under, 4000))
    distance, turns = tables["even"].to_dict("records")
    assert distance["nearest"] in (140, 141)
    assert (turns["nearest"], turns["verdict"]) == (11, "favours the Star Force")
    searched = tables["distances"].set_index("distance")["win_share"]
    assert distance["win_share"] != searched[distance["nearest"]]
    assert "which still favours the Star Force" in even_chapter(tables).section.finding.detail


def after_the_sides(under, plays):
    draft = Draft(under, plays)
    for topic in (SIDES, EVENNESS):
        draft.chapters[topic.name] = topic.write(draft)
    return draft


def test_the_fix_is_one_setting_whose_test_is_its_only_figure():
    draft = after_the_sides(context(), 1000)
    (edit,), (shift,) = draft.fix.edits, draft.fix.shifts
    assert edit.in_words == f"The Argo must travel {edit.after} parsecs, not 148."
    assert draft.fix.setup.options.distance == int(edit.after) > 148
    assert shift.before == rows(draft.tables["sides"])[0].with_ends("win_share")
    assert shift.after.value == draft.tables["even"]["win_share"][0] == pytest.approx(0.5, abs=0.05)
    assert draft.fix.remark.startswith("With beginners, the new game favours the Gamilons")
    assert draft.finding(EVENNESS.name).detail.count("the Star Force wins") == 1  # by turn limit


def test_an_even_game_gets_no_fix():
    assert after_the_sides(context("passive", turn_limit=10, distance=140), 2000).fix is None


def test_the_spiral_is_counted_as_the_log_tells_it():
    for seed in range(8):
        outcomes, events = STOCK.watch(schedule(STOCK, 1, "greedy", seed=seed))
        lost = [e["round"] for e in events if e["event"] == "damage"]
        phases = [e["round"] for e in events if e["event"] in ("attack", "no-attack")]
        assert outcomes.games["first_loss"][0] == min(lost, default=0)
        assert outcomes.details["encounter_phases"][0] == len(phases)
        assert outcomes.details["losses_after_loss"][0] == sum(t - 1 in lost for t in lost)
        assert outcomes.details["chances_after_loss"][0] == sum(t - 1 in lost for t in phases)


def test_discards_are_compared_the_same_way_whichever_rule_is_in_force():
    on, off = (
        written(SPIRAL, context(random_discards=each), 1500).tables for each in (True, False)
    )
    assert on["spiral"].equals(off["spiral"])
    assert on["discards"]["verdict"].tolist() == ["rises", "falls"]
    assert on["first_losses"]["share"][:-1].sum() == pytest.approx(1)


@pytest.mark.parametrize("discards", [True, False])
def test_a_hopeless_journey_is_not_blamed_on_the_discards(discards):
    finding = written(SPIRAL, context(distance=280, random_discards=discards), 1500).section.finding
    assert "seldom wins after its first loss" in finding.detail
    assert finding.concern == Concern.NOTE


def test_no_spiral_is_claimed_without_losses():
    finding = written(SPIRAL, context("passive"), 50).section.finding
    assert finding.headline == "The Star Force lost no encounter"


def test_a_combination_needs_its_partner():
    changes = {
        "card.space_net.copies": 0,
        "card.colonel_gantz.copies": 30,
        "card.major_bane.copies": 5,
    }
    table = written(COMBINATIONS, context("greedy", **changes), 500).tables["combinations"]
    table = table.set_index("card")
    assert table.loc["Ecto Gas", "share"] == 0 < table.loc["Ecto Gas", "played"]
    assert table.loc["Major Bane", "verdict"] == "common"
    assert table.loc["Kamikaze Attack", "share"] == table.loc["Kamikaze Attack", "played"] > 0


def test_each_fixed_policy_is_followed():
    def watched(fixed):
        games = schedule(STOCK, 1, seed=1)
        games.bots[fixed.seat] = fixed.given_to(games.bots[fixed.seat])
        return STOCK.watch(games)[1]

    def kind(events, name):
        return [event for event in events if event["event"] == name]

    space, planet, at_once, waiting, never, always = map(watched, FIXED_POLICIES)
    assert {event["place"] for event in kind(space, "attack")} == {"space"}
    assert {event["place"] for event in kind(planet, "attack")} == {"planet"}
    assert kind(at_once, "attack")[0]["round"] == 1
    first = kind(waiting, "attack")[0]["table"]
    assert len(first["hands"][1] + first["played"][1]) == 7
    assert kind(never, "damage")
    assert not kind(never, "repaired")
    assert kind(always, "repaired")
    assert not any(event["table"]["damage"] for event in kind(always, "warp"))


def test_a_fixed_policy_is_judged_for_its_own_side():
    gains = written(CHOICES, context(), 1000).tables["choices"].set_index("policy")["verdict"]
    assert gains["never repairing"] == gains["always on a planet"] == "does worse"


def test_a_habit_that_gives_up_an_ability_loses_just_what_that_is_worth():
    draft = Draft(context(), 200)
    draft.chapters["Abilities"] = side_abilities_chapters(draft.context, 300)
    worths = {row["ability"]: row.with_ends("worth") for row in rows(draft.tables["abilities"])}
    gains = {row["policy"]: row for row in rows(CHOICES.write(draft)[0].tables["choices"])}
    for policy, ability in BANS.items():
        worth, low, high = worths[ability]
        assert gains[policy].with_ends("gain") == (-worth, -high, -low)


def test_rulings_are_compared_with_skill_by_size():
    tables = ruling_tables(context(), 1000)
    rulings, skill = tables["rulings"].set_index("change"), tables["yardstick"]["gain"][0]
    assert rulings["difference"]["ties=gamilons"] < 0 < rulings["difference"]["repair_cards=free"]
    assert skill > 0
    assert rulings["excess"].tolist() == pytest.approx(rulings["difference"].abs() - skill)


@pytest.mark.parametrize(
    ("plays", "options"),
    [(1, {}), (40, {"bot": "passive", "set": {"distance": 1, "turn_limit": 1}})],
)
def test_a_tiny_or_odd_report_still_reads(plays, options, tmp_path):
    result = sim.report(game="star-blazers", plays=plays, jobs=1, out=tmp_path, **options)
    findings = result.tables["findings"]
    assert {topic.name for topic in STUDIES.topics} <= set(findings["topic"])
    assert not re.search(
        r"\bnan\b", " ".join(findings.select_dtypes(exclude="number").stack().dropna())
    )
    known = {(figure.table, figure.column) for figure in STUDIES.figures}
    own = {figure.table for figure in FIGURES}
    for table in own:
        estimates = {c.removesuffix("_low") for c in result.tables[table] if c.endswith("_low")}
        assert {(table, column) for column in estimates} <= known
