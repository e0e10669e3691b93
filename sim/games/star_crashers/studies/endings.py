"""How do games end? A short one may be a rout, which its length alone would hide."""

from collections.abc import Sequence

import pandas as pd

from sim.experiment.metrics import ended, share_metric
from sim.experiment.results import Results
from sim.kit.plays import CAPPED
from sim.page.wording import Row, percent

USUAL = "cleared"
MEANINGS = {
    USUAL: "with every blip dealt with",
    "no-pirates": "with every blip revealed and no pirate left",
    "no-ships": "with no player's ship left on the table",
    "enough-credits": "when a side has the credits to win",
    "last-round": "with the last round to be played",
    CAPPED: "at the round cap",
}
ENDINGS = {w: share_metric(w, how, ended(w)) for w, how in MEANINGS.items()}


def endings_table(results: Results, condition: int) -> pd.DataFrame:
    """The endings that occurred under that condition, the commonest first."""
    shares = [(ending, results.mean(condition, ending)) for ending in ENDINGS.values()]
    return pd.DataFrame(
        {"ending": ending.name, "meaning": ending.meaning, **share.columns("share")}
        for ending, share in sorted(shares, key=lambda pair: -pair[1].value)
        if share.value
    )


def how_games_end(endings: Sequence[Row], games: str) -> str:
    """Nothing if they end as the basic game does. Capped games have a finding of their own."""
    if {row["ending"] for row in endings} <= {USUAL, CAPPED}:
        return ""
    ways = (f"{row.quoted('share', percent)} end {row['meaning']}" for row in endings)
    return f"Of {games}, {'; '.join(ways)}."
