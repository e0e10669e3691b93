"""The tables of `balance`."""

from collections.abc import Iterator, Mapping, Sequence

import pandas as pd

from sim.commands.game_studies import GameStudies, names_of
from sim.experiment.context import Tables
from sim.optimize.space import Patch
from sim.optimize.targets import Target
from sim.page.cells import as_typed
from sim.page.wording import listed, opening, sentences
from sim.stats.estimates import Estimate
from sim.studies.balance.balancing import Balanced, Step
from sim.studies.balance.freeing import BUDGET, CURRENCY
from sim.studies.balance.patches import Patches

_CHANGES = ["key", "before", "after", "in_words"]


def balance_tables(
    found: Balanced, goals: Sequence[Target], patches: Patches, studies: GameStudies
) -> Tables:
    before, advised = found.steps[0], found.advised
    other_bot = {"other_bot": found.other_bot.name} if found.other_bot else {}
    targets = (
        goal.row(before.achieved.figures[goal], advised.achieved.figures[goal])
        | _by_other(advised, goal)
        | other_bot
        for goal in goals
    )
    steps = (
        {"changes": len(patches.edits(step.patch)), **_patch(step, patches, studies)}
        | {"advised": step is advised, **_achievements(step, goals)}
        for step in found.steps
    )
    tables = {
        "changes": pd.DataFrame(change_rows(advised.patch, patches, studies), columns=_CHANGES),
        "goals": pd.DataFrame(targets),
        "steps": pd.DataFrame(steps),
    }
    return tables | ({"parts": pd.DataFrame(parts)} if (parts := _parts(found)) else {})


def column_of(goal: Target) -> str:
    """Its figure's in `steps`."""
    return goal.name.replace(".", "_")


def _achievements(step: Step, goals: Sequence[Target]) -> dict[str, object]:
    cells: dict[str, object] = {"met": not step.miss(goals)}
    for prefix, measured in (("", step.achieved), ("other_", step.by_other)):
        for goal, figure in measured.figures.items() if measured else ():
            cells |= figure.columns(prefix + column_of(goal))
    return cells


def _by_other(step: Step, goal: Target) -> dict[str, object]:
    if step.by_other is None:
        return {}
    figure = step.by_other.figures[goal]
    return {**figure.columns("other"), "other_verdict": goal.verdict(figure)}


def _in_order(settings: Mapping[str, object], patches: Patches) -> list[tuple[str, object]]:
    """As the rules list them, so that a unit's edits stand together."""
    keys = (CURRENCY.key, *patches.roles.parameters)
    return [(key, settings[key]) for key in keys if key in settings]


def _settings(patch: Patch, patches: Patches) -> list[tuple[str, object]]:
    return _in_order(patches.settings(patch), patches)


def _patch(step: Step, patches: Patches, studies: GameStudies) -> dict[str, str]:
    edits = patches.edits(step.patch)
    settings = (f"{key}={as_typed(value)}" for key, value in _settings(step.patch, patches))
    words = (_in_words(key, step.patch, patches, studies) for key, _ in _in_order(edits, patches))
    return {"patch": "; ".join(settings), "in_words": " ".join(words) or "The rules as they stand."}


def change_rows(patch: Patch, patches: Patches, studies: GameStudies) -> Iterator[dict[str, str]]:
    """A larger currency is one change, but sets every cost and the budget."""
    edits = patches.edits(patch)
    for key, after in _settings(patch, patches):
        before = as_typed(patches.roles.parameters[key].value)
        if before != as_typed(after):
            words = _in_words(key if key in edits else CURRENCY.key, patch, patches, studies)
            words = words if key in edits or key == BUDGET else "Multiplied with the rest."
            yield dict(zip(_CHANGES, (key, before, as_typed(after), words), strict=True))


def _in_words(key: str, patch: Patch, patches: Patches, studies: GameStudies) -> str:
    edits, roles, setup = patches.edits(patch), patches.roles, patches.apply(patch)
    if key == CURRENCY.key:
        return f"Multiply every cost and the budget by {edits[key]}, and lay as many blips as now."
    before, after = roles.in_force(roles.parameters[key]), edits[key]
    prefix, _, column = key.rpartition(".")
    if prefix in roles.prefixes:
        if column == "points":
            before = float(str(edits.get(CURRENCY.key, 1))) * float(str(before))
        name = prefix.partition(".")[2].replace("_", " ")
        unit = setup.unit_table[roles.prefixes.index(prefix)]
        name = opening(
            setup.units[roles.prefixes.index(prefix)].name
            if setup.budgets
            else unit.get("type", name)
        )
        if words := studies.balancing.in_words(column, before, after, unit):
            return f"{name} {words}."
    if key == BUDGET and patches.context.has_mixed_bots:
        players = zip(patches.context.bots_by_seat(), setup.budgets, strict=True)
        kind = names_of(patches.context.runner.game).player
        budgets = dict.fromkeys(f"{float(each):g} for {kind(bot.name)}" for bot, each in players)
        return f"Budgets are {listed(budgets)}, not {as_typed(before)}."
    plain = f"Set {key} to {as_typed(after)}, not {as_typed(before)}."
    if (whole := setup.described.get(key)) is None:
        return (studies.in_words and studies.in_words(setup, key)) or plain
    # An effect is told whole, once, after the last of its numbers.
    *_, last = (k for k, _ in _in_order(edits, patches) if setup.described.get(k) == whole)
    return sentences(plain, whole if key == last else "")


def _parts(found: Balanced) -> list[dict[str, object]]:
    before, after = found.steps[0].achieved.parts, found.advised.achieved.parts
    return [
        {
            "metric": metric,
            "name": name,
            **before.get((metric, name), Estimate()).columns("before"),
            **after.get((metric, name), Estimate()).columns("achieved"),
        }
        for metric, name in sorted({**before, **after}, key=lambda part: part[0])
    ]
