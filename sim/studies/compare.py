"""Which of these fleets is best?"""

from collections.abc import Sequence
from itertools import combinations

import pandas as pd

from sim.core.contract import Outcomes
from sim.core.fleets import Fleet, cost
from sim.runner.designs import Batch
from sim.stats.tally import Tally
from sim.stats.verdicts import Verdicts
from sim.studies.bench import WIN_SHARE_THAT_MATTERS, Bench, Tables
from sim.studies.seats import seat_totals, seats_table

FLEET = Verdicts(under="weak", within="even", over="strong")
GAP = Verdicts(under="behind", within="level", over="ahead")
_GAP_COLUMNS = [
    *("fleet", "rival", "difference", "difference_low", "difference_high"),
    *("verdict", "corrected_from", "corrected_to"),
]


def compare_fleets(bench: Bench, fleets: Sequence[Fleet], plays: int, label: str = "") -> Tables:
    """Without a label, the plays are those that `simulate` gives for the same input."""
    design = bench.named_fleets(fleets, label)
    tally = bench.runner.run(
        label or "compare", design, design.whole_cycles(plays), [bench.setup], tally_players
    )
    bots = [player.bot.name for player in design.players]
    names = _told_apart([fleet.name for fleet in fleets], bots)
    standings = (
        {"fleet": name, "bot": bot, "points": float(cost(fleet.counts, bench.setup.units))}
        | _standing(tally, player, len(fleets), bench.setup.seats)
        for player, (fleet, name, bot) in enumerate(zip(fleets, names, bots, strict=True))
    )
    return {
        "fleets": pd.DataFrame(standings),
        "gaps": _gaps_table(tally, names),
        "seats": seats_table(tally, bench.setup.seats),
    }


def tally_players(batch: Batch, played: Sequence[Outcomes]) -> Tally:
    (outcomes,) = played
    totals = seat_totals(batch, outcomes)
    for player in range(len(batch.schedule.bots)):
        seated = batch.players == player
        totals["seated", player] = batch.by_deal(seated.sum(axis=1))
        for column in ("win_share", "score"):
            totals[column, player] = batch.by_deal((outcomes.seats[column] * seated).sum(axis=1))
    return Tally.of(totals, batch.lineup, batch.lineups)


def _standing(tally: Tally, player: int, players: int, seats: int) -> dict[str, object]:
    share = tally.share(("win_share", player), ("seated", player))
    return {
        **share.columns("win_share"),
        **tally.mean(("score", player), ("seated", player)).columns("credits"),
        **FLEET.columns(share, 1 / seats, WIN_SHARE_THAT_MATTERS, players),
    }


def _gaps_table(tally: Tally, names: Sequence[str]) -> pd.DataFrame:
    pairs = list(combinations(range(len(names)), 2))
    rows = []
    for pair in pairs:
        gap = tally.difference(*((("win_share", player), ("seated", player)) for player in pair))
        rows.append(
            {"fleet": names[pair[0]], "rival": names[pair[1]], **gap.columns("difference")}
            | GAP.columns(gap, 0, WIN_SHARE_THAT_MATTERS, len(pairs))
        )
    return pd.DataFrame(rows, columns=_GAP_COLUMNS)


def _told_apart(typed: Sequence[str], bots: Sequence[str]) -> list[str]:
    """The names as typed, but a repeated one gains its bot, or failing that a number."""
    names: list[str] = []
    for name, bot in zip(typed, bots, strict=True):
        its_bots = {each for other, each in zip(typed, bots, strict=True) if other == name}
        stem = distinct = f"{name} ({bot})" if len(its_bots) > 1 else name
        repeat = 1
        while distinct in names:
            repeat += 1
            distinct = f"{stem} #{repeat}"
        names.append(distinct)
    return names
