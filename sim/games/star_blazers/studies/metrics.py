"""The figures by which a game of Star Blazers is described."""

from sim.experiment.metrics import (
    CAPPED_GAMES,
    MINUTES,
    ROUNDS,
    Metric,
    ended,
    first_side_wins,
    per_game,
    share_metric,
)


def _count(name: str, unit: str, meaning: str, noun: str = "") -> Metric:
    return Metric(name, f"{unit} a game", meaning, per_game(name), noun=noun)


def _ending(word: str, meaning: str, noun: str) -> Metric:
    return share_metric(word.replace("-", "_"), meaning, ended(word), noun)


STAR_FORCE_WINS = first_side_wins("star_force_wins", "the Star Force")
METRICS = (
    STAR_FORCE_WINS,
    ROUNDS,
    MINUTES,
    _ending(
        "destroyed", "Games in which the Argo is destroyed", "games in which the Argo is destroyed"
    ),
    _ending(
        "out-of-time", "Games that the Gamilons win by the clock", "games in which time runs out"
    ),
    _count("parsecs", "parsecs", "How far the Argo gets", "the distance travelled"),
    _count("attacks", "attacks", "Attacks that the Gamilons make"),
    _count(
        "planet_attacks", "attacks", "Those of them that are made on a planet", "attacks on planets"
    ),
    _count("losses", "encounters", "Encounters that the Star Force loses", "lost encounters"),
    _count("repairs", "levels", "Damage that is repaired"),
    CAPPED_GAMES,
)
