"""Standings: who leads as the game goes on, and who wins a tie."""

from ..options import TieBreak
from .pieces import NOBODY
from .state import Ending, GameState, Table


def note_standings(game: GameState) -> None:
    """At the end of each round, and of the game. In mid-round some have had a turn more."""
    table, result = game.table, game.result
    leader = sole_leader(table)
    if leader != NOBODY:
        result.lead_changes += result.leader != NOBODY and result.leader != leader
        result.leader = leader
    half_seen = 2 * table.hidden_count <= table.rules.blip_count
    if not result.past_half_time and (half_seen or table.now.ending != Ending.PLAYING):
        result.past_half_time = True
        for seat in range(table.rules.players):
            result.seats[seat].half_time = table.players[seat].credits


def team_credits(table: Table, team: int) -> int:
    return table.players[team].credits + (
        table.players[team + 2].credits if table.rules.teams else 0
    )


def team_count(table: Table) -> int:
    return 2 if table.rules.teams else table.rules.players


def most_credits(table: Table) -> int:
    most = 0
    for team in range(team_count(table)):
        most = max(most, team_credits(table, team))
    return most


def sole_leader(table: Table) -> int:
    leader, most = NOBODY, -1
    for team in range(team_count(table)):
        credits = team_credits(table, team)
        if credits >= most:
            leader, most = team if credits > most else NOBODY, credits
    return leader


def tie_break(game: GameState, seat: int) -> int:
    rule, result = game.table.rules.tie_break, game.result.seats[seat]
    if rule == TieBreak.FEWEST_HITS:
        return -result.hits
    return seat * (rule == TieBreak.LATER_SEAT) + result.flips * (rule == TieBreak.MOST_FLIPS)
