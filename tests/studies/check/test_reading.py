import datetime
import math

import openpyxl
import pytest

import sim
from sim.inputs.errors import InputError
from sim.studies.check.log.reading import read_log

TITLE = "Star Crashers"
BY_PLAYER = """game,fleet,credits,rounds,minutes
1,"carrier, 4 fighters",12,8,38
1,7 scouts,9,,
1,3 cruisers,-1,,
2,7 scouts,5,7,90
2,3 cruisers,11,,
"""
GAMES = [
    (["carrier, 4 fighters", "7 scouts", "3 cruisers"], [12, 9, -1], 8, 38),
    (["7 scouts", "3 cruisers"], [5, 11], 7, 90),
]
SAME = {
    "a row for each player": BY_PLAYER,
    "merged cells, a title and a total": """Game night;;;;;
Game;Player;Fleet;Score;Rounds;Duration
1;A;carrier, 4 fighters;12;8;38,0
;B;7 scouts;9;8;38 min
;C;3 cruisers;−1;8;

2;B;7 scouts;5;;
;C;3 cruisers;11;7;1h30
Total;;;36;15;128
""",
    "sorted by fleet": """game,seat,fleet,credits,rounds,minutes
1,3,3 cruisers,-1,8,38
2,2,3 cruisers,11,7,1.5 hours
1,2,7 scouts,9,8,38
2,1,7 scouts,5,7,90
1,1,"carrier, 4 fighters",12,8,38
""",
    "columns by seat": """date,fleet 1,credits 1,fleet_2,credits_2,fleet3,credits3,rounds,mins
2025-01-02,"carrier, 4 fighters",12,7 scouts,9,3 cruisers,-1,8,38
2025-01-02,7 scouts,5,3 cruisers,11,,,7,90
""",
    "the seat first": """P1 fleet,P2 fleet,P3 fleet,P1 score,P2 score,P3 score,Rounds,Time (min)
"carrier, 4 fighters",7 scouts,3 cruisers,12,9,-1,8,38
7 scouts,3 cruisers,,5,11,,7,90
""",
    "lists in cells": """fleets,rounds,credits,minutes
"carrier, 4 fighters | 7 scouts | 3 cruisers",8,12|9|-1,38
7 scouts vs 3 cruisers,7,"5, 11",90
""",
}


@pytest.fixture
def log(tmp_path):
    def write(text):
        (tmp_path / "log.csv").write_text(text, encoding="utf-8")
        return tmp_path / "log.csv"

    return write


def games(path, ships=("Scout",)):
    return [
        ([cell.text for cell in each.fleets], each.credits, each.rounds, each.minutes)
        for each in read_log(path, ships, TITLE).entries
    ]


@pytest.mark.parametrize("text", SAME.values(), ids=SAME)
def test_each_layout_gives_the_same_games(log, text):
    assert games(log(text)) == GAMES


def test_a_workbook_with_times_as_times(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Fleets", "Credits", "Rounds", "Minutes"])
    times = datetime.time(0, 38), datetime.timedelta(minutes=90)
    for (fleets, credits, rounds, _), time in zip(GAMES, times, strict=True):
        book.active.append([" / ".join(fleets), " ".join(map(str, credits)), rounds, time])
    book.save(tmp_path / "log.xlsx")
    assert games(tmp_path / "log.xlsx") == GAMES


def test_a_ship_may_have_a_separator_in_its_name(log):
    path = log("fleets,rounds\nMark V Hauler v 2 A/B,8\n")
    assert games(path, ["Mark V Hauler", "A/B"])[0][0] == ["Mark V Hauler", "2 A/B"]


def test_what_was_not_written_down_is_unknown_and_never_zero(log):
    text = "game,credits,rounds,minutes,pizza\na,3|?,8,-,y\nb,3|?,,,y\n"
    read = read_log(log(text), ["Scout"], TITLE)
    (entry,) = read.entries
    assert entry.credits[0] == 3
    assert math.isnan(entry.credits[1])
    assert math.isnan(entry.minutes)
    assert [part.name for part in (*read.left_out, *read.unread)] == ["b", "pizza"]


def edited(old, new):
    return BY_PLAYER.replace(old, new)


REFUSED = [
    (edited("12,8", "twelve,8"), "row 2, column 'credits': found 'twelve'"),
    (edited("12,8", "12,0"), "row 2, column 'rounds': found '0'"),
    (edited(",90", ",1:30"), "row 5, column 'minutes': '1:30' could be hours and minutes"),
    (edited(",90", ",19:30:00"), "row 5, column 'minutes': '19:30:00' could be"),
    (edited(",90", ",ages"), "row 5, column 'minutes': found 'ages'"),
    (edited("9,,", "9,6,"), "row 3, column 'rounds': game 1 has '6' here and '8' further up"),
    (edited("1,7 scouts", "1,7 scoots"), "row 3, column 'fleet': .*Did you mean 'Scout'"),
    (edited("2,3 cruisers", "2,4 cruisers"), "row 6, column 'fleet': .*over the budget"),
    (edited("2,3 cruisers", "3,3 cruisers"), "row 5, column 'game': game 2 has 1 player"),
    (edited("\n2,", "\n1,").replace(",7,90", ",,"), "row 2, column 'game': game 1 has 5 players"),
    (edited("2,3 cruisers", "1,3 cruisers"), "row 6, column 'game': .* also has rows further up"),
    (edited("minutes", "minuets"), "Did you mean 'minutes'"),
    (edited("minutes", "score"), "'credits' and 'score' could each be"),
    ("game,players,credits\n1,3,4\n1,3,5\n", "row 2, column 'players': found 3, but game 1 has 2"),
    ("game,seat,credits\n1,1,4\n1,1,5\n", "row 3, column 'seat': found '1'"),
    ("fleet,credits\n7 scouts,4\n7 scouts,5\n", "row 2, column 'game': .*which game each is in"),
    ("fleets,credits\n7 scouts|7 scouts,1|2|3\n", "row 2, column 'fleets': the row has 3 players"),
    ("credits,rounds\n12/09/2007,8\n", "row 2, column 'credits': .*took for a date"),
    ("credits 1,credits 2,credits 3\n4,,5\n", "row 2, column 'credits 2': a player is left empty"),
    ("credits 1,credits 3\n4,5\n", "skip a seat"),
    ("credits,rounds\n1|2,8\n1|2|3,8\n,8\n", "row 4, .*does not say how many played"),
    ("game,rounds\n1,\n", "no game with its rounds"),
    ("game,rounds\n", "no games under its header"),
    ("name,points\nScout,1\n", "no game with its rounds.* header such as: game,seat"),
    ("ship,points\nScout,1\n", "no header row"),
    ("rounds\n" + "8\n" * 2001, "has 2,001 games"),
]


@pytest.mark.parametrize(("text", "message"), REFUSED, ids=[message for _, message in REFUSED])
def test_a_slip_is_refused_with_its_place(log, text, message):
    with pytest.raises(InputError, match=rf"log\.csv.*{message}"):
        sim.check(log(text))


def test_a_bad_rule_is_not_blamed_on_the_log(log):
    with pytest.raises(InputError, match=r"^Unknown option 'sceenery'"):
        sim.check(log(BY_PLAYER), set="sceenery=3")
