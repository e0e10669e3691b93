"""What does this rule change? Each change is played on the same deals as the rules in force."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations

import pandas as pd

from sim.experiment.blocks import averaged, blocks_of
from sim.experiment.context import StudyContext, Tables
from sim.experiment.effects import BASELINE, EFFECT, FAIR_WITHIN, effect_rows
from sim.experiment.experiment import Contrast, Experiment
from sim.experiment.metrics import Metric
from sim.experiment.needs import BOUGHT_ROSTERS, FIXED_ROSTERS, fitting
from sim.inputs.errors import InputError
from sim.inputs.settings import key_and_value
from sim.kit.contract import Setup
from sim.kit.fleets import full_fleets
from sim.kit.parameters import HOUSE_RULE, READING, VARIANT, Change
from sim.stats.estimates import NOTHING, Estimate
from sim.stats.fits import NoFit
from sim.stats.verdicts import Verdicts
from sim.studies.values.regression import ValueRegression, regression_on, values_design

TOGETHER = Verdicts(under="less together", within="adds up", over="more together")
MOST_CHANGES = 20
VALUES, PAIR = 2, 1 / 4
"""Games for ship values and for a pair of changes, as multiples of those for the metrics."""
_GROUPS = {BOUGHT_ROSTERS: (VARIANT, HOUSE_RULE), FIXED_ROSTERS: (VARIANT, HOUSE_RULE, READING)}


@dataclass(frozen=True)
class Variants:
    """Changes that the rules allow, each with its setup, and why the others were left out."""

    setups: Mapping[Change, Setup]
    refused: Mapping[Change, str]
    to_pair: Sequence[Change]


def named_variants(setup: Setup, typed: Sequence[str]) -> Variants:
    groups = {rule.key: rule.group for rule in setup.rules}
    pairs = dict.fromkeys(map(key_and_value, typed))
    if len(pairs) > MOST_CHANGES:
        raise InputError(f"{len(pairs)} changes were named. The most at once is {MOST_CHANGES}.")
    changes = [Change(key, value, groups.get(key, "")) for key, value in pairs]
    setups = {change: setup.changed({change.key: change.value}) for change in changes}
    return Variants(setups, {}, changes)


def every_variant(setup: Setup, groups: Sequence[str] = ()) -> Variants:
    """By default, the variants and house rules; and where rosters are fixed, the readings too."""
    groups = groups or fitting(_GROUPS, setup)
    setups, refused = {}, {}
    for change in (change for change in setup.alternatives if change.group in groups):
        try:
            changed = setup.changed({change.key: change.value})
            for budget in sorted(changed.budgets)[:1]:  # the poorest must be able to buy a fleet
                full_fleets(changed, budget)
            setups[change] = changed
        except InputError as error:
            refused[change] = str(error)
    return Variants(setups, refused, [change for change in setups if change.group == VARIANT])


def variant_effects(context: StudyContext, variants: Variants, main: Metric, plays: int) -> Tables:
    changed = _changed(context, variants)
    to_pair = {change: changed[change] for change in variants.to_pair if change in changed}
    has_values = BOUGHT_ROSTERS.is_met(context.setup)
    # Rules that no fleet can be drawn for are refused before any game is played.
    for under in map(context.under, (context.setup, *changed.values()) if has_values else ()):
        under.usual_rosters()
        values_design(under, "")
    return {
        **metric_effects(context, variants, main, plays),
        **(_value_effects(context, variants, changed, VALUES * plays) if has_values else {}),
        **_interactions(context, to_pair, plays),
    }


def house_rules(baseline: Setup, variants: Variants) -> dict[str, Setup]:
    """Those of the changes that are meant to even the seats."""
    return {
        str(change): setup
        for change, setup in variants.setups.items()
        if change.group == HOUSE_RULE
        and setup.teams == baseline.teams
        and BOUGHT_ROSTERS.is_met(setup)
    }


def variants_experiment(
    context: StudyContext, changed: Mapping[Change, Setup], main: Metric
) -> Experiment:
    setups = {str(change): setup for change, setup in changed.items()}
    return Experiment(
        context.conditions_by_name({BASELINE: context.setup} | setups),
        context.metrics,
        [Contrast(main, {name: 1, BASELINE: -1}) for name in setups],
    )


def metric_effects(context: StudyContext, variants: Variants, main: Metric, plays: int) -> Tables:
    changed = _changed(context, variants)
    results = variants_experiment(context, changed, main).run(context, plays)
    comparisons = len(variants.setups) * len(context.metrics)
    effects = (
        {"change": str(change)} | row
        for change in variants.setups
        for row in effect_rows(
            results,
            results.against_baseline(str(change) if change in changed else BASELINE),
            context.metrics,
            comparisons,
        )
    )
    return {
        "effects": pd.DataFrame(effects),
        "changes": pd.DataFrame(_described(context.setup, variants)),
    }


def _changed(context: StudyContext, variants: Variants) -> dict[Change, Setup]:
    return {c: setup for c, setup in variants.setups.items() if _differs(setup, context.setup)}


def _differs(setup: Setup, baseline: Setup) -> bool:
    return bool(_differences(setup, baseline)) or setup.unit_table != baseline.unit_table


def _differences(setup: Setup, baseline: Setup) -> dict[str, object]:
    before = {rule.key: rule.value for rule in baseline.rules}
    return {rule.key: rule.value for rule in setup.rules if before.get(rule.key) != rule.value}


def _described(baseline: Setup, variants: Variants) -> Iterator[dict[str, object]]:
    """A change can bring others with it, and its effect is that of them all."""
    for change, setup in variants.setups.items():
        others = _differences(setup, baseline).items()
        brings = [f"{key}={value}" for key, value in others if key not in (change.key, "deck")]
        note = f"Brings {', '.join(brings)}." if brings else ""
        note = note if _differs(setup, baseline) else "It is already in force."
        yield {"change": str(change), "group": change.group, "played": True, "note": note}
    for change, why in variants.refused.items():
        yield {"change": str(change), "group": change.group, "played": False, "note": why}


def _value_effects(
    context: StudyContext, variants: Variants, changed: Mapping[Change, Setup], plays: int
) -> Tables:
    cycle = values_design(context, "").cycle
    blocks = blocks_of(range(-(-plays // cycle) * cycle), cycle)
    deals = (range(block.start // cycle, block.stop // cycle) for block in blocks)
    found = averaged([(len(some), _moves(context, variants, changed, some)) for some in deals])
    moves = [(change, name) for change, name, figure in found if figure == "difference"]
    rows = []
    for change, name in moves:
        was, move = found[change, name, "baseline"], found[change, name, "difference"]
        rows.append(
            {"change": str(change), "name": name, **was.columns("baseline")}
            | move.columns("difference")
            | EFFECT.columns(move, 0, FAIR_WITHIN * abs(was.value), len(moves))
        )
    return {"value_effects": pd.DataFrame(rows)} if moves else {}


def _moves(
    context: StudyContext, variants: Variants, changed: Mapping[Change, Setup], deals: range
) -> dict[tuple[Change, str, str], Estimate]:
    before, found = regression_on(context, deals, f"values: {BASELINE}"), {}
    for change in variants.setups:
        after = before
        if change in changed:
            after = regression_on(context.under(changed[change]), deals, f"values: {change}")
        with suppress(NoFit):
            for name, was, move in _moves_between(before, after):
                found[change, name, "baseline"], found[change, name, "difference"] = was, move
    return found


def _moves_between(
    before: ValueRegression, after: ValueRegression
) -> list[tuple[str, Estimate, Estimate]]:
    """For the ships that play under both, on the scale that those ships set."""
    common = [unit for unit in before.fielded if unit in after.fielded]
    was = before.by_wins(common)
    moves = [NOTHING] * len(common)
    if after is not before:
        moves = after.by_wins(common, priced=before.setup).less(was)
    names = [before.setup.units[unit].name for unit in common]
    return list(zip(names, was.estimates(), moves, strict=True))


def _interactions(context: StudyContext, singles: Mapping[Change, Setup], plays: int) -> Tables:
    """What two changes do together, less what each does alone."""
    both = {}
    for first, second in combinations(singles, 2):
        with suppress(InputError):
            if first.key != second.key:
                setup = singles[first].changed({second.key: second.value})
                context.under(setup).usual_rosters()
                both[first, second] = setup
    if not both:
        return {}
    setups: dict[tuple[Change, ...], Setup] = {(): context.setup}
    setups |= {(change,): singles[change] for pair in both for change in pair}
    setups.update(both.items())
    conditions = {
        changes: context.under(setup).condition(
            f"pairs: {' and '.join(map(str, changes)) or BASELINE}", "pairs"
        )
        for changes, setup in setups.items()
    }
    results = Experiment(conditions, context.metrics).run(context, max(1, round(PAIR * plays)))
    rows = (
        {"change": str(first), "other": str(second)} | row
        for first, second in both
        for row in effect_rows(
            results,
            {(first, second): 1, (first,): -1, (second,): -1, (): 1},
            context.metrics,
            len(both) * len(context.metrics),
            of={(first,): 1, (second,): 1, (): -1},
            verdicts=TOGETHER,
        )
    )
    return {"interactions": pd.DataFrame(rows)}
