"""The best fleet so far: a search that widens, whose pick is measured each time on fresh deals."""

import pandas as pd

from sim.experiment.context import Condition, StudyContext
from sim.experiment.experiment import Experiment
from sim.experiment.side_wins import SideWins
from sim.experiment.teams import even_share
from sim.kit.contract import Setup
from sim.kit.fleets import namer
from sim.studies.compare.standings import FLEET
from sim.studies.fleets.elimination_search import EliminationSearch
from sim.studies.fleets.ranking import most_for_best
from sim.studies.fleets.study import why_no_search
from sim.studies.fleets.tournament_round import against_the_field
from sim.studies.glance.looks import NOW, PINNED, Look, Looks

STAGES = ((1 / 16, 1 / 32), (1 / 3, 1 / 8), (3 / 2, 1 / 2))
"""The games to search and to measure, as multiples of the glance's `plays`."""
BEST = SideWins(("best",))


def best_fleet_looks(context: StudyContext, pinned: Setup | None, plays: int) -> Looks:
    """Each version has its own best, and they compare only at tables of one size."""
    setup, versions = context.setup, {NOW: context}
    if pinned and pinned.teams == setup.teams and not why_no_search(context.under(pinned)):
        versions[PINNED] = context.under(pinned)
    searches = {n: EliminationSearch(c, NOW, c.full_fleets()) for n, c in versions.items()}
    for stage, (searching, measuring) in enumerate(STAGES, 1):
        best, conditions = {}, {}
        for name, search in searches.items():
            search.study = f"{NOW}: search {stage}"
            best[name] = search.strongest(searching * plays).counts
            design = against_the_field(search.context, f"{NOW}: best fleet", best[name])
            conditions[name] = Condition(f"{name}: best fleet", search.context.setup, design)
        results = Experiment(conditions, [BEST]).run(context, max(1, round(measuring * plays)))
        share, even = BEST.share(results, NOW, 0), even_share(setup)
        row = {"fleet": (fleet := namer(setup.units)(best[NOW])), **share.columns("win_share")}
        row |= FLEET.columns(share, even, most_for_best(setup) - even, 1)
        moves = {fleet: BEST.move(results, NOW, PINNED, 0)} if PINNED in versions else {}
        yield Look({"best": pd.DataFrame([row])}, {"best": moves})
