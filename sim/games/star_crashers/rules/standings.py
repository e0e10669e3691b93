"""Standings: who leads as the game goes on. No rule depends on them: they are for the studies."""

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


def sole_leader(table: Table) -> int:
    leader, most = NOBODY, -1
    for team in range(2 if table.rules.teams else table.rules.players):
        credits = table.players[team].credits
        if table.rules.teams:
            credits += table.players[team + 2].credits
        if credits >= most:
            leader, most = team if credits > most else NOBODY, credits
    return leader
