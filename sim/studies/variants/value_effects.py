"""Value effects: what each change does to the value of each unit."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

import pandas as pd

from sim.experiment.blocks import averaged, blocks_of
from sim.experiment.context import StudyContext, Tables
from sim.experiment.effects import BASELINE, EFFECT, FAIR_WITHIN
from sim.kit.contract import Setup
from sim.kit.parameters import Change
from sim.stats.estimates import NOTHING, Estimate
from sim.stats.fits import NoFit
from sim.studies.values.regression import ValueRegression, anchors, regression_on, values_design


def value_effects(
    context: StudyContext, changes: Sequence[Change], changed: Mapping[Change, Setup], plays: int
) -> Tables:
    cycle = values_design(context, "").cycle
    blocks = blocks_of(range(-(-plays // cycle) * cycle), cycle)
    deals = (range(block.start // cycle, block.stop // cycle) for block in blocks)
    found = averaged([(len(some), _moves(context, changes, changed, some)) for some in deals])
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
    context: StudyContext, changes: Sequence[Change], changed: Mapping[Change, Setup], deals: range
) -> dict[tuple[Change, str, str], Estimate]:
    before, found = regression_on(context, deals, f"values: {BASELINE}"), {}
    for change in changes:
        after = before
        if change in changed:
            after = regression_on(context.under(changed[change]), deals, f"values: {change}")
        with suppress(NoFit):
            for name, was, move in moves_between(before, after):
                found[change, name, "baseline"], found[change, name, "difference"] = was, move
    return found


def moves_between(
    before: ValueRegression, after: ValueRegression
) -> list[tuple[str, Estimate, Estimate]]:
    """For the units that play under both, on the scale that they set, in the old currency."""
    # Two files may list their own units in any order.
    old, new = ({each.setup.units[u].name: u for u in each.fielded} for each in (before, after))
    names = [name for name in old if name in new]
    common = [old[name] for name in names]
    was = before.by_wins(common)
    moves = [NOTHING] * len(common)
    if after is not before:
        _, total = anchors(before.setup, common)
        moves = after.by_wins([new[name] for name in names], total).less(was)
    return list(zip(names, was.estimates(), moves, strict=True))
