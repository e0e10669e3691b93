"""What is the strongest legal fleet? Each full fleet plays against the field."""

import math
from collections.abc import Sequence
from itertools import count

import pandas as pd

from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext, Tables
from sim.experiment.teams import even_share
from sim.inputs.errors import InputError
from sim.kit.contract import Setup
from sim.kit.fleets import cost, namer
from sim.stats.estimates import apart
from sim.studies.compare.standings import FLEET, GAP
from sim.studies.fleets.elimination_search import EliminationSearch, Entrant
from sim.studies.fleets.typical import MOST_FLEETS, typical_fleets

CONTENDERS = 24
FINALISTS = 8
TOP = 12
HEAT, FINAL = "heats", "final"
STAGES = ("screening", "scouting", HEAT, FINAL)
SCREENING = 1 / 60
HEATS = 1 / 5
"""Games for each fleet in these stages, as shares of a finalist's."""
MOST_SCREENING = 24
"""In finalists' games, however many fleets there are."""
EDGE_ALLOWED = 5
"""Games in 100 above an even share, rounded down: 38% for three players."""


def ranking_games(fleets: int) -> float:
    """About what `rank_fleets` plays, in finalists' games."""
    heats = (min(fleets, CONTENDERS + MOST_FLEETS) + TOP) * HEATS
    return min(SCREENING * fleets, MOST_SCREENING) + heats + min(fleets, FINALISTS)


def rank_fleets(context: StudyContext, plays: int) -> EliminationSearch:
    """`plays` is the games of each finalist."""
    search = EliminationSearch(context, "fleets", context.full_fleets())
    search.screen(plays * min(SCREENING * len(search.entrants), MOST_SCREENING), everyone=True)
    if not search.lists_all:
        search.hold_round("scouting", search.best(2 * CONTENDERS), plays * HEATS / 4)
    # The typical fleets are shown too, so they need more games than the screening gave them.
    typical = [search.entrant(counts) for counts in typical_fleets(context)]
    heat = {each.counts: each for each in search.best(CONTENDERS)}
    heat |= {each.counts: each for each in typical}
    search.hold_round(HEAT, [*heat.values()], plays * HEATS)
    search.hold_round(FINAL, search.best(FINALISTS), plays, main=True)
    # A figure from few games can be near the top by luck, so whoever has one plays on.
    heats, finals = count(2), count(2)
    while True:
        if lucky := [e for e in standings(search)[:TOP] if stage_of(e) not in (HEAT, FINAL)]:
            search.hold_round(f"{HEAT} {next(heats)}", lucky, plays * HEATS)
        elif lucky := _above_the_finalists(search) or _among_the_finalists(search, typical):
            search.hold_round(f"{FINAL} {next(finals)}", lucky, plays, main=True)
        else:
            return search


def ranking_tables(search: EliminationSearch) -> Tables:
    return {"ranking": ranking_table(search), "leads": leads_table(search)}


def most_for_best(setup: Setup) -> float:
    """Some fleet must be the best. It is a problem only if it wins more than this."""
    return math.floor(100 * even_share(setup) + EDGE_ALLOWED) / 100


def check_no_handicap(setup: Setup) -> None:
    if len(set(setup.budgets)) > 1:
        raise InputError(
            "Fleets are ranked against others of the same budget, so there can be no handicap. "
            "Give 'points' one number."
        )


def stage_of(entrant: Entrant) -> str:
    return entrant.last_round.partition(" ")[0]


def standings(search: EliminationSearch) -> list[Entrant]:
    played = (entrant for entrant in search.entrants if entrant.games)
    return sorted(played, key=lambda entrant: -entrant.share.value)


def finalists(search: EliminationSearch) -> list[Entrant]:
    return [entrant for entrant in standings(search) if stage_of(entrant) == FINAL]


def ranking_table(search: EliminationSearch) -> pd.DataFrame:
    """Each verdict is corrected for the fleets that reached its stage, or a later one."""
    setup, ranked = search.context.setup, standings(search)
    name, even = namer(setup.units), even_share(setup)
    stages, typical = list(map(stage_of, ranked)), typical_fleets(search.context)
    sizes = {stage: sum(map(stages.count, STAGES[at:])) for at, stage in enumerate(STAGES)}
    return pd.DataFrame(
        {"rank": place + 1, "fleet": name(each.counts)}
        | {"points": float(cost(each.counts, setup.units)), **each.share.columns("win_share")}
        | FLEET.columns(each.share, even, most_for_best(setup) - even, sizes[stage])
        | {"stage": stage, "deals": each.share.deals, "finalist": stage == FINAL}
        | {"in_field": search.pool.field.holds(each.counts), "typical": each.counts in typical}
        for place, (each, stage) in enumerate(zip(ranked, stages, strict=True))
    )


def leads_table(search: EliminationSearch) -> pd.DataFrame:
    """The best fleet's lead over each other finalist, corrected for all pairs of them."""
    name, (best, *others) = namer(search.context.setup.units), finalists(search)
    pairs = len(others) * (len(others) + 1) // 2
    leads = ((other, apart(best.share, other.share)) for other in others)
    return pd.DataFrame(
        {"fleet": name(best.counts), "rival": name(other.counts), **lead.columns("difference")}
        | GAP.columns(lead, 0, WIN_SHARE_THAT_MATTERS, pairs)
        for other, lead in leads
    )


def _above_the_finalists(search: EliminationSearch) -> list[Entrant]:
    ranked = standings(search)
    return ranked[: ranked.index(finalists(search)[0])]


def _among_the_finalists(search: EliminationSearch, shown: Sequence[Entrant]) -> list[Entrant]:
    """Those that would seem to belong in the list of the strongest, and are not in it."""
    least = finalists(search)[-1].share.value
    return [each for each in shown if stage_of(each) != FINAL and each.share.value > least]
