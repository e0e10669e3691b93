"""The report's own topics, on results that are known beforehand."""

import pytest

from sim.commands.topics import Draft
from sim.experiment.context import StudyContext
from sim.games.space_race.game import GAME
from sim.games.space_race.studies.layouts import LUCK
from sim.games.space_race.studies.lengths import LENGTHS
from sim.games.space_race.studies.record import STUDIES
from sim.games.space_race.studies.rule_sets import measure
from sim.games.space_race.studies.slots import SLOTS
from sim.games.space_race.studies.strategies import RACING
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
