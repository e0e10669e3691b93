"""The bots that look no further than one move: a strategy, a rating, a network, and `random`."""

from typing import Any

from sim.engine.kernels import rare_kernel
from sim.engine.streams import Stream, below, next_word
from sim.kit.bots.network import OUTPUT, in_situation, knows, score_of
from sim.kit.bots.policies import Policy
from sim.own_games import referee
from sim.own_games.bots.cues import note_option, note_situation
from sim.own_games.bots.mind import MOST_MOVES, Notes, Style
from sim.own_games.referee import ANY_MOVE, BY_SCORE
from sim.own_games.worlds import GUESSED, TRIED, copy_world

SAMPLES = 4
"""The times that a rating tries each move, where luck or a secret has a part."""


def quick_choice(
    game: Any, world: int, policy: int, style: Style, rng: Stream, notes: Notes
) -> int:
    count = referee.move_count(game, world)
    if count == 1:
        return 0
    if policy == Policy.EXPERT and not knows(style.network, OUTPUT):
        policy = style.quick_policy
    if policy == Policy.RANDOM:
        return below(rng, count)
    return _considered(game, world, count, policy, style, rng, notes)


@rare_kernel
def _considered(
    game: Any, world: int, count: int, policy: int, style: Style, rng: Stream, notes: Notes
) -> int:
    """Apart, so that a random move, of which rollouts make millions, does not pay to enter it."""
    if policy == Policy.STRATEGY:
        guess(game, GUESSED, world, rng)
        place: int = referee.advice(game, GUESSED, style.own)
        return below(rng, count) if place == ANY_MOVE else place
    count = min(count, MOST_MOVES)
    if policy == Policy.EXPERT:
        _rate_by_network(game, world, count, style, rng, notes)
    else:
        _rate(game, world, count, style.own if policy == Policy.RATING else BY_SCORE, rng, notes)
    return _best(count, rng, notes)


def guess(game: Any, target: int, source: int, rng: Stream) -> None:
    """A copy that holds only what the seat which is to move knows. Bots see nothing else."""
    copy_world(game, target, source)
    referee.forget(game, target, referee.seat_to_move(game, source), next_word(rng), next_word(rng))


def _rate(game: Any, world: int, count: int, rating: int, rng: Stream, notes: Notes) -> None:
    seat, is_unsure = referee.seat_to_move(game, world), referee.has_secrets(game, world)
    for sample in range(SAMPLES):
        guess(game, GUESSED, world, rng)
        for place in range(count):
            copy_world(game, TRIED, GUESSED)
            is_unsure |= referee.try_out(game, TRIED, place)
            if rating == BY_SCORE:
                is_unsure |= referee.finish_turn(game, TRIED)
            before = notes.ratings[place] if sample else 0.0
            notes.ratings[place] = before + referee.standing(game, TRIED, rating, seat)
        if not is_unsure:
            return


def _rate_by_network(
    game: Any, world: int, count: int, style: Style, rng: Stream, notes: Notes
) -> None:
    guess(game, GUESSED, world, rng)
    note_situation(game, notes)
    situation = in_situation(style.network, notes.cues)
    for place in range(count):
        note_option(game, place, notes)
        notes.ratings[place] = score_of(style.network, situation, notes.cues)


def _best(count: int, rng: Stream, notes: Notes) -> int:
    """Each of those that tie is as likely."""
    best, tied = 0, 1
    for place in range(1, count):
        if notes.ratings[place] > notes.ratings[best]:
            best, tied = place, 1
        elif notes.ratings[place] == notes.ratings[best]:
            tied += 1
            best = place if below(rng, tied) == 0 else best
    return best
