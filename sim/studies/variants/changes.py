"""What does this rule change? Each change is played on the same deals as the rules in force."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import combinations
from pathlib import Path

import pandas as pd

from sim.experiment.context import StudyContext, Tables
from sim.experiment.effects import BASELINE, effect_rows
from sim.experiment.experiment import Contrast, Experiment
from sim.experiment.metrics import Metric
from sim.experiment.needs import BOUGHT_ROSTERS, FIXED_ROSTERS, fitting
from sim.experiment.results import Results
from sim.experiment.side_wins import side_wins
from sim.inputs.errors import InputError
from sim.inputs.settings import key_and_value
from sim.kit.contract import Setup
from sim.kit.fleets import full_fleets
from sim.kit.parameters import HOUSE_RULE, READING, VARIANT, Change
from sim.stats.verdicts import Verdicts
from sim.studies.values.regression import values_design
from sim.studies.variants.notes import differs, note_on
from sim.studies.variants.value_effects import value_effects
from sim.studies.variants.versions import Version, VersionsRequest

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
    with_files: Callable[[Path, Path], Setup] | None = None
    """The rules under a file of rules and a file of units at once."""

    def together(self, first: Change, second: Change) -> Setup:
        """A setting goes on top of a file, whichever was named first."""
        if not isinstance(second, Version):
            return self.setups[first].changed({second.key: second.value})
        if not isinstance(first, Version):
            return self.together(second, first)
        assert self.with_files
        return self.with_files(first.file, second.file)


def named_variants(request: VersionsRequest, context: StudyContext) -> Variants:
    """Those among its arguments. One that cannot be played is refused before any game is."""
    groups = {rule.key: rule.group for rule in context.setup.rules}
    changes = list(dict.fromkeys(_change(request, each, groups) for each in request.arguments))
    if len(changes) > MOST_CHANGES:
        raise InputError(f"{len(changes)} changes were named. The most at once is {MOST_CHANGES}.")
    setups = {
        change: request.setup_with(change.file)
        if isinstance(change, Version)
        else context.setup.changed({change.key: change.value})
        for change in changes
    }
    variants = playable(context, Variants(setups, {}, changes, request.setup_with))
    for change, why in variants.refused.items():
        raise InputError(f"{change} cannot be played. {why}")
    return variants


def _change(request: VersionsRequest, typed: object, groups: Mapping[str, str]) -> Change:
    if isinstance(typed, Path):
        return request.version(typed)
    if "=" not in str(typed):
        raise InputError(
            f"'{typed}' is not a setting. Write KEY=VALUE, such as players=2, or name a file that "
            "ends in .toml, .csv or .xlsx."
        )
    key, value = key_and_value(str(typed))
    return Change(key, value, groups.get(key, ""))


def playable(context: StudyContext, variants: Variants) -> Variants:
    """Less those under which the context's fleets or bots cannot be seated."""
    _check(context, context.setup)
    setups, refused = dict(variants.setups), dict(variants.refused)
    for change, setup in variants.setups.items():
        try:
            _check(context, setup)
        except InputError as error:
            refused[change] = str(error)
            del setups[change]
    return replace(variants, setups=setups, refused=refused)


def _check(context: StudyContext, setup: Setup) -> None:
    context.check_seating(setup)
    if _has_values(context):
        values_design(context.under(setup), "")


def _has_values(context: StudyContext) -> bool:
    """Values are measured on random fleets, so they say nothing of named ones."""
    return BOUGHT_ROSTERS.is_met(context.setup) and not context.fleets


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
    tables = metric_effects(context, variants, main, plays)
    if _has_values(context):
        tables |= value_effects(context, list(variants.setups), changed, VALUES * plays)
    to_pair = [change for change in variants.to_pair if change in changed]
    return tables | _interactions(context, variants, to_pair, plays)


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
    sides = side_wins(context)
    return Experiment(
        context.conditions_by_name({BASELINE: context.setup} | setups),
        [*context.metrics, *([sides] if sides else [])],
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
        **_fleet_effects(context, variants, results),
    }


def _fleet_effects(context: StudyContext, variants: Variants, results: Results) -> Tables:
    """A share among more players is smaller for that alone, so such changes are left out."""
    if (sides := side_wins(context)) is None:
        return {}
    alike = [str(c) for c, setup in variants.setups.items() if setup.teams == context.setup.teams]
    rows = (
        {"change": name} | row
        for name in alike
        for row in sides.rows(
            results, name if name in results.teams else BASELINE, BASELINE, len(alike)
        )
    )
    return {"fleet_effects": pd.DataFrame(rows)}


def _changed(context: StudyContext, variants: Variants) -> dict[Change, Setup]:
    return {c: setup for c, setup in variants.setups.items() if differs(setup, context.setup)}


def _described(baseline: Setup, variants: Variants) -> Iterator[dict[str, object]]:
    for change, setup in variants.setups.items():
        note = note_on(change, setup, baseline)
        yield {"change": str(change), "group": change.group, "played": True, "note": note}
    for change, why in variants.refused.items():
        yield {"change": str(change), "group": change.group, "played": False, "note": why}


def _interactions(
    context: StudyContext, variants: Variants, singles: Sequence[Change], plays: int
) -> Tables:
    """What two changes do together, less what each does alone."""
    both = {}
    for first, second in combinations(singles, 2):
        with suppress(InputError):
            if first.key != second.key:
                setup = variants.together(first, second)
                context.check_seating(setup)
                both[first, second] = setup
    if not both:
        return {}
    setups: dict[tuple[Change, ...], Setup] = {(): context.setup}
    setups |= {(change,): variants.setups[change] for pair in both for change in pair}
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
