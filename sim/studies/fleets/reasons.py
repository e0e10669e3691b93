"""Why the best fleet wins: its gaps to rivals picked at random, in new games."""

from sim.engine.streams import key_for
from sim.experiment.context import Condition
from sim.experiment.experiment import Experiment
from sim.experiment.reasons import Reasons
from sim.kit.fleets import namer
from sim.page.sections import Chapter
from sim.runner.designs import Player, drawn_fleet, round_robin, same_fleet
from sim.studies.compare.reasons import Gaps, reason_counts
from sim.studies.compare.reasons_wording import reasons_chapter
from sim.studies.fleets.elimination_search import EliminationSearch
from sim.studies.fleets.ranking import finalists

STUDY, FIELD = "fleets: reasons", "the field"
METHOD = (
    "The strongest fleet played new games against rivals picked at random, in every seating order. "
    "We set its figures against those of the average rival in the same games."
)


def best_fleet_chapter(search: EliminationSearch, reasons: Reasons, plays: int) -> Chapter:
    context, best = search.context, finalists(search)[0].counts
    setup, key = context.setup, key_for(context.seed, STUDY)
    rivals = (drawn_fleet(key, side, [search.pool.field]) for side in range(1, len(setup.teams)))
    fleets = enumerate([same_fleet(best), *rivals])
    players = [Player(fleet, context.bots[0], side) for side, fleet in fleets]
    condition = Condition(STUDY, setup, round_robin(key, players, setup.teams))
    results = Experiment({STUDY: condition}, [reason_counts(reasons, 2)]).run(context, plays)
    gaps = Gaps(reasons, results.tally(), [namer(setup.units)(best), FIELD], setup)
    return reasons_chapter(gaps, 0, "its rivals", METHOD)
