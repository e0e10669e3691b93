"""The figures that describe a game of Star Crashers."""

from sim.experiment import metrics as common
from sim.experiment.metrics import Metric, per_game, per_player, share_metric

CREDITS, MARGIN = common.score_metrics("credit")
HITS = Metric(
    "hits", "hits a player", "Hits that a player's ships take", per_player("hits"), column="hits"
)
CRIPPLED = Metric(
    "crippled",
    "ships a player",
    "Times that a player's ships are crippled",
    per_player("crippled"),
    noun="crippled ships",
    column="crippled",
)
LEAD_CHANGES = Metric(
    "lead_changes",
    "changes a game",
    "Times that a round ends with a new sole leader, the first leader apart",
    per_game("lead_changes"),
)
COMEBACKS = share_metric(
    "comebacks",
    "Games won from behind at the end of the round in which half of the blips were face up",
    per_game("comeback"),
)

METRICS = (
    *(common.ROUNDS, common.ACTIONS, common.MINUTES, CREDITS, HITS, CRIPPLED, MARGIN),
    *(common.TIES, LEAD_CHANGES, COMEBACKS, common.FIRST_SEAT_EDGE, common.CAPPED_GAMES),
)
