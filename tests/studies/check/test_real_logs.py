"""Logs as people and their apps write them, read without playing."""

import json
import math
import random
import re

import numpy as np
import pytest

from sim.commands.request import Given
from sim.inputs.errors import InputError
from sim.studies.check.log.timers import doubtful_times
from sim.studies.check.study import _LogRequest
from tests.inputs.files import saved, workbook

OURS = "Star Crashers"


@pytest.fixture
def read(tmp_path):
    def request(content, name="log.csv", **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return _LogRequest("check", Given(**options), file=path)

    return request


def figures(request):
    """For each game, its credits by seat, rounds and minutes."""

    def plain(figure):
        return None if math.isnan(figure) else figure

    outcomes = (game.outcome for game in request.games)
    return [
        ([*map(plain, each.seats["score"][0])], *(plain(f[0]) for f in each.games.values()))
        for each in outcomes
    ]


def told(request):
    (lines,) = request.read.values()
    return lines


TWO = [([14, 6], None, 35), ([5, 11], None, 45)]
SAME = {
    "player 1 score": "Player 1 Score,Player 2 Score,Minutes\n14,6,35\n5,11,45",
    "score p1": "Player 1,Player 2,Score (P1),Score (P2),Game length\nA,B,14,6,35\nB,A,5,11,45",
    "score A": "Score A,Score B,Minutes\n14,6,35\n5,11,45",
    "dashes": "game,scores,minutes\n1,14-6,35\n2,5 – 11,45",
    "colons and words": "scores,time\n14:6,35 min\n5 to 11 credits,45",
    "scores by name": 'scores,minutes\n"Red 14, Blue 6",35\nRed (5) / Blue (11),45',
    "hours": "scores,Duration (hours)\n14|6,35 min\n5|11,0.75",
    "a time of day": "time,scores,minutes\n19:30,14|6,35\n20:15,5|11,45",
    "one a night": "date,game,score,mins\n2 June,1,14,35\n2 June,1,6,\n9 June,1,5,45\n9 June,1,11,",
    "a date on the first row": "night,game,score,mins\nMon,1,14,35\n,,6,\nTue,1,5,45\n,,11,",
    "dates as headings": "date,game,score,mins\n2 June\n,1,14,35\n,1,6\n9 June\n,1,5,45\n,1,11",
    "games as headings": "game,score,mins\nGame 1\n,14,35\n,6\nGame 2\n,5,45\n,11",
    "dates alone": "date,name,score,mins\n2/6,A,14,35\n2/6,B,6,35\n9/6,A,5,45\n9/6,B,11,45",
    "seats start again": "game,seat,score,mins\n1,1,14,35\n1,2,6,\n1,1,5,45\n1,2,11,",
    "a row a night": "date,game,scores,mins\n2 June,1,14|6,35\n9 June,1,5|11,45",
    "no dates": "game,scores,mins\n1,14|6,35\n1,5|11,45",
    "a note among the rows": "game,score,mins\n1,14,35\npizza\n1,6\n2,5,45\n2,11",
    "totals with no name": "game,scores,mins\n1,14|6,35\n2,5|11,45\n,,80",
    "totals by another name": "game,scores,mins\n1,14|6,35\n2,5|11,45\nBoth,,80",
    "totals under dates": "date,scores,mins\n2 June,14|6,35\n9 June,5|11,45\n,,80",
    "totals of every column": "date,game,scores,mins\n2/6,1,14|6,35\n2/6,2,5|11,45\nTotal,3,,80",
    "totals of lists": "scores,mins\n14|6,35\n5|11,45\n19|17,80",
    "totals and means": "date,scores,mins\n2/6,14|6,35\n9/6,5|11,45\nTotal,,80\nAverage,,40",
    "totals of players": "game,score,mins\n1,14,35\n,6,\n2,5,45\n,11,\n,36,80",
    "totals of so many games": "game,scores,mins\n1,14|6,35\n2,5|11,45\n2 games,,80",
    "a total time": "game,scores,mins\n1,14|6,35\n2,5|11,45\nTotal time,,1h20",
    "the greatest": "game,scores,mins\n1,14|6,35\n2,5|11,45\nMax,,45",
    "a final": "game,scores,mins\n1,14|6,35\nFinal,5|11,45",
    "scores by seat": 'scores,mins\n"Player 1: 14, Player 2: 6",35\n"P2 11, P1 5",45',
    "a scoreline": "scores,mins\nRed 14 - 6 Blue,35\nRed 5-11 Blue,45",
    "the winner first": "players,scores,mins\nA & B,A 14 and B 6,35\nA & B,B 11 - 5 A,45",
    "names by seat": "player 1,player 2,scores,mins\nA,B,A 14 B 6,35\nA,B,B 11 vs A 5,45",
    "factions": "scores,mins,army\n14|6,35,Red\n5|11,45,Blue",
    "a title of the play": "title,fleets,scores,mins\nOpener,scout|scout,14|6,35\n,,5|11,45",
    "titles under Game": (
        f"Date,Game,Scores,Length\n1/6,{OURS},14-6,35\n1/6,Chess,1-0,20\n2/6,star crashers,5-11,45"
    ),
}


@pytest.mark.parametrize("text", SAME.values(), ids=SAME)
def test_each_form_gives_the_same_two_games(read, text):
    request = read(text)
    assert figures(request) == TWO
    assert len({game.name for game in request.games}) == 2


@pytest.mark.parametrize(
    ("cell", "credits"),
    [("7--2", [7, -2]), ("-2-7", [-2, 7]), ("-2 - -7", [-2, -7]), ("7-5-3", [7, 5, 3]),
     ("7,5,3", [7, 5, 3]), ("7 5 -3", [7, 5, -3]), ("7|3+4+1", [7, 8]), ("7-?", [7, None])],
)  # fmt: skip
def test_a_minus_is_told_from_a_dash(read, cell, credits):
    assert figures(read(f'scores,rounds\n"{cell}",8'))[0][0] == credits


@pytest.mark.parametrize(
    ("cell", "players"),
    [("Red, Blue", 2), ("Red & Blue", 2), ("Red vs. Blue", 2), ("Red, Blue, and Green", 3),
     ("Red\nBlue\nGreen\nGold", 4), ("Red, A.; Blue, B.", 2), ("Red (won, just), Blue", 2),
     ("2 players", 2), ("4p", 4), ("two", 2), ("Four players", 4), ("1v1", 2), ("Sandy + Andi", 2)],
)  # fmt: skip
@pytest.mark.parametrize("heading", ["Players", "Player"])
def test_players_are_counted_by_their_names(read, heading, cell, players):
    heading = "Players" if re.match(r"\d|two|Four", cell) else heading
    request = read(f'{heading},Duration\n"{cell}",30')
    assert told(request)[0] == f"1 game of {players} players."


@pytest.mark.parametrize(
    "text",
    [
        "player 1,player 2,player 3,minutes\nA,B,,30",
        "player,opponent,minutes\nA,B,30",
        "player 1,player 2,minutes\n2 Fast Ed,B,30",
        "game,player,minutes\n1,A,30\n1,B,",
        "game,name,score\n1,A,9\n,Max,9",
        "game,score\nFirst night\n1,9\n,9",
    ],
)
def test_names_in_cells_of_their_own_are_counted(read, text):
    assert told(read(text))[0] == "1 game of 2 players."


@pytest.mark.parametrize(
    ("text", "players"),
    [
        ("game,player,opponent,minutes\n1,A,B,40", 2),
        ("player,opponent 1,opponent 2,opponent 3,minutes\nA,B,C,D,40", 4),
        ("player 1,player 2,opponent 1,opponent 2,minutes\nA,B,C,D,40", 4),
    ],
)
def test_opponents_are_counted_with_the_player(read, text, players):
    first, _ = told(read(text))  # and nothing is left unread
    assert first == f"1 game of {players} players."


def test_two_against_two_is_four_players_in_teams(read):
    request = read("players,scores\n2v2,14-6", set="teams=true")
    assert figures(request)[0][0] == [7, 3, 7, 3]


@pytest.mark.parametrize(
    ("players", "scores"),
    [("A, B", "B 12, A 9"), ("A Smith, B Jones", "B 12, A 9"), ("", "Scouts 12, Fighters 9")],
)
def test_a_named_score_goes_to_its_own_fleet(read, players, scores):
    request = read(f'players,fleets,score\n"{players}",7 fighters vs 7 scouts,"{scores}"')
    assert request.games[0].lineup.named() == ["7 Fighters", "7 Scouts"]
    assert figures(request)[0][0] == [9, 12]


@pytest.mark.parametrize("text", ["players,score\n3,10/3/25", "score\n10/3/25\n14/15/2"])
def test_credits_like_a_date_are_read_where_three_surely_played(read, text):
    assert figures(read(text))[0][0] == [10, 3, 25]


@pytest.mark.parametrize("own", ["scenery,blips", "fun,balance"])
def test_settings_and_ratings_are_no_scores(read, own):
    request = read(f"game,rounds,minutes,{own}\n1,8,40,6,21\n2,9,35,6,21")
    assert [game[1:] for game in figures(request)] == [(8, 40), (9, 35)]
    assert all(name in told(request)[-1] for name in own.split(","))


def test_a_player_with_the_sum_of_two_others_credits_is_no_total(read):
    text = "game,score,notes\n1,3,slow\n,5,bold\n,8,"
    assert figures(read(text)) == [([3, 5, 8], None, None)]


def test_each_nights_totals_are_no_games(read):
    text = "date,scores,mins\n2/6,4|5,20\n2/6,6|7,22\n,,42\n9/6,5|5,30\n9/6,5|6,31\n,,61"
    assert [minutes for *_, minutes in figures(read(text))] == [20, 22, 30, 31]


def test_a_cell_may_hold_an_army_list(read):
    first, second = "- Carrier [3pts]\n- 2x Scout\nTotal: 5/7 pts", "Bomber\nScout"
    by_seat = read(saved(workbook(Log=[["Fleet 1", "Fleet 2", "Rounds"], [first, second, 8]])))
    named = by_seat.games[0].lineup.named()
    assert named == ["Carrier, 2 Scouts", "Bomber, Scout"]
    assert read(f'fleets,rounds\n"{first}\nvs\n{second}",8').games[0].lineup.named() == named
    assert read(f'game,fleet,rounds\n1,"{first}",8\n1,"{second}",').games[0].lineup.named() == named


def bgg_csv():
    fields = ("username", "name", "startposition", "color", "score", "new", "win")
    header = "play ID,game ID,game name,date,quantity,length,incomplete,nowinstats,location"
    header += "".join(f",player {seat} {field}" for seat in range(1, 9) for field in fields)
    return f"""{header}
11,5,{OURS},02/06/2024,1,35,0,0,Club,,Red,2,red,6,0,0,,Blue,1,blue,14,0,1
12,9,Chess,02/06/2024,1,1:10,0,0,Club,,Red,White,,0.5,0,0,,Blue,Black,,0.5,0,0
13,5,{OURS},03/06/2024,1,0,0,0,Club,,Red,,,5,0,0,,Blue,,,11,0,1
14,5,{OURS},04/06/2024,1,10,1,0,Club,,Red,,,1,0,0,,Blue,,,2,0,1
15,5,{OURS},05/06/2024,3,90,0,0,Club,,Red,,,30,0,0,,Blue,,,25,0,1
16,5,{OURS},06/06/2024,1,30,0,1,Club,,Red,,,3,0,0,,Blue,,,2,0,1
17,5,{OURS},07/06/2024,1,30,0,0,Club,,Red,,,3,0,0
18,5,{OURS},08/06/2024,1,50,0,0,Club,,Red,,,0,0,0,,Blue,,,0,0,1,,Green,,,0,0,0
"""


def test_a_boardgamegeek_export_gives_only_whole_plays_of_our_game(read):
    request = read(bgg_csv())
    assert figures(request) == [([14, 6], None, 35), ([5, 11], None, None), ([None] * 3, None, 50)]
    lines = told(request)
    assert lines[0] == "2 games of 2 players and 1 game of 3 players."
    assert "“length” as minutes" in lines[1]
    assert lines[2:-1] == [
        "0 credits taken as not written down: game 18 (row 9).",
        "0 minutes taken as not written down: game 13 (row 4).",
        "Left out (not finished): game 14 (row 5).",
        "Left out (a quantity other than 1): game 15 (row 6).",
        "Left out (marked as not for statistics): game 16 (row 7).",
        "Left out (only one player): game 17 (row 8).",
        "Left out (other games): row 3.",
    ]
    assert all(f"“{name}”" in lines[-1] for name in ("location", "player 2 win", "game ID"))
    assert not re.search("Red|Blue|Chess", json.dumps(request.meta("")))


def test_a_title_that_is_left_out_is_quoted_if_it_is_like_ours(read):
    request = read(f"game name,length\n{OURS},30\nStar Crasher,31\nGo,32\n{OURS} II,33")
    assert told(request)[-1] == (
        f"Left out (other games, such as “Star Crasher” and “{OURS} II”): rows 3, 4 and 5."
    )


def test_a_bg_stats_export_is_read(read):
    def play(game, minutes, *players, **more):
        scores = [{"playerRefId": 1, "seatOrder": 0, "startPlayer": False} | p for p in players]
        usual = {"ignored": False, "rounds": 0, "playDate": "2024-06-02 20:00:00"}
        return usual | {"gameRefId": game, "durationMin": minutes, "playerScores": scores} | more

    plays = [
        play(1, 35, {"score": "6"}, {"score": "10+4", "startPlayer": True}, rounds=8),
        play(2, 90, {"score": "88.5"}, {"score": "70"}),
        play(1, 0, {"score": "3", "seatOrder": 2}, {"score": 0, "seatOrder": 1, "role": "Red"}),
        play(1, 30, {"score": "1"}, {"score": "2"}, ignored=True),
        play(1, 44, {"score": ""}, {"score": None}, {}),
    ]
    games = [{"id": 1, "name": f"{OURS} (prototype)"}, {"id": 2, "name": "Chess"}]
    request = read(json.dumps({"games": games, "players": [], "plays": plays}), "plays.json")
    assert figures(request) == [([14, 6], 8, 35), ([0, 3], None, None), ([None] * 3, None, 44)]
    assert told(request)[-2:] == [
        "Left out (other games): play 2.",
        "Not read: fields “playDate”, “playerRefId”, “role”.",
    ]


def test_boardgamegeeks_own_xml_is_read(read):
    def play(title, incomplete):
        return (
            f'<play id="1" quantity="1" length="35" incomplete="{incomplete}" nowinstats="0">'
            f'<item name="{title}"/><players><player startposition="2" score="6"/>'
            '<player startposition="1" score="14"/></players></play>'
        )

    text = f"<plays>{play(OURS, 0)}{play(OURS, 1)}{play('Chess', 0)}</plays>"
    assert figures(read(text, "plays.xml")) == TWO[:1]


@pytest.mark.parametrize(
    ("name", "text"), [("a.json", "[1]"), ("a.json", '{"plays": ['), ("a.xml", "<plays><play>")]
)
def test_a_broken_export_is_refused(read, name, text):
    with pytest.raises(InputError, match="not a whole export of plays"):
        figures(read(text, name))


REFUSED = [
    ("scores,rounds\n7 -2,8", "may or may not be a minus"),
    *((f"scores\n{date}", "took for a date") for date in ("6-Dec", "Dec-06", "12-06", "12:06:00")),
    ("scores\n2024-12-06 00:00:00", "took for a date"),
    ("game,name,score\n1,A,4\n1,B,5\n1,A,6\n1,B,7", "row 4.*one game or two, since 'A' comes"),
    ("Datum,game,score\n2/6,1,4\n,1,5\n9/6,1,6\n,1,7", "row 4.*'Datum' changes here"),
    ("game,score\n1,4\n1,5\n\n1,6\n1,7", "row 5.*a break above this row"),
    ("date,score\n2/6,4\n2/6,5\n2/6,6\n2/6,7", "which game each is in"),
    ("play id,scores\n71,4|5\n72,6|7\n71,4|5", "Delete a copy"),
    ("game,scores\n1,4|5\n2,6|7\n2,6|7", "game '2' already has a row"),
    ("game,rounds,mins\n1,8,40\n2,9,30\n,17,75", "row 4.*a game or the totals"),
    *(
        (f"game,rounds,mins\n1,8,40\n2,9,30\n{row}", "row 4.*a game or the totals")
        for row in ("Longest,9,40", "Std dev,1,7", "Best,9,30", "Last 2,9,35", "Final tally,2,1")
    ),
    *(
        (f"date,rounds,mins\n3 May,8,40\n4 May,9,30\n{name},17,70", "row 4.*a game or the totals")
        for name in ("May", "May 2024", "Season")
    ),
    ("game,score 1,score 2\n1,12,9\n2,8,7\n3,9,11\nWins,2,1", "row 5.*a game or the totals"),
    ("game,mins\nTest 1,40\nTest 2,30\nBest,30", "row 4.*a game or the totals"),
    ("score 1,score 2\n5,4\n6,7\n11,11", "row 4.*their totals or one more"),
    ("minutes\n40\n30\n35\n105", "row 5.*their totals or one more"),
    ("game,player,score\n1,A,12\n1,B,9\n1,Total,21", "row 4.*'Total' could be a player"),
    ("game,player,score\n1,A,12\n1,B,9\n1,,21", "row 4.*or the total of the others"),
    ("score\n12-9\n10/3/25\n8-7", "row 3.*took for a date"),
    ('players,fleets,score\n"A, B",scout|bomber,"C 1, D 2"', "which fleet scored what"),
    ('scores\n"Player 1, Player 2"', "each player's credits once"),
    ("game,players,minutes\n1,2v2,40", "column 'players'.*teams=true"),
    ("opponent 1,opponent 2,minutes\nA,B,40", "could be two players, or the opponents"),
    ("game,title,minutes\n1,Opening night,40", "head that column 'notes'"),
    ("game,score\n1,4\n1,5\n2,6\n2,7\n,23", "row 6.*a game or the totals"),
    ("date,mins\n2/6,40\n9/6,30\n,1h10", "row 4.*a game or the totals"),
    ("game name,length\nChess,40\nGo,30", "which plays are of Star Crashers.*'Chess', 'Go'"),
    ("date,game,mins\n2/6,Chess,40\n9/6,Chess,30", "which plays are of Star Crashers"),
    (f"game name,length\n{OURS} v1,40\n{OURS} v2,30", "which plays are of"),
    (f"play id,game name,length\n1,{OURS},40\n2,Go,30\n3,,20", "row 4.*the name of the game"),
    ("play id,game id,length\n1,5,40\n2,9,30", "plays of several games"),
    ("round,scores\n1,4|5", "'round' could mean two things"),
    ("date,games,minutes\n2/6,2,80", "'games' could mean two things"),
    ("hours,minutes\n1,20", "mean the same"),
    ("Red,Blue,minutes\n14,6,35", "'Red' and 'Blue' may be their scores"),
    ("player 1,player 2,minutes\n14,6,35", "has numbers, where we expect names"),
    ("player 1 score,player 2 scroe\n14,6", "Did you mean 'credits 2'"),
    ('players,scores\n"A, B, C",4|5', "but game 1 has 2 players"),
    ("players,minutes\nA and 2 others,30", "each one's name"),
    ("players,minutes\nthe usual,30", "column 'players'.*has 1 player"),
    ("p1 score,p1 seat,p2 score,p2 seat\n4,1,5,1", "seats once"),
    ("incomplete,minutes\nnearly,30", "yes or no"),
    ("minutes\n900", "may be from a forgotten timer"),
    ("minutes\n20\n200", "20 and 200 minutes"),
]


@pytest.mark.parametrize(("text", "message"), REFUSED)
def test_what_could_be_read_two_ways_is_refused(read, text, message):
    with pytest.raises(InputError, match=message):
        figures(read(text))


@pytest.mark.parametrize(
    ("minutes", "players", "rounds", "doubtful"),
    [
        ([30, 34, 28, 700], 2, math.nan, [700]),
        ([30, 34, 28, 125], 2, 8, [125]),
        ([30, 34, 28, 1], 2, math.nan, [1]),
        ([30, 700], 0, math.nan, [700]),
        ([30, 700, 900], 2, math.nan, [700, 900]),
        ([30, 34, 28, 70], 2, math.nan, []),
        ([20, 22, 18, 75], [2, 2, 2, 4], math.nan, []),
        ([30, 34, 28, 125], 2, [8, 8, 8, 25], []),
        ([340, 400, 450, 420], 2, math.nan, []),
    ],
)
def test_a_time_is_doubtful_only_if_nothing_explains_it(minutes, players, rounds, doubtful):
    columns = np.array(np.broadcast_arrays(minutes, players, rounds), float)
    assert columns[0][doubtful_times(*columns)].tolist() == doubtful


def made_log(chance):
    """Its lines, with junk among them, and the figures of each game by the number of its row."""
    by_player, dated = chance.random() < 0.5, chance.random() < 0.5
    own = chance.sample(["notes", "location", "winner", "snacks", "table talk", "mood"], k=2)
    header = ["game", *["date"] * dated, *chance.sample(["score", "rounds", "mins", *own], k=5)]
    lines, games, junk = [header], {}, []
    if chance.random() < 0.3:
        lines.insert(0, ["Our club's log"])
        junk.append(1)
    night = number = 0
    for _ in range(chance.randint(1, 6)):
        if not night or (dated and chance.random() < 0.5):
            night, number = night + 1, 0
        number += 1
        credits = [chance.randint(-2, 20) for _ in range(chance.randint(2, 4))]
        rounds, minutes = chance.randint(6, 10), len(credits) * chance.choice([9, 12, 15, 400])
        games[len(lines) + 1] = credits, rounds, minutes
        scores = credits if by_player else [chance.choice(["|", " - "]).join(map(str, credits))]
        cells = {"game": number, "date": f"{night} June", "rounds": rounds, "mins": minutes}
        for score in scores:
            row = cells | {"score": score} | {name: chance.choice(["", "x", "7"]) for name in own}
            lines.append([row[name] for name in header])
            cells = cells if len(credits) % 2 else dict.fromkeys(cells, "")
        if chance.random() < 0.3:
            lines.append([""] * chance.choice([0, header.index(own[0])]) + ["a long break"])
            junk.append(len(lines))
    if chance.random() < 0.4:
        played = [line for line in lines if len(line) == len(header) and line is not header]
        sums = {n: sum(line[header.index(n)] or 0 for line in played) for n in ("rounds", "mins")}
        lines.append([chance.choice(["Total", ""]), *(sums.get(name, "") for name in header[1:])])
        junk.append(len(lines))
    under = [dict(zip(header, line, strict=False)) for line in lines if line is not header]
    return lines, games, junk, [name for name in own if any(row.get(name) for row in under)]


def test_every_filled_cell_is_read_or_named_or_else_the_log_is_refused(read):
    accepted = 0
    for seed in range(400):
        lines, games, junk, columns = made_log(random.Random(seed))
        request = read("\n".join(",".join(map(str, line)) for line in lines))
        try:
            got, said = figures(request), " ".join(told(request))
        except InputError:
            continue
        accepted += 1
        doubtful = re.findall(r"row (\d+)\) at (\d+) minutes", said)
        assert got == [
            (credits, rounds, None if (str(row), str(minutes)) in doubtful else minutes)
            for row, (credits, rounds, minutes) in games.items()
        ], seed
        assert all(f"“{name}”" in said.partition("Not read")[2] for name in columns), seed
        assert all(re.search(rf"\b{row} \(“|\(row {row}\)", said) for row in junk), seed
    assert accepted > 350
