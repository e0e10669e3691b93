"""What the search claims of the best fleet, for other bots and readings to try."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from sim.experiment.claims import FIRST_CHECK, FIRST_SEARCH, Claim, Claims, is_borne_out
from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext
from sim.kit.fleets import namer
from sim.page.sections import Concern
from sim.stats.estimates import Estimate, apart
from sim.studies.fleets.elimination_search import EliminationSearch, Entrant, counts_of
from sim.studies.fleets.ranking import most_for_best
from sim.studies.fleets.ranking_wording import too_strong
from sim.studies.fleets.tournament_round import play_round

SEARCH, EDGE = 1.5, 1 / 2
"""Games to try a claim, as multiples of the `plays` that the seats get."""


def edge_claims(
    context: StudyContext,
    best: Entrant,
    concern: Concern,
    found: tuple[float, float, float] | None = None,
) -> Claims:
    """That the best fleet wins too often against the field, or that it does not."""
    most = most_for_best(context.setup)
    claim = partial(Claim, measure="games won", is_share=True, found=found)
    name = namer(context.setup.units)(best.counts)
    by_concern = {
        Concern.ACT: [claim(too_strong(name), low=most)],
        Concern.FINE: [claim(f"“{name}” is not too strong", high=most)],
    }

    def measure(under: StudyContext, condition: str, plays: int) -> Sequence[Estimate]:
        if _is_banned(best, under):
            return [Estimate()]
        study, field = f"{condition}: best fleet", under.full_fleets().field
        return play_round(under, study, counts_of([best]), field, EDGE * plays).shares()

    return Claims(by_concern.get(concern, []), measure, EDGE)


def _lead_claims(context: StudyContext, best: Entrant) -> Claims:
    """That the best other fleet does not pass it."""

    def measure(under: StudyContext, condition: str, plays: int) -> list[Estimate]:
        if _is_banned(best, under):
            return [Estimate()]
        search = EliminationSearch(under, f"{condition}: fleets", under.full_fleets())
        search.screen(SEARCH * plays)
        rivals = [each for each in search.best(2) if each.counts != best.counts]
        pair = counts_of([best, *(rivals[:1] or [best])])
        played = play_round(under, f"{search.study}: check", pair, search.pool.field, plays)
        return [apart(*played.shares())]

    finding = f"{_quoted(context, best)} is the strongest, or level with it"
    claim = Claim(finding, "its lead over the best other", -WIN_SHARE_THAT_MATTERS, is_share=True)
    return Claims([claim], measure, SEARCH + 2)


def _quoted(context: StudyContext, fleet: Entrant) -> str:
    return f"“{namer(context.setup.units)(fleet.counts)}”"


def _is_banned(fleet: Entrant, context: StudyContext) -> bool:
    return bool(np.dot(fleet.counts, [bool(unit.banned) for unit in context.setup.units]))


def find_fleet_claims(context: StudyContext, plays: int) -> list[Claims]:
    best = EliminationSearch(context, "fleets", context.full_fleets()).strongest(
        FIRST_SEARCH * plays
    )
    return [
        each
        for each in (edge_claims(context, best, Concern.ACT), _lead_claims(context, best))
        if is_borne_out(each, context, FIRST_CHECK * plays)
    ]
