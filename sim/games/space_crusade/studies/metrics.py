"""The figures by which a game of Space Crusade is described. Every mode has them all."""

from sim.experiment.metrics import (
    ACTIONS,
    CAPPED_GAMES,
    MINUTES,
    ROUNDS,
    Metric,
    per_game,
    per_player,
    share_metric,
)
from sim.kit.contract import Setup

WINS = share_metric(
    "wins",
    "Games won by any squad, not the aliens; or by a skirmish's first side. Ties are shared",
    per_game("wins"),
)
SURVIVAL = share_metric(
    "survival",
    "A squad's battles from which it brings a marine back alive; or a force's, in a skirmish",
    lambda outcomes: outcomes.seats["survived"].mean(axis=1) / outcomes.games["battles"],
)
SCORE = Metric("score", "points a squad", "Kills and missions, less losses", per_player("score"))
KILLS = Metric(
    "kills", "points a squad", "The points scored for enemies killed", per_player("kills")
)
LOSSES = Metric(
    "losses", "points a squad", "The points lost for its own dead", per_player("losses")
)
HITS = Metric("hits", "lives a squad", "Lives lost", per_player("hits"), noun="lives lost")
ALIEN_SCORE = Metric(
    "alien_score",
    "points a game",
    "Marines lost, and missions left undone",
    per_game("alien_score"),
    noun="the aliens' score",
)
PRIMARY = share_metric(
    "primary",
    "Battles in which the primary mission is done",
    lambda outcomes: outcomes.games["primary"] / outcomes.games["battles"],
    "missions done",
)
BLIPS_DEALT = Metric(
    "blips_dealt",
    "blips a game",
    "The starting blips of the whole ship, scanned or not",
    per_game("blips_dealt"),
)
BATTLES = Metric("battles", "battles", "1, except in a campaign", per_game("battles"))

METRICS = (
    *(WINS, SURVIVAL, PRIMARY, SCORE, KILLS, LOSSES, HITS, ALIEN_SCORE),
    *(BLIPS_DEALT, BATTLES, ROUNDS, ACTIONS, MINUTES, CAPPED_GAMES),
)


def leading(setup: Setup) -> tuple[Metric, ...]:
    """Kills are points, so a harder ship costs the marines lives and missions, but few wins."""
    return (SURVIVAL, PRIMARY) if setup.opponent else ()
