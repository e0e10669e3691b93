"""Does the rulebook's count of blips, points × players, give every table the same game?"""

import math
from contextlib import suppress
from fractions import Fraction

import pandas as pd

from sim.experiment.context import StudyContext, Tables, rule_value
from sim.experiment.experiment import Experiment
from sim.experiment.metrics import CREDITS, ROUNDS
from sim.inputs.errors import InputError
from sim.kit.contract import Setup
from sim.kit.currency import is_own
from sim.stats.verdicts import Verdicts

SCALING = Verdicts(under="lower", within="the same", over="higher")
SAME_WITHIN = 0.10
PLAYERS = (2, 3, 4)
MULTIPLES = [Fraction(thirds, 3) for thirds in (2, 3, 4)]
JUDGED = (ROUNDS, CREDITS)
"""What a player gets from the game. Minutes must grow with the players who take turns."""


def scaling_games(setup: Setup) -> float:
    """The most that is played, in `plays`. Each table has the same deals, in all its seatings."""
    return len(MULTIPLES) * sum(map(math.factorial, PLAYERS)) / math.factorial(setup.seats)


def scaling_tables(context: StudyContext, plays: int) -> Tables:
    """Empty if the rules fix the number of players, as teams and handicaps do."""
    by_rulebook = {
        players: setup
        for players in sorted(PLAYERS, key=lambda players: players != context.setup.seats)
        if (setup := _by_rulebook(context.setup, players))
    }
    if len(by_rulebook) < 2:
        return {}
    counts = {
        players: int(rule_value(setup, "blip_count")) for players, setup in by_rulebook.items()
    }
    tried = [*counts.items()]
    tried += [
        (p, max(1, round(count * times))) for p, count in counts.items() for times in MULTIPLES
    ]
    setups = {each: setup for each in tried if (setup := _allowed(context.setup, *each))}
    conditions = {
        (players, count): context.under(setup).condition(f"{players} players, {count} blips")
        for (players, count), setup in setups.items()
    }
    results = Experiment(conditions, context.metrics).run(context, plays)
    games = pd.DataFrame(
        {"players": players, "blip_count": count, "by_rulebook": count == counts[players]}
        | results.columns((players, count), context.metrics)
        for players, count in setups
    )
    others = list(counts.items())[1:]
    scaling = pd.DataFrame(
        {
            "players": players,
            "blip_count": count,
            "against": next(iter(counts)),
            "metric": metric.name,
        }
        | (size := results.size(results.against_baseline((players, count)), metric)).columns("size")
        | SCALING.columns(size, 0, SAME_WITHIN, len(others) * len(JUDGED))
        for players, count in others
        for metric in JUDGED
    )
    ordered = games.sort_values(["players", "blip_count"], ignore_index=True)
    return {"counts_by_players": ordered, "scaling": scaling}


def _by_rulebook(setup: Setup, players: int) -> Setup | None:
    """Whoever sets the blips in a currency of their own means the rule in the rulebook's points."""
    unset: dict[str, object] = {"players": players, "blip_count": None}
    if is_own(setup.currency) and "blip_count" in setup.settings:
        unset["points"] = ",".join(
            str(round(b / setup.currency)) for b in dict.fromkeys(setup.budgets)
        )
    with suppress(InputError):
        return _allowed(setup, players, rule_value(setup.changed(unset), "blip_count"))
    return None


def _allowed(setup: Setup, players: int, blip_count: int) -> Setup | None:
    with suppress(InputError):
        return setup.changed({"players": players, "blip_count": blip_count})
    return None
