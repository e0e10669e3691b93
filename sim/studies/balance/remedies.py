"""Remedies: for each sort of problem that a report found, the smallest change that may mend it.

A remedy may touch only what a finding blames, so that the advice follows from the page.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from sim.commands.fixes import Edit
from sim.commands.game_studies import Family, game_studies
from sim.commands.topics import Draft
from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext
from sim.experiment.effects import FAIR_WITHIN
from sim.optimize.search import Search
from sim.optimize.space import Knob
from sim.optimize.tally_gauge import TallyGauge
from sim.optimize.targets import SEAT_GAP, Target
from sim.page.sections import Concern
from sim.page.wording import Row, judged, rows
from sim.stats.verdicts import BY_COMPANY
from sim.studies.balance.balancing import search_plan
from sim.studies.balance.fleet_gauge import TRUST, FleetGauge
from sim.studies.balance.freeing import free_knobs
from sim.studies.balance.goals import families_for, read_goals, seat_names, usual_keys
from sim.studies.balance.patches import Patches
from sim.studies.balance.roles import COST, Roles
from sim.studies.balance.tables import change_rows
from sim.studies.fleets import ranking_wording
from sim.studies.fleets.ranking import finalists
from sim.studies.fleets.strength_model import StrengthModel
from sim.studies.fleets.study import RANKING
from sim.studies.seats import wording as seats_wording
from sim.studies.values import wording as values_wording
from sim.studies.values.tables import PRICE, UNPRICED

PRICES, UNITS, SEATS = "prices", "units", "seats"
MOST_FOR_UNITS, MOST_FOR_SEATS = 7, 2
"""Changes. More would not be printed, nor remembered at the table."""
SEAT_SEARCH = 1 / 2
"""Its `plays`, as a share of those for the units."""
COST_STEPS = (1, 0.5, 0.25, 0.1)
NEAR_ENOUGH = 0.07
"""Of a new cost. It leaves room inside the fair band for the error in measuring the worth."""
SEAT_GOAL = Target(SEAT_GAP, None, "<=", WIN_SHARE_THAT_MATTERS)


@dataclass(frozen=True)
class Remedy:
    aim: str
    """`PRICES`, `UNITS` or `SEATS`."""
    settings: Mapping[str, object]
    edits: Sequence[Edit]
    model: StrengthModel | None = None
    """Where the strongest fleets are likely to be, once it is applied."""


def under_remedies(context: StudyContext, remedies: Sequence[Remedy]) -> StudyContext:
    settings = {key: value for each in remedies for key, value in each.settings.items()}
    return context.under(context.setup.changed(settings)) if settings else context


def find_remedies(draft: Draft, plays: int) -> list[Remedy]:
    """Each is sought with the earlier ones in force."""
    found: list[Remedy] = []
    for find in (_prices, _for_units, _for_seats):
        remedy = find(draft, under_remedies(draft.context, found), plays)
        found += [remedy] if remedy and remedy.edits else []
    return found


def values_topic(draft: Draft) -> str:
    return draft.context.setup.words.say(values_wording.TOPIC)


def has_fleet_figures(draft: Draft) -> bool:
    """Whether the fleets were ranked, and all that can be bought has a value."""
    if RANKING.name not in draft.kept:
        return False
    units = zip(draft.context.setup.units, rows(draft.tables["values"]), strict=True)
    budget = draft.context.setup.budgets[0]
    sold = [row for unit, row in units if not unit.banned and (unit.cost or 0) <= budget]
    return not any(math.isnan(row["value"]) for row in sold)


def _prices(draft: Draft, context: StudyContext, plays: int) -> Remedy | None:
    """A cost that is missing, or far out, needs no search."""
    if not has_fleet_figures(draft):
        return None
    costs, edits = {}, []
    for prefix, row in zip(_roles(context).prefixes, rows(draft.tables["values"]), strict=True):
        if cost := _new_cost(row):
            key, is_new, name = f"{prefix}.{COST}", row["verdict"] == UNPRICED, row["name"]
            was = "none" if is_new else f"{row['printed']:g}"
            words = f"{name} costs {cost:g}{'' if is_new else f', not {was}'}."
            why, topics = values_wording.claim_of(row), (values_topic(draft),)
            costs[key] = cost
            edits.append(Edit(key, was, f"{cost:g}", words, why, topics, name))
    return Remedy(PRICES, costs, edits)


def _new_cost(unit: Row) -> float | None:
    """The roundest fair one, where there is none. Otherwise a whole one that is surely nearer."""
    if unit["verdict"] == UNPRICED:
        return _round_cost(unit["value"])
    if unit["verdict"] not in (PRICE.under, PRICE.over):
        return None
    whole, printed = max(1, round(unit["value"])), unit["printed"]
    is_nearer = all(abs(end - whole) < abs(end - printed) for end in unit.ends("value"))
    return whole if is_nearer else None


def _round_cost(worth: float) -> float:
    costs = [round(step * max(1, round(worth / step)), 2) for step in COST_STEPS]
    return next((cost for cost in costs if abs(worth - cost) <= NEAR_ENOUGH * cost), costs[-1])


def _for_units(draft: Draft, context: StudyContext, plays: int) -> Remedy | None:
    if not has_fleet_figures(draft) or not (blamed := _blamed(draft)):
        return None
    goals, roles = read_goals([], context), _roles(context)
    if not (knobs := list(_knobs_for(draft, context, goals, blamed))):
        return None
    patches = Patches(context, knobs, roles)
    gauge, plan = FleetGauge(context, goals, patches), search_plan(patches, MOST_FOR_UNITS, plays)
    # The ranking's games have already shown how fleets do under the rules in force.
    is_known = context is draft.context
    plan = replace(plan, name="fix: units", start_plays=0 if is_known else plan.start_plays)
    search = Search(context, patches, [gauge], plan)
    if is_known:
        search.recall(gauge, draft.kept[RANKING.name].model)
    *_, patch = search.run().values()
    topics, edits = (values_topic(draft), ranking_wording.TOPIC), []
    for row in change_rows(patch, patches, game_studies(context.runner.game)):
        units = roles.units_of(row["key"])
        why = next((blamed[u] for u in units if u in blamed), _headline(draft, topics[1]))
        name = context.setup.units[units[0]].name if len(units) == 1 else ""
        unit = name if row["in_words"].startswith(f"{name} ") else ""
        edits.append(Edit(**row, why=why, topics=topics, unit=unit))
    readings = search.readings(gauge, patch)
    model = None if readings is None else gauge.model(readings, TRUST)
    return Remedy(UNITS, patches.settings(patch), edits, model)


def _blamed(draft: Draft) -> dict[int, str]:
    """The units that may be changed, each with the finding that says why."""
    units, too_strong = rows(draft.tables["values"]), _is_a_problem(draft, ranking_wording.TOPIC)
    if not (too_strong or judged(units, PRICE.under, PRICE.over)):
        return {}
    off = judged(units, PRICE.under, PRICE.over)
    # No edit makes a unit suit every fleet, so only its average can be mended.
    off += [
        r for r in judged(units, BY_COMPANY) if abs(r["value"] / r["printed"] - 1) > FAIR_WITHIN
    ]
    blamed = {u: values_wording.claim_of(row) for u, row in enumerate(units) if row in off}
    return {u: _headline(draft, ranking_wording.TOPIC) for u in _unexplained(draft)} | blamed


def _unexplained(draft: Draft) -> list[int]:
    """The units of a fleet that is too strong, if no underpriced one explains that."""
    units, best = rows(draft.tables["values"]), finalists(draft.kept[RANKING.name])[0].counts
    held = [unit for unit, count in enumerate(best) if count]
    is_explained = any(units[unit]["verdict"] == PRICE.over for unit in held)
    return held if _is_a_problem(draft, ranking_wording.TOPIC) and not is_explained else []


def _knobs_for(
    draft: Draft, context: StudyContext, goals: Sequence[Target], blamed: Mapping[int, str]
) -> Iterator[Knob]:
    """Their abilities; and against a strong fleet that no price explains, some rules for all."""
    roles = _roles(context)
    families = [families_for(goal, roles.balancing.families, context) for goal in goals]
    keys = usual_keys(families, roles)
    if _unexplained(draft):
        keys += _in_reports(families[0])
    for knob in free_knobs(context, roles, (), keys):
        if set(knob.units) <= blamed.keys():
            yield knob


def _in_reports(families: Sequence[Family]) -> list[str]:
    return [key for family in families if family.in_reports for key in family.keys]


def _for_seats(draft: Draft, context: StudyContext, plays: int) -> Remedy | None:
    if not _is_a_problem(draft, seats_wording.TOPIC):
        return None
    roles, topic = _roles(context), seats_wording.TOPIC
    families = families_for(SEAT_GOAL, roles.balancing.families, context)
    if not (knobs := free_knobs(context, roles, (), families[0].keys) if families else []):
        return None
    patches = Patches(context, knobs, roles)
    plan = search_plan(patches, MOST_FOR_SEATS, max(1, round(SEAT_SEARCH * plays)))
    gauge = TallyGauge([SEAT_GOAL], seat_names(context))
    *_, patch = Search(context, patches, [gauge], replace(plan, name="fix: seats")).run().values()
    changes = change_rows(patch, patches, game_studies(context.runner.game))
    edits = [Edit(**row, why=_headline(draft, topic), topics=(topic,)) for row in changes]
    return Remedy(SEATS, patches.settings(patch), edits)


def _roles(context: StudyContext) -> Roles:
    return Roles(context.setup, game_studies(context.runner.game).balancing)


def _is_a_problem(draft: Draft, topic: str) -> bool:
    return draft.finding(topic).concern == Concern.ACT


def _headline(draft: Draft, topic: str) -> str:
    return draft.finding(topic).headline
