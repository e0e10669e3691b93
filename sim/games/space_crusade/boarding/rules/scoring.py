"""The end of a battle: stragglers, missions left undone, and who has the highest total."""

from sim.kit.events import log

from .events import Event
from .figures import members_of
from .harm import lose_marine
from .legal import is_home
from .result import Ending
from .rulebook import NOTHING
from .state import GameState, Step, Table


def in_rulebook_points(table: Table, points: int) -> float:
    """Bots and campaigns reckon in these, so they go alike whatever unit a table counts in."""
    return points / table.rules.currency


def missions_undone(table: Table) -> int:
    """In points. A secondary that was never announced counts for nobody."""
    rules, points = table.rules, 0
    if (rules.dungeon or rules.primary != NOTHING) and not table.primary_done:
        points += rules.primary_points
    if table.secondary_known and not table.secondary_done:
        points += rules.secondary_points
    return points * rules.aliens_score_missions


def alien_shares(table: Table) -> int:
    """What the aliens' total is divided by."""
    return table.rules.players if table.rules.solo.split_alien_score else 1


def end_battle(game: GameState) -> None:
    table, result = game.table, game.result
    result.ending = _ending(table)
    if result.ending == Ending.OUT_OF_TIME and table.rules.stragglers_lost:
        _strand(game)
    whole, shares = table.alien_score + missions_undone(table), alien_shares(table)
    table.alien_score = whole // shares
    top = whole  # totals are compared undivided, so that rounding makes no tie
    for seat in range(table.rules.players):
        top = max(top, shares * table.squads[seat].score)
    for seat in range(table.rules.players):
        squad, own = table.squads[seat], result.seats[seat]
        own.score, own.won = own.score + squad.score, shares * squad.score == top
        own.commanders_lost += table.figures[squad.commander].life == 0
        own.survived += _has_survivor(table, seat)
    result.alien_score += table.alien_score
    result.aliens_won = whole == top
    result.rounds, result.battles = result.rounds + table.round_number, result.battles + 1
    result.primary += table.primary_done
    result.secondary += table.secondary_done
    table.step = Step.OVER
    log(game, Event.END)


def _ending(table: Table) -> Ending:
    if table.rules.dungeon and table.primary_done:
        return Ending.QUEST
    if table.rules.dungeon and table.marines.count:
        return Ending.CAPPED
    for place in range(table.marines.count):
        marine = table.figures[table.marines.members[place]]
        if not is_home(table, marine, marine.square):
            return Ending.OUT_OF_TIME
    for seat in range(table.rules.players):
        if _has_survivor(table, seat):
            return Ending.WITHDRAWN
    return Ending.WIPED_OUT


def _has_survivor(table: Table, seat: int) -> bool:
    for who in members_of(table.squads[seat]):
        if table.figures[who].life:
            return True
    return False


def _strand(game: GameState) -> None:
    table = game.table
    for place in range(table.marines.count - 1, -1, -1):
        who = table.marines.members[place]
        marine = table.figures[who]
        if not is_home(table, marine, marine.square):
            game.result.seats[marine.seat].stranded += marine.points
            lose_marine(game, who)
            log(game, Event.STRANDED, who)
