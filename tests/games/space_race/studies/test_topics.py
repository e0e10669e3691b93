"""The report's own topics, on results that are known beforehand."""

import pytest

from sim.commands.topics import Draft
from sim.experiment.context import StudyContext
from sim.games.space_race.game import GAME
from sim.games.space_race.studies.fixing import FIX
from sim.games.space_race.studies.layouts import LAYOUTS, LUCK
from sim.games.space_race.studies.lengths import LENGTHS
from sim.games.space_race.studies.record import STUDIES
from sim.games.space_race.studies.rule_sets import measure
from sim.games.space_race.studies.slots import SLOTS
from sim.games.space_race.studies.strategies import CLOAKS, RACING
from sim.page.wording import number, percent, rows
from sim.runner.batches import Runner
from sim.studies.bots.pairings_wording import side_abilities_chapters
from sim.studies.seats.study import SIDES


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
    draft = Draft(context(**settings), plays)
    for chapter in (each for topic in STUDIES.topics for each in topic.write(draft)):
        assert "nan" not in chapter.section.finding.detail
        for name, table in chapter.tables.items():
            assert {(name, c) for c in table if f"{c}_low" in table} <= known


def in_turn(topics, plays, bot="tactician", **settings):
    draft = Draft(context(bot, **settings), plays)
    for topic in topics:
        draft.chapters[topic.name] = topic.write(draft)
    return draft


def test_the_rules_in_force_are_played_once_for_every_topic():
    draft = in_turn([SIDES], 300)
    draft.plays = 20
    (luck,) = LUCK.write(draft)
    usual, first_team = rows(luck.tables["luck"])[0], rows(draft.tables["sides"])[0]
    assert usual.with_ends("win_share") == pytest.approx(first_team.with_ends("win_share"))
    assert draft.context.runner.games == 300 + 2 * 20


def test_new_slots_are_tested_for_the_sides_too_and_have_no_second_figure():
    draft = in_turn([SIDES, FIX, SLOTS], 1000)
    (edit,), (home, sides) = draft.fix.edits, draft.fix.shifts
    assert (edit.key, edit.after) == ("slots", "10,8,6,5,4,3,2,1")  # enough, with few draws
    assert edit.after not in draft.tables["slots"]["slots"].tolist()
    assert home.before == rows(draft.tables["slots"])[0].with_ends("first_home_wins")
    assert sides.before == pytest.approx(rows(draft.tables["sides"])[0].with_ends("win_share"))
    assert home.verdict == "fair"
    assert "of games are draws" in draft.fix.remark


def test_a_favoured_team_gets_another_track_with_its_terrain():
    draft = in_turn([SIDES, FIX], 1000, jumps="first-arrival")
    slots, track = draft.fix.edits
    assert (slots.key, track.key) == ("slots", "colony")
    assert track.in_words.startswith(f"The Colony is on space {track.after}, not 30. The ports")
    assert draft.fix.setup.options.colony == int(track.after)
    assert all(shift.is_better for shift in draft.fix.shifts)


def test_a_change_that_does_not_help_is_not_recommended():
    """No track makes up for losing every throw."""
    fix = in_turn([SIDES, FIX], 100, throw_skill=1).fix
    assert fix is None or [edit.key for edit in fix.edits] == ["slots"]


def test_cloaking_by_choice_wins_just_what_the_ability_is_worth():
    draft = Draft(context(), 50)
    draft.chapters["Abilities"] = side_abilities_chapters(draft.context, 300)
    (worth,) = (row for row in rows(draft.tables["abilities"]) if row["ability"] == "cloaking")
    by_choice = rows(CLOAKS.write(draft)[0].tables["cloaking"])[0]
    assert by_choice.with_ends("win_share") == tuple(0.5 + x for x in worth.with_ends("worth"))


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
    assert f"{words}laying mines wins {quoted} of games." in chapter.section.finding.detail
    flipped = written(RACING, 300, mines_stop=not stops).tables["racing"].set_index("strategy")
    assert other["win_share"] == pytest.approx(flipped["win_share"]["laying mines"])
    assert (other["win_share"] < chapter.tables["racing"]["win_share"][1]) == stops


@READINGS
def test_the_findings_on_length_give_it_under_the_other_reading(stops, words):
    draft = Draft(context(mines_stop=stops), 100)
    (lengths,) = draft.chapters[LENGTHS.name] = LENGTHS.write(draft)
    (layouts,) = LAYOUTS.write(draft)
    (other,) = rows(lengths.tables["length_other_reading"])
    lasts = f"lasts {other.quoted('rounds', number)} rounds"
    assert f"{words}a game on a track of 30 spaces {lasts}" in lengths.section.finding.detail
    assert f"{words}a game {lasts}." in layouts.section.finding.detail
    assert (other["rounds"] < layouts.tables["layouts"]["rounds"][0]) == stops


def test_cloaking_by_choice_is_the_bots_own(tmp_path):
    (file := tmp_path / "open.toml").write_text("cloak_risk = 0")
    (never,) = CLOAKS.write(Draft(context(str(file)), 500))
    assert never.tables["cloaking"]["win_share"][0] == 0.5
    assert written(CLOAKS, 500).tables["cloaking"]["win_share"][0] > 0.5
