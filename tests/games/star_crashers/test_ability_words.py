import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sim import InputError
from sim.games.star_crashers.ability_words import EXAMPLES
from sim.games.star_crashers.game import GAME
from sim.games.star_crashers.sheet.ships import ship_rows
from sim.games.star_crashers.ships import BONUSES, stock_ships
from tests.inputs.files import load, told

HEADER = "Type\tPoints\tDice\tTrans\tSpecial abilities\n"


@pytest.mark.parametrize(
    ("words", "figures"),
    [
        ("+2 Dice when Escaping.", "escape +2"),
        ("+1 DIE WHEN DEFENDING / ESCAPING", "defend +1, escape +1"),
        ("−1 die when attacking, ramming or repairing", "shoot −1, ram −1, repair −1"),
        ("Only 2 dice when Ramming.  May Scan.", "ram −1, scan yes"),
        ("Reroll Repairing / Attacking.", "rerolls shoot repair"),
        ("two extra dice when shooting; re-rolls defence", "shoot +2, rerolls defend"),
        ("Reroll shooting, defends with 5 dice", "defend +2, rerolls shoot"),
        ("Shoots with 1 extra die. Rams with +2 dice", "shoot +1, ram +2"),
        ("Reroll shooting, defence +1", "defend +1, rerolls shoot"),
        ('"• +1d6 to ram\n• cannot shoot"', "shoot −3, ram +1"),
        ('"Reroll escaping\n+1 die when repairing"', "repair +1, rerolls escape"),
    ],
)
def test_a_phrase_is_read_with_any_dice_and_rolls(tmp_path, words, figures):
    assert told(tmp_path, f"{HEADER}Junk\t2\t3\t1\t{words}") == [
        f"Added Junk: points 2, dice 3, berths 1, {figures}."
    ]


def test_words_replace_a_stock_ships_abilities_and_leave_its_berths(tmp_path):
    assert told(tmp_path, "type,abilities\nFreighter,Reroll escaping\nScout,none") == [
        "Scout: escape +1 → 0, scan yes → no.",
        "Freighter: shoot −1 → 0, repair +1 → 0, rerolls none → escape.",
    ]


def test_words_and_columns_add_up_where_they_agree(tmp_path):
    text = "type,dice,shoot,ram,defend,abilities\nJunk,2,+1,2,,Shoots with 3 dice. Defence +1"
    assert told(tmp_path, text) == [
        "Added Junk: points none, dice 2, berths 0, shoot +1, defend +1, ram +2."
    ]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (
            "Junk\t2\t2\t0\tMay scan. +1 die when sooting",
            "'.1 die when sooting'.*is '.1 die when shoo",
        ),
        ("Junk\t2\t2\t0\tMoves two sticks", "'Moves two sticks' is no ability.*nearest"),
        ("Junk\t2\t2\t0\t+1 die when shooting pirates", "is no ability"),
        ("Junk\t2\t2\t0\tReroll 2 dice when ramming", "nearest is 'Reroll ramming'"),
        ("Junk\t2\t3\t0\tShooting – 2 dice", "is no ability"),
        ("Junk\t2\t3\t0\t- 2 dice when shooting", "is no ability"),
        ("Junk\t2\t2\t0\t+1 Die when Attacking*", "nearest is '.1 die when attacking'"),
        ("Junk\t2\t2\t0\tCannot scan", "is no ability"),
        ("Junk\t2\t2\t0\t+1 to shoot. Cannot shoot", "gives 'shoot' twice"),
        ("Junk\t2\t2\t0\t-2 dice when ramming", "column 'Special abilities'.*from -1 to"),
        ("Junk\t2\t2\t1\tCarries 2 ships", "column 'Trans': found '1'.*make it 2"),
        ("Junk\t2\t2\t0\tDefends against shots with 3 dice", "bonus_against_rams=false"),
        ("Junk\t2\t2\t0\tBanned from starting fleets.", "do not ban Junk"),
        ("Cruiser\t2\t2\t1\t", "column 'Special abilities'.*Does Cruiser keep its rerolls"),
    ],
)
def test_words_that_cannot_be_played_are_refused(tmp_path, row, message):
    with pytest.raises(InputError, match=message):
        load(tmp_path, HEADER + row)


@pytest.mark.parametrize("example", EXAMPLES)
def test_every_phrase_that_we_suggest_is_one_that_we_read(tmp_path, example):
    assert len(load(tmp_path, f"type,dice,abilities\nJunk,3,{example}")) == 9


@st.composite
def ships(draw, name):
    dice = draw(st.integers(1, 12))
    bonus = {r: st.integers(-dice + (r != "shoot"), 12) | st.just(0) for r in BONUSES}
    return {
        "type": name,
        "points": draw(st.sampled_from(["", "1", "2.75", "1000"])),
        "dice": dice,
        "trans": draw(st.sampled_from(["*", 0, 0, 1, 2, 32])),
        **{roll: draw(bonus[roll]) for roll in BONUSES},
        "rerolls": " ".join(draw(st.sets(st.sampled_from(BONUSES)).map(sorted))),
        "scan": draw(st.sampled_from(["", "yes"])),
    }


NAMES = [*(ship.name for ship in stock_ships()), "Junk", "Destroyer", "Mean"]
TABLES = st.lists(st.sampled_from(NAMES), min_size=1, max_size=5, unique=True).flatmap(
    lambda names: st.tuples(*map(ships, names))
)
RULES = st.fixed_dictionaries(
    {
        "bomber_rams": st.booleans(),
        "bonus_against_rams": st.booleans(),
        "scenario": st.sampled_from(["none", "nebula"]),
    }
)


def as_csv(rows):
    text = io.StringIO()
    writer = csv.DictWriter(text, rows[0])
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


@settings(max_examples=150, derandomize=True, database=None, deadline=None)
@given(TABLES, RULES)
def test_what_the_sheet_prints_reads_back_as_the_same_ships(tmp_path_factory, table, rules):
    path = tmp_path_factory.getbasetemp() / "printed.csv"
    path.write_text(as_csv(table))
    setup = GAME.configure(rules, path)
    printed = [
        {**row, "points": f"{row['points']:g}".replace("nan", "")} for row in ship_rows(setup)
    ]
    path.write_text(as_csv(printed), "utf-8")
    assert GAME.configure(rules, path).ships == setup.ships
