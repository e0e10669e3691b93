from sim.page.outline import MOST_PROBLEMS, Outline
from sim.page.sections import Advice, Concern, Finding, Section, Statement, Sureness


def section(topic, concern, words=5, statements=(), **more):
    advice = Advice(topic, "", "", statements=statements)
    return Section(topic, Finding(topic, "word " * words, concern, advice=advice, **more))


def topics(sections):
    return [each.topic for each in sections]


def test_problems_are_unfolded_and_doubts_and_remarks_are_set_apart():
    outline = Outline(
        [
            section("doubt", Concern.OPEN),
            section("fine", Concern.FINE),
            section("problem", Concern.ACT),
            section("caution", Concern.OPEN, is_remark=True),
            Section("method"),
        ]
    )
    places = outline.unfolded, outline.folded, outline.unsettled, outline.cautions, outline.methods
    assert [*map(topics, places)] == [["problem"], ["fine"], ["doubt"], ["caution"], ["method"]]


def test_a_problem_that_would_make_the_page_long_stays_folded():
    outline = Outline([section(name, Concern.ACT, words=300) for name in "abc"])
    assert (topics(outline.unfolded), topics(outline.folded)) == (["a", "b"], ["c"])


def test_many_unfair_ships_do_not_push_another_problem_off_the_first_screen():
    ships = tuple(Statement(f"ship {n}", "", Concern.ACT, Sureness.LIKELY) for n in range(20))
    outline = Outline([section("ships", Concern.ACT, 5, ships), section("seats", Concern.ACT)])
    assert [told.topic for told in outline.problems] == ["ships"] * (MOST_PROBLEMS - 1) + ["seats"]


def test_a_game_is_not_called_sound_while_a_question_is_open():
    fine, doubt = section("fine", Concern.FINE), section("doubt", Concern.OPEN)
    assert Outline([fine]).headline == "We found nothing that needs fixing"
    assert Outline([fine, doubt]).headline.endswith("it takes more games to be sure")
