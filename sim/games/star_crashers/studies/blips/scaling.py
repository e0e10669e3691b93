"""Does the rulebook's count of blips, points × players, give every table the same game?"""

from contextlib import suppress
from fractions import Fraction

import pandas as pd

from sim.experiment.context import Condition, StudyContext, Tables, rule_value, those_that_fit
from sim.experiment.experiment import Experiment
from sim.experiment.metrics import ROUNDS
from sim.inputs.errors import InputError
from sim.kit.contract import Setup
from sim.kit.currency import is_own
from sim.stats.verdicts import Verdicts

from ..length import as_counted
from ..metrics import CREDITS

SCALING = Verdicts(under="lower", within="the same", over="higher")
SAME_WITHIN = 0.10
PLAYERS = (2, 3, 4)
MULTIPLES = [Fraction(thirds, 3) for thirds in (2, 3, 4)]
MOST_TABLES = len(PLAYERS) * len(MULTIPLES)
JUDGED = (ROUNDS, CREDITS)
"""What a player gets from the game. Minutes must grow with the players who take turns."""


def _rulebook_counts(setup: Setup) -> dict[int, int]:
    """By players, those in force first. None if the rules fix them, as teams and handicaps do."""
    in_order = sorted(PLAYERS, key=lambda players: players != setup.seats)
    counts = {n: count for n in in_order if (count := _by_rulebook(setup, n)) is not None}
    return counts if len(counts) > 1 else {}


def scaling_conditions(context: StudyContext) -> dict[tuple[int, int], Condition]:
    """By players and blips."""
    counts = _rulebook_counts(context.setup).items()
    tried = [*counts, *((p, max(1, round(n * times))) for p, n in counts for times in MULTIPLES)]
    setups = those_that_fit(
        context.setup, {(p, n): {"players": p, "blip_count": n} for p, n in tried}
    )
    return {
        (players, count): context.under(setup).condition(f"{players} players, {count} blips")
        for (players, count), setup in setups.items()
    }


def scaling_tables(context: StudyContext, plays: int, lengths: pd.DataFrame) -> Tables:
    """`lengths` is the table `counts`, which has some of the same games."""
    counts, conditions = _rulebook_counts(context.setup), scaling_conditions(context)
    if not counts:
        return {}
    results = Experiment(conditions, context.metrics).run(context, plays)
    games = pd.DataFrame(
        {"players": players, "blip_count": count, "by_rulebook": count == counts[players]}
        | results.columns((players, count), context.metrics)
        | (as_counted(lengths, count) if players == context.setup.seats else {})
        for players, count in conditions
    )
    (usual, _), *others = counts.items()
    scaling = pd.DataFrame(
        {"players": players, "blip_count": count, "against": usual, "metric": metric.name}
        | (size := results.size(results.against_baseline((players, count)), metric)).columns("size")
        | SCALING.columns(size, 0, SAME_WITHIN, len(others) * len(JUDGED))
        for players, count in others
        for metric in JUDGED
    )
    ordered = games.sort_values(["players", "blip_count"], ignore_index=True)
    return {"counts_by_players": ordered, "scaling": scaling}


def _by_rulebook(setup: Setup, players: int) -> int | None:
    """Whoever sets the blips in a currency of their own means the rule in the rulebook's points."""
    unset: dict[str, object] = {"players": players, "blip_count": None}
    if is_own(setup.currency) and "blip_count" in setup.settings:
        unset["points"] = ",".join(
            str(round(b / setup.currency)) for b in dict.fromkeys(setup.budgets)
        )
    with suppress(InputError):
        count: int = rule_value(setup.changed(unset), "blip_count")
        setup.changed({"players": players, "blip_count": count})  # the table must have room
        return count
    return None
