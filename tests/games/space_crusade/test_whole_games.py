"""What must hold at every decision of a whole game, whoever plays."""

import pytest

from sim.games.space_crusade.boarding.driver import choose
from sim.games.space_crusade.boarding.rules.chart import NOWHERE, ROW, corner
from sim.games.space_crusade.boarding.rules.sight import in_view
from sim.games.space_crusade.boarding.rules.state import ALIENS, NOBODY, Step
from sim.games.space_crusade.boarding.rules.turn import apply
from tests.games.space_crusade.position import OPEN, Battle

MODES = {
    "cards": {"false_alarms": True, "found_items": True, "alien_rank": 3, "rank": 4, "badges": 4},
    "dice": {"blip_source": "dice", "players": 2, "doors_stay_open": False, "overwatch": True},
    "dungeon": {"dungeon": True, "time_pressure": True, "dungeon_tiles": 8, "round_cap": 15},
    "open battle": {**OPEN, "dummies": True, "equipment_blips": True},
}


def squares_of(figure):
    return [corner(figure.square, part) for part in range(figure.width**2)]


def check_grid(table):
    rosters = table.marines, table.aliens, table.blips
    listed = [who for roster in rosters for who in roster.members[: roster.count]]
    assert sorted(listed) == [who for who, f in enumerate(table.figures) if f.square != NOWHERE]
    filled = sorted((n, who) for who in listed for n in squares_of(table.figures[who]))
    assert filled == [(n, who) for n, who in enumerate(table.occupant) if who != NOBODY]
    rows = {True: [0] * len(table.alien_rows), False: [0] * len(table.alien_rows)}
    for number, who in filled:
        figure = table.figures[who]
        assert figure.is_blip or figure.life > 0
        assert table.chart.area_of[number] >= 0
        rows[figure.seat == ALIENS][number // ROW] |= 1 << number % ROW
    assert (rows[True], rows[False]) == (table.alien_rows, table.marine_rows)


def check_nothing_visible_is_hidden(battle):
    table, chart = battle.table, battle.table.chart
    hidden = [blip.square for blip in battle.figures(table.blips)]
    for card in table.cards[: table.card_count]:
        if card.face_down:
            hidden += chart.squares[
                chart.first_square[card.area] : chart.first_square[card.area + 1]
            ]
    eyes = [n for f in battle.figures(table.marines) if f.aboard for n in squares_of(f)]
    assert not any(in_view(table, eye, number) for eye in eyes for number in hidden)


def check_scores(battle, events):
    """From the journal alone."""
    scores, aliens, undone = [0] * battle.setup.seats, 0, {"primary": 30}
    for event in events:
        target, kind = event.get("target"), event["event"]
        if event.get("event_card") == "mothership_communication":
            undone.setdefault("secondary", 15)
        elif kind == "mission":
            scores[event["seat"]] += undone[event["mission"]]
            undone[event["mission"]] = 0
        elif kind in ("kill", "stranded", "lure") and target["life"] == 0:
            if target["seat"] is not None:
                scores[target["seat"]] -= target["points"]
                aliens += target["points"]
            elif event["seat"] is not None:
                scores[event["seat"]] += target["points"]
    aliens += sum(undone.values())
    seats, top = battle.result.seats[: len(scores)], max(aliens, *scores)
    assert [(seat.score, seat.won) for seat in seats] == [(n, n == top) for n in scores]
    assert (battle.result.alien_score, battle.result.aliens_won) == (aliens, aliens == top)


def play_checked(deal, bot, settings):
    battle = Battle(deal, **settings).watched()
    match, table = battle.match, battle.table
    for mind in match.minds:
        mind.style = battle.setup.style(battle.setup.bot(bot))
    while table.step != Step.OVER:
        apply(battle.game, choose(match, table.seat))
        if table.step != Step.FIGURE:
            check_grid(table)
            check_nothing_visible_is_hidden(battle)
    check_scores(battle, battle.journal.events)
    return battle


@pytest.mark.parametrize("bot", ["random", "greedy", "tactician"])
@pytest.mark.parametrize("mode", MODES)
def test_the_grid_sight_and_scores_stay_right(mode, bot):
    assert play_checked(1, bot, MODES[mode]).result.rounds > 1
