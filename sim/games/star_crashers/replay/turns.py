"""Wording for the start of the game, of each turn, and for the end."""

from collections.abc import Sequence

from sim.page.wording import counted, listed

from .beats import Beat
from .board import Board
from .phrases import spot

ENDINGS = {
    "cleared": "every blip is dealt with",
    "capped": "the round cap cuts it off",
    "no-ships": "the players have no ships left",
    "no-pirates": "every blip is revealed and no pirate is left",
    "enough-credits": "a side has the credits to win",
    "last-round": "the last round is over",
}


def set_up(beat: Beat) -> str:
    board, options = beat.board, beat.board.options
    scenario = f" Scenario: {options['scenario']}." if options["scenario"] != "none" else ""
    return (
        f"Set-up: a table of {options['table_length']:g}″ by {options['table_width']:g}″, with "
        f"{counted(len(board.blips), 'blip')} and {counted(len(board.obstacles) - 1, 'piece')} of "
        f"scenery. A stick is {options['stick']:g}″.{scenario}"
    )


def line_up(board: Board, seat: int) -> str:
    ships = [piece for piece in board.pieces.values() if piece.seat == seat]
    if not ships:
        return f"Seat {seat + 1} starts with no ships."
    return f"Seat {seat + 1} starts at {spot(ships[0].at)} with {listed(s.name for s in ships)}."


def turn(beat: Beat) -> str:
    allowances = beat.event.get("allowances", ())
    odd = (f"{beat.board.pieces[ship].name} has {counted(n, 'action')}" for ship, n in allowances)
    return f"Seat {beat.event['seat'] + 1}'s turn" + (f" ({listed(odd)})" if allowances else "")


def enemy_turn(beat: Beat) -> str:
    """A quiet one is left out."""
    return "" if beat.following["event"] in ("turn", "end") else "Enemy turn"


def end(beat: Beat) -> str:
    event = beat.event
    scores = listed(f"{score} for seat {seat}" for seat, score in enumerate(event["scores"], 1))
    return (
        f"The game ends in round {event['round']}: {ENDINGS[event['ending']]}. "
        f"The final scores are {scores}. {_winners(beat)}."
    )


def _winners(beat: Beat) -> str:
    teams, scores = beat.board.teams, beat.event["scores"]
    pooled = [sum(s for t, s in zip(teams, scores, strict=True) if t == team) for team in teams]
    level = [seat for seat, total in enumerate(pooled) if total == max(pooled)]
    ties = [
        sum(n for t, n in zip(teams, beat.event["ties"], strict=True) if t == team)
        for team in teams
    ]
    best = [seat for seat in level if ties[seat] == max(ties[each] for each in level)]
    return _win(best, teams, max(pooled)) + (" on the tie-break" if best != level else "")


def _win(best: Sequence[int], teams: Sequence[int], credits: int) -> str:
    seats = listed(str(seat + 1) for seat in best)
    if len(best) == 1:
        return f"Seat {seats} wins"
    if len({teams[seat] for seat in best}) == 1:
        return f"Seats {seats} win as a team, with {credits}"
    return f"Seats {seats} share the win"
