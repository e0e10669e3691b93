"""The figures that describe a game of Star Crashers."""

from sim.studies.metrics import COMMON_METRICS, Metric, per_player

HITS = Metric("hits", "hits a player", "Hits that a player's ships take", per_player("hits"))
CRIPPLED = Metric(
    "crippled", "ships a player", "Times that a player's ships are crippled", per_player("crippled")
)

METRICS = (*COMMON_METRICS, HITS, CRIPPLED)
