"""From the engine's results to the columns of `plays`. The manual describes them."""

import numpy as np
from numpy.typing import NDArray

from sim.kit.contract import Outcomes

from ..kinds import word
from ..options.all_modes import Options
from .rules.result import Ending

GAME_COUNTS = (
    *("blips_dealt", "points_dealt", "alien_score", "primary", "secondary", "battles"),
    *("boards_scanned", "reinforcements", "wakings", "lurk_rolls", "lurks", "overwatch_shots"),
)
SEAT_COUNTS = ("actions", "kills", "losses", "stranded", "hits", "commanders_lost", "survived")
CAMPAIGN_COUNTS = (
    "alien_battles_won",
    "alien_rank",
    "marks",
    "first_winner",
    "defences",
    "repeats",
)
CAREER_COUNTS = ("battles_won", "rank", "promotions", "awards", "resets", "bought")


def outcomes_of(results: NDArray[np.void], options: Options) -> Outcomes:
    seats = results["seats"][:, : options.players]
    shares = seats["won"] / (seats["won"].sum(axis=1) + results["aliens_won"])[:, None]
    actions = seats["actions"].sum(axis=1) + results["alien_actions"]
    of_game = GAME_COUNTS + CAMPAIGN_COUNTS if options.campaign else GAME_COUNTS
    of_seat = SEAT_COUNTS + CAREER_COUNTS if options.campaign else SEAT_COUNTS
    by_game = {
        "rounds": results["rounds"],
        "minutes": actions * options.seconds_per_action / 60,
        "ending": results["ending"],
        "wins": shares.sum(axis=1),
        **{name: results[name] for name in of_game},
    }
    by_seat = {
        "score": seats["score"],
        "win_share": shares,
        **{name: seats[name] for name in of_seat},
    }
    by_kind = {name: results["kinds"][name] for name in ("met", "killed", "hits")}
    return Outcomes(by_game, by_seat, [word(e).replace(" ", "-") for e in Ending], by_kind)
