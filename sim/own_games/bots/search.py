"""Search: playing each move out in imagined games, to choose one or to teach a network."""

from typing import Any

from sim.engine.streams import Stream, below, between, next_word, scramble
from sim.kit.bots.lessons import OPTION, SITUATION, Lessons, add_row, has_room
from sim.kit.bots.network import MOST_OPTIONS, OUTPUT, knows
from sim.kit.bots.policies import Policy
from sim.own_games import referee
from sim.own_games.bots.cues import note_option, note_situation
from sim.own_games.bots.mind import MOST_MOVES, Notes, Style
from sim.own_games.bots.quick import guess, quick_choice
from sim.own_games.referee import BY_SCORE
from sim.own_games.worlds import GUESSED, IMAGINED, REAL, copy_world

A_WIN, A_ROUT = 12.0, 4.0
"""In a lesson. Networks are fitted best to gains of about 1."""
CLOSE, WHEN_CLEAR = 0.25, 0.2
"""A best move that leads by more than the first makes so many of the usual lessons."""
STRAYING = 0.6
"""A pupil that saw only its own games would know nothing of what lies just beyond them."""


def search(game: Any, style: Style, rng: Stream, notes: Notes) -> int:
    """By successive halving: the worse half of the moves drops out after each stage."""
    left, seat = min(referee.move_count(game, REAL), MOST_MOVES), referee.seat_to_move(game, REAL)
    stages = 1
    for place in range(left):
        other = below(rng, place + 1)  # so that no move wins ties by its place
        notes.contenders[place] = notes.contenders[other]
        notes.contenders[other], notes.totals[place] = place, 0.0
        stages += place == 1 << stages
    while left > 1:
        for _ in range(max(1, style.rollouts // (stages * left))):
            first, second = next_word(rng), next_word(rng)
            for rank in range(left):
                place = notes.contenders[rank]
                _play_out(
                    game, place, first, second, style.quick_policy, style.quick_policy, style, notes
                )
                notes.totals[place] += referee.standing(game, IMAGINED, BY_SCORE, seat)
        _sort_contenders(left, notes)
        left = (left + 1) // 2
    return notes.contenders[0]


def _sort_contenders(count: int, notes: Notes) -> None:
    for end in range(1, count):
        place, rank = notes.contenders[end], end
        while rank > 0 and notes.totals[notes.contenders[rank - 1]] < notes.totals[place]:
            notes.contenders[rank] = notes.contenders[rank - 1]
            rank -= 1
        notes.contenders[rank] = place


def _play_out(
    game: Any,
    place: int,
    first: int,
    second: int,
    own: int,
    rivals: int,
    style: Style,
    notes: Notes,
) -> int:
    """Moves that are given the same seeds meet the same secrets and dice. It counts the moves.

    `own` and `rivals` are the policies that play on.
    """
    seat = referee.seat_to_move(game, REAL)
    copy_world(game, IMAGINED, REAL)
    referee.forget(game, IMAGINED, seat, first, second)
    rng = notes.rng
    rng.a, rng.b, rng.c, rng.d = second | 1, first, scramble(first + 1), scramble(second + 1)
    referee.make(game, IMAGINED, place)
    made = 1
    while made < style.horizon and referee.move_count(game, IMAGINED) > 0:
        policy = own if referee.seat_to_move(game, IMAGINED) == seat else rivals
        referee.make(game, IMAGINED, quick_choice(game, IMAGINED, policy, style, rng, notes))
        made += 1
    return made


def teach(game: Any, style: Style, rng: Stream, notes: Notes, lessons: Lessons) -> int:
    """The pupil's move. Now and then it makes a lesson of it, and then often tries another."""
    choice, moves = (
        quick_choice(game, REAL, Policy.EXPERT + 0, style, rng, notes),
        referee.move_count(game, REAL),
    )
    share = style.lesson_share
    if knows(style.network, OUTPUT) and not _is_close(choice, min(moves, MOST_MOVES), notes):
        share *= WHEN_CLEAR
    if moves < 2 or between(rng, 0.0, 1.0) >= share or not has_room(lessons):
        return choice
    _write_lesson(game, moves, style, rng, notes, lessons)
    return below(rng, moves) if between(rng, 0.0, 1.0) < STRAYING else choice


def _gain(game: Any, seat: int) -> float:
    """Where the winner is in no doubt, a bot that cared only for wins would learn to dawdle."""
    total = spread = 0.0
    for other in range(referee.seats(game, IMAGINED)):
        total += referee.score(game, IMAGINED, other)
        spread += abs(referee.score(game, IMAGINED, other))
    lead = referee.score(game, IMAGINED, seat) - total / referee.seats(game, IMAGINED)
    return float(A_WIN * referee.win_share(game, IMAGINED, seat) + A_ROUT * lead / (spread + 1))


def _is_close(choice: int, moves: int, notes: Notes) -> bool:
    for place in range(moves):
        if place != choice and notes.ratings[place] > notes.ratings[choice] - CLOSE:
            return True
    return False


def _write_lesson(
    game: Any, moves: int, style: Style, rng: Stream, notes: Notes, lessons: Lessons
) -> None:
    """How each move fares when the pupil plays on: half the time against itself."""
    seat, pupil = referee.seat_to_move(game, REAL), Policy.EXPERT + 0
    count, start = min(moves, MOST_OPTIONS), below(rng, moves)
    for option in range(count):
        notes.totals[option] = notes.again[option] = 0.0
    for rollout in range(style.rollouts):
        first, second = next_word(rng), next_word(rng)
        rivals = style.rival_policy if rollout % 4 < 2 else pupil
        for option in range(count):
            place = (start + option) % moves
            lessons.imagined += _play_out(game, place, first, second, pupil, rivals, style, notes)
            gain = 2 * _gain(game, seat) / style.rollouts
            notes.totals[option] += gain * (rollout % 2)
            notes.again[option] += gain * (1 - rollout % 2)
    guess(game, GUESSED, REAL, rng)
    note_situation(game, notes)
    add_row(lessons, SITUATION, notes.cues, 0.0, 0.0)
    for option in range(count):
        note_option(game, (start + option) % moves, notes)
        add_row(lessons, OPTION, notes.cues, notes.totals[option], notes.again[option])
