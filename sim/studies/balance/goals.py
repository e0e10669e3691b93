"""Goals: the targets of `balance`, and the gauges that they need."""

from collections.abc import Sequence

from sim.commands.game_studies import Family
from sim.experiment.context import StudyContext
from sim.experiment.effects import FAIR_WITHIN
from sim.experiment.metrics import Metric
from sim.experiment.needs import BOUGHT_ROSTERS, NO_OPPONENT
from sim.experiment.side_wins import side_wins
from sim.inputs.errors import InputError
from sim.optimize.gauge import Gauge
from sim.optimize.space import Knob
from sim.optimize.tally_gauge import TallyGauge
from sim.optimize.targets import (
    BEST_FLEET,
    MISPRICING,
    PLAYER_GAP,
    SEAT_GAP,
    Target,
    Yardstick,
    read_targets,
)
from sim.page.wording import opening
from sim.studies.balance.fleet_checks import unit_valued, value_yardsticks
from sim.studies.balance.fleet_gauge import FleetGauge
from sim.studies.balance.patches import Patches
from sim.studies.balance.roles import COST, Roles
from sim.studies.fleets.ranking import check_no_handicap, most_for_best
from sim.studies.values.regression import fielded_units

USUAL_GAPS = {SEAT_GAP: 0.025, PLAYER_GAP: 0.02}


def read_goals(typed: Sequence[str], context: StudyContext) -> list[Target]:
    setup = context.setup
    yardsticks = [SEAT_GAP] if len(setup.teams) > 1 else []
    if BOUGHT_ROSTERS.is_met(setup):
        yardsticks += [BEST_FLEET, MISPRICING, PLAYER_GAP, *value_yardsticks(setup)]
    goals = read_targets(typed, [*context.metrics, *yardsticks]) if typed else _usual(context)
    for goal in goals:
        _check(goal, context)
    return goals


def gauges_for(goals: Sequence[Target], context: StudyContext, patches: Patches) -> list[Gauge]:
    of_fleets = [goal for goal in goals if _needs_a_model(goal, context)]
    gauges: list[Gauge] = [FleetGauge(context, of_fleets, patches)] if of_fleets else []
    if others := [goal for goal in goals if goal not in of_fleets]:
        gauges.append(TallyGauge(others, seat_names(context), _player_names(context)))
    return gauges


def knobs_that_matter(
    knobs: Sequence[Knob], goals: Sequence[Target], context: StudyContext, roles: Roles
) -> list[Knob]:
    """Named fleets play the same whatever anything costs, and whatever the other units can do."""
    if not context.fleets or any(_needs_a_model(goal, context) for goal in goals):
        return list(knobs)
    held = {unit for fleet in context.fleets for unit, count in enumerate(fleet.counts) if count}
    kept = [
        knob
        for knob in knobs
        if not roles.only_sells(knob.key) and (not knob.units or held.intersection(knob.units))
    ]
    if knobs and not kept:
        raise InputError(
            "Nothing that is free can change how the named fleets play. Free the figures of "
            f"their own {context.setup.words.unit}s, or leave out --fleet."
        )
    return kept


def families_for(goal: Target, families: Sequence[Family], context: StudyContext) -> list[Family]:
    """Those that can move the goal."""
    sort = "metric" if isinstance(goal.metric, Metric) else goal.name.partition(".")[0]
    is_of_fleets = context.fleets and sort in ("best_fleet", "player_gap")
    return [family for family in families if ("fleets" if is_of_fleets else sort) in family.goals]


def usual_keys(families: Sequence[Sequence[Family]], roles: Roles) -> list[str]:
    """The first family for each goal; or in a game that names none, its units' figures."""
    if keys := [key for own in families for family in own[:1] for key in family.keys]:
        return list(dict.fromkeys(keys))
    columns = (key.rpartition(".") for key in roles.parameters)
    figures = (column for prefix, _, column in columns if prefix in roles.prefixes)
    return [f"ship.*.{column}" for column in dict.fromkeys(figures) if column != COST]


def _usual(context: StudyContext) -> list[Target]:
    setup = context.setup
    if not NO_OPPONENT.is_met(setup):
        example = f"--target {context.metrics[0].name}=0.5"
        raise InputError(f"Say what game you want, as in {example}.")
    if not BOUGHT_ROSTERS.is_met(setup):
        return [Target(SEAT_GAP, None, "<=", USUAL_GAPS[SEAT_GAP])]
    if context.fleets or context.has_mixed_bots:
        return [Target(PLAYER_GAP, None, "<=", USUAL_GAPS[PLAYER_GAP])]
    most = most_for_best(setup)
    return [Target(BEST_FLEET, None, "<=", most), Target(MISPRICING, None, "<=", FAIR_WITHIN)]


def _needs_a_model(goal: Target, context: StudyContext) -> bool:
    """The best of some named fleets is only a tally."""
    is_tallied = goal.metric in (SEAT_GAP, PLAYER_GAP, *([BEST_FLEET] if context.fleets else []))
    return isinstance(goal.metric, Yardstick) and not is_tallied


def _check(goal: Target, context: StudyContext) -> None:
    setup = context.setup
    if goal.metric in (BEST_FLEET, MISPRICING, SEAT_GAP, PLAYER_GAP) and goal.relation == "=":
        raise InputError(f"Give {goal.name} a limit, as in '{goal.name}<={100 * goal.figure:g}%'.")
    if goal.metric == PLAYER_GAP and not (
        context.fleets or context.has_mixed_bots or len(set(setup.budgets)) > 1
    ):
        raise InputError(
            "These players are all alike, so player_gap is zero. Give --bot or --fleet once for "
            "each player, or aim at seat_gap."
        )
    if not _needs_a_model(goal, context):
        return
    if context.has_mixed_bots:
        raise InputError(f"{goal.name} is measured with one bot in every seat. Give --bot once.")
    check_no_handicap(setup)
    if goal.metric not in (BEST_FLEET, MISPRICING) and (
        unit_valued(goal, setup) not in fielded_units(setup)
    ):
        name = setup.units[unit_valued(goal, setup)].name
        raise InputError(f"{name} is in no fleet under these rules, so it has no value to aim at.")


def seat_names(context: StudyContext) -> list[str]:
    sides = context.setup.sides
    return [opening(" and ".join(sides[n].name for n in team)) for team in context.setup.teams]


def _player_names(context: StudyContext) -> Sequence[str]:
    """Those who differ only in their budgets go by their numbers."""
    sides = side_wins(context)
    return sides.names if sides else [f"Player {n + 1}" for n in range(len(context.setup.teams))]
