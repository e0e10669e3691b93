"""The report's own topics, on results that are known beforehand."""

import pytest

from sim.commands.topics import Draft
from sim.experiment.context import StudyContext
from sim.games.space_race.game import GAME
from sim.games.space_race.studies.layouts import LAYOUTS, LUCK
from sim.games.space_race.studies.lengths import LENGTHS
from sim.games.space_race.studies.record import STUDIES
from sim.games.space_race.studies.rule_sets import measure
from sim.games.space_race.studies.slots import SLOTS
from sim.games.space_race.studies.strategies import CLOAKS, RACING
from sim.page.wording import percent, rows, tenths
from sim.runner.batches import Runner


def context(bot="tactician", **settings):
    setup = GAME.configure(settings)
    return StudyContext(Runner(GAME), setup, [setup.bot(bot)], metrics=STUDIES.metrics)


def written(topic, plays, **settings):
    (chapter,) = topic.write(Draft(context(**settings), plays))
    return chapter


@pytest.mark.parametrize(
    ("plays", "settings"),
    [(1, {}), (40, {"round_cap": 1}), (40, {"colony": 6, "ports": 5, "slots": [0] * 8})],
)
def test_every_topic_reads_well_and_diff_knows_its_estimates(plays, settings):
    known = {(figure.table, figure.column) for figure in STUDIES.figures}
    for topic in STUDIES.topics:
        chapter = written(topic, plays, **settings)
        assert "nan" not in chapter.section.finding.detail
        for name, table in chapter.tables.items():
            assert {(name, c) for c in table if f"{c}_low" in table} <= known


def test_nothing_is_claimed_when_no_mother_ship_lands():
    assert "No mother ship landed" in written(SLOTS, 40, round_cap=1).section.finding.detail


def test_with_one_slot_worth_having_the_first_mother_ship_home_wins():
    chapter = written(SLOTS, 400, slots=[1000, 0, 0, 0, 0, 0, 0, 0], leash=1)
    assert chapter.section.finding.headline == "The first mother ship home nearly always wins"


def test_a_team_that_wins_every_throw_is_the_luckier_and_is_favoured():
    found = measure(context(throw_skill=1), "planted", 300)
    assert found["luckier_wins"].value == pytest.approx(found["win_share"].value)
    chapter = written(LENGTHS, 200, throw_skill=1)
    assert chapter.section.finding.headline.startswith("Starting first helps")
    assert list(chapter.tables["lengths"]["colony"]) == list(range(24, 37))


def test_lengths_that_do_not_fit_a_set_board_are_left_out():
    assert written(LENGTHS, 2, ports="10,27").tables["lengths"]["colony"].min() == 28


def test_better_throws_win_more():
    shares = written(LUCK, 1000).tables["luck"]["win_share"]
    assert shares.is_monotonic_increasing


def test_mines_gain_nothing_for_a_bot_that_will_not_lay_them(tmp_path):
    (file := tmp_path / "meek.toml").write_text("mine_bias = -1000")
    (chapter,) = RACING.write(Draft(context(str(file)), 300))
    shares = chapter.tables["racing"].set_index("strategy")["win_share"]
    assert shares["laying mines"] == pytest.approx(0.5, abs=0.06)
    assert written(RACING, 300).tables["racing"]["verdict"][1] == "wins"


READINGS = pytest.mark.parametrize(
    ("stops", "words"),
    [
        (True, "stops at an enemy mine (mines_stop=true). If it flies on (mines_stop=false), "),
        (False, "past an enemy mine (mines_stop=false). If it stops there (mines_stop=true), "),
    ],
)


@READINGS
def test_the_finding_on_mines_gives_their_worth_under_the_other_reading(stops, words):
    chapter = written(RACING, 300, mines_stop=stops)
    (other,) = rows(chapter.tables["racing_other_reading"])
    quoted = other.quoted("win_share", percent)
    assert f"{words}laying mines wins {quoted}." in chapter.section.finding.detail
    flipped = written(RACING, 300, mines_stop=not stops).tables["racing"].set_index("strategy")
    assert other["win_share"] == pytest.approx(flipped["win_share"]["laying mines"])
    assert (other["win_share"] < chapter.tables["racing"]["win_share"][1]) == stops


@READINGS
def test_the_findings_on_length_give_it_under_the_other_reading(stops, words):
    draft = Draft(context(mines_stop=stops), 100)
    (lengths,) = draft.chapters[LENGTHS.name] = LENGTHS.write(draft)
    (layouts,) = LAYOUTS.write(draft)
    (other,) = rows(lengths.tables["length_other_reading"])
    lasts = f"lasts {other.quoted('rounds', tenths)} rounds"
    assert f"{words}a game with the Colony at 30 {lasts}" in lengths.section.finding.detail
    assert f"{words}a game {lasts}." in layouts.section.finding.detail
    assert (other["rounds"] < layouts.tables["layouts"]["rounds"][0]) == stops


def test_cloaking_by_choice_is_the_bots_own(tmp_path):
    (file := tmp_path / "open.toml").write_text("cloak_risk = 0")
    (never,) = CLOAKS.write(Draft(context(str(file)), 500))
    assert never.tables["cloaking"]["win_share"][0] == 0.5
    assert written(CLOAKS, 500).tables["cloaking"]["win_share"][0] > 0.5
