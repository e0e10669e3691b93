import pandas as pd
import pytest

from sim.commands.game_studies import names_of
from sim.kit.catalogue import find_game, game_names
from sim.page.cells import Cell, grid
from sim.page.names import Names
from sim.page.sections import Chapter, Section, View
from sim.page.wording import Row

NAMES = names_of(find_game("star-crashers"))


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        ("dice=sum", "if dice are added up (we count only the best die)"),
        ("bot=greedy", "with beginners"),
        ("bot=mine.toml", "with mine.toml"),
        ("blip_count=12", "if 12 blips are laid"),
        ("table_width=40", "if “table width” is 40"),
        ("ship.bomber.shoot=0", "if ship.bomber.shoot is 0"),
        ("rules in force", "as the rules stand"),
    ],
)
def test_a_condition_is_put_into_words(condition, words):
    assert NAMES.condition(condition) == words


@pytest.mark.parametrize("game", game_names())
def test_every_clause_is_of_a_value_that_its_option_can_have(game):
    options = {each.key: each for each in find_game(game).configure({}).rules}
    for key, clauses in names_of(find_game(game)).rules.items():
        choices = {str(each).lower() for each in options[key].domain.choices}
        assert options[key].domain.kind not in ("switch", "choice") or {*clauses} <= {*choices, "*"}


def test_a_table_names_our_bots_and_rules_but_leaves_a_users_words_alone():
    table = pd.DataFrame(
        {"name": ["greedy"], "bot": "greedy", "change": "dice=sum", "other": "v2.toml"}
    )
    chapter = NAMES.put_in(Chapter(Section("", views=(View("t", (*table,)),)), {"t": table}), ())
    assert grid(chapter.section.views[0], table).rows == [
        (
            Cell("greedy"),
            Cell("Beginners", "greedy"),
            Cell("If dice are added up (we count only the best die)", "dice=sum"),
            Cell("v2.toml"),
        )
    ]


def test_a_page_explains_only_the_terms_that_it_uses():
    terms = NAMES.for_page([Chapter(Section("Two Leviathans"), {})], ["greedy"], {})["terms"]
    assert {"Leviathan", "beginners", "margin of error"} <= terms.keys()
    assert "Galleon" not in terms


def test_the_corrected_interval_is_that_of_the_estimate_before_it():
    row = Row(a=1, a_low=0, a_high=2, corrected_from=-1, corrected_to=3, b=1, b_low=0, b_high=2)
    assert (row.ends("a"), row.ends("b")) == ((-1, 3), (0, 2))


def test_a_term_is_found_in_any_cell_that_is_shown_and_never_across_two():
    names = Names(terms={"blip": "A counter", "black hole": "A trap", "ram": "An attack"})
    table = pd.DataFrame({"a": ["black"] * 999 + ["blips"], "b": "hole", "unshown": "ram"})
    chapter = Chapter(Section("Games", views=(View("plays", ("a", "b")),)), {"plays": table})
    assert names.for_page([chapter], [], {})["terms"] == {"blip": "A counter"}
