"""Jobs: the longer studies, from what a form holds to what its card shows."""

import tomllib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from sim.api.serve.figures import Group
from sim.api.serve.versions import Version
from sim.commands.game_studies import game_studies
from sim.experiment.effects import FAIR_WITHIN
from sim.experiment.needs import BOUGHT_ROSTERS, NO_OPPONENT
from sim.inputs.errors import InputError
from sim.inputs.settings import flatten, key_and_value
from sim.kit.contract import Setup
from sim.kit.fleets import namer
from sim.optimize.targets import BEST_FLEET, MISPRICING, SEAT_GAP, Target
from sim.page.cells import as_typed
from sim.page.input_files import RULES_FILE
from sim.page.outline import Outline
from sim.page.result import Result
from sim.page.sections import Section
from sim.page.wording import Row, counted, number, percent, rows
from sim.studies.balance.goals import USUAL_GAPS
from sim.studies.fleets.ranking import most_for_best
from sim.studies.report.brief import BRIEF

Form = Mapping[str, str]
FLEETS, TARGETS = "ABCD", range(3)
"""The columns and the rows that the forms have."""


class Said(NamedTuple):
    """One finding on a card."""

    headline: str
    detail: str
    tone: str = ""
    sureness: str = ""
    chart: str = ""


@dataclass
class Patch:
    """Changes that a job tested, and that the designer may apply."""

    title: str
    changes: list[str]
    """In words."""
    settings: dict[str, str]
    figures: list[str] = field(default_factory=list)
    is_advised: bool = False
    applied: str = ""
    """The digest of the version that it made, once it has been applied."""


@dataclass
class Card:
    """What a job found. It is kept with the notes, and its whole result is in its folder."""

    command: str
    digest: str
    """Of the version that it was asked of."""
    folder: str = ""
    said: list[Said] = field(default_factory=list)
    patches: list[Patch] = field(default_factory=list)
    has_brief: bool = False
    fleets: list[str] = field(default_factory=list)
    groups: list[Group] = field(default_factory=list)


def options_for(study: str, form: Form, version: Version) -> dict[str, Any]:
    """The study's own. A form gives only text for these: no file, bot or game."""
    readers: dict[str, Callable[[], dict[str, Any]]] = {
        "compare": lambda: {"fleets": _some_fleets(form, version.setup)},
        "tune": lambda: {"target": _some(_targets(form)), "bound": _bounds(form)},
        "balance": lambda: _balancing(form, version),
        "report": lambda: {"quick": bool(form.get("quick"))},
        **dict.fromkeys(("values", "fleets", "sheet"), dict),
    }
    if study not in readers:
        raise InputError(f"The workbench has no job called '{study}'.")
    return readers[study]()


def counts_in(form: Form, fleet: str, setup: Setup) -> list[int]:
    typed = {unit.name: form.get(f"{fleet}:{unit.name}", "").strip() for unit in setup.units}
    for name, count in typed.items():
        if count and not (count.isdecimal() and len(count) < 4):
            raise InputError(f"Fleet {fleet} cannot have '{count}' of {name}. Use a whole number.")
    return [int(count or 0) for count in typed.values()]


def usual_goals(setup: Setup) -> list[Target]:
    goals = []
    if BOUGHT_ROSTERS.is_met(setup):
        goals += [(BEST_FLEET, round(most_for_best(setup), 4)), (MISPRICING, FAIR_WITHIN)]
    if NO_OPPONENT.is_met(setup) and len(setup.teams) > 1:
        goals += [(SEAT_GAP, USUAL_GAPS[SEAT_GAP])]
    return [Target(yardstick, None, "<=", limit) for yardstick, limit in goals]


def _some_fleets(form: Form, setup: Setup) -> list[str]:
    if setup.budgets:
        built = (counts_in(form, fleet, setup) for fleet in FLEETS)
        fleets = [namer(setup.units)(counts) for counts in built if any(counts)]
    else:
        fleets = [text for fleet in FLEETS if (text := form.get(fleet, "").strip())]
    if len(fleets) < (2 if setup.budgets else 1):
        raise InputError(f"Build {'at least two fleets' if setup.budgets else 'a fleet'} first.")
    return fleets


def _targets(form: Form) -> list[str]:
    parts = ("metric", "relation", "figure")
    typed = ([form.get(f"{part}:{row}", "").strip() for part in parts] for row in TARGETS)
    return ["".join(words) for words in typed if words[-1]]


def _some(targets: list[str]) -> list[str]:
    if not targets:
        raise InputError("Give at least one target a number.")
    return targets


def _bounds(form: Form) -> list[str]:
    ends = [form.get(end, "").strip() for end in ("fewest", "most")]
    if any(ends) and not all(ends):
        raise InputError("Give both the fewest and the most to deal, or neither.")
    return [f"blip_count={'..'.join(ends)}"] if all(ends) else []


def _balancing(form: Form, version: Version) -> dict[str, Any]:
    goals = [str(goal) for goal in usual_goals(version.setup) if form.get(goal.name, "on")]
    families = game_studies(version.game).balancing.families
    free = [key for family in families if form.get(f"free:{family.words}") for key in family.keys]
    if not (most := form.get("max_changes", "6").strip()).isdecimal():
        raise InputError(f"The most changes must be a whole number, not '{most}'.")
    return {"target": _some(goals + _targets(form)), "free": free, "max_changes": int(most[:9])}


def card_of(result: Result, command: str, version: Version) -> Card:
    study, outline = result.meta["command"], Outline(result.sections)
    readers = {"balance": _steps, "tune": _tuned, "report": _recommended}
    return Card(
        command,
        version.digest,
        Path(result.folder or "").as_posix(),
        [*(_verdict(outline) if outline.is_report else map(_said, _with_findings(result)))],
        [*readers[study](result, version)] if study in readers else [],
        BRIEF in result.files,
        result.meta["input"]["fleets"],
    )


def _with_findings(result: Result) -> list[Section]:
    return [section for section in result.sections if section.finding]


def _said(section: Section) -> Said:
    finding, charts = section.finding, [chart.name for chart in section.charts]
    assert finding
    tone, sureness = finding.concern.name.lower(), str(finding.sureness or "")
    return Said(finding.headline, finding.detail, tone, sureness, next(iter(charts), ""))


def _verdict(outline: Outline) -> Iterator[Said]:
    yield Said(outline.headline, "")
    for _, told in outline.problems + outline.other_points:
        yield Said(told.headline, told.size, told.concern.name.lower(), str(told.sureness or ""))


def _steps(result: Result, version: Version) -> Iterator[Patch]:
    """The advised one is told in the study's own words, which have any doubt about it."""
    goals, finding = rows(result.tables["goals"]), _said(_with_findings(result)[0])
    for step in (step for step in rows(result.tables["steps"]) if step["changes"]):
        settings = dict(map(key_and_value, step["patch"].split("; ")))
        if step["advised"]:
            changes = [*filter(None, result.tables["changes"]["in_words"])]
            outcome = finding.detail.removeprefix(step["in_words"]).strip()
            yield Patch(finding.headline, changes, settings, [outcome], is_advised=True)
        else:
            outcome = "that may meet" if step["met"] else "short of"
            title = f"{counted(step['changes'], 'change')} {outcome} your goals"
            yield Patch(title, [step["in_words"]], settings, [_reached(step, g) for g in goals])


def _reached(step: Row, goal: Row) -> str:
    style = percent if goal["unit"].startswith("share") else number
    return f"{goal['goal']}: {step.quoted(goal['metric'].replace('.', '_'), style)}"


def _tuned(result: Result, version: Version) -> Iterator[Patch]:
    written = flatten(tomllib.loads(result.files[RULES_FILE]))
    was = {**version.setup.settings, **version.values}
    if changes := {
        k: as_typed(v) for k, v in written.items() if as_typed(v) != as_typed(was.get(k))
    }:
        yield Patch("The tuned mix", [], changes, is_advised=True)


def _recommended(result: Result, version: Version) -> Iterator[Patch]:
    section = Outline(result.sections).recommendation
    if section and section.recommendation and "patch" in result.tables:
        settings = {row["key"]: as_typed(row["after"]) for row in rows(result.tables["patch"])}
        steps = [*section.recommendation.steps]
        yield Patch("What the report recommends", steps, settings, is_advised=True)
