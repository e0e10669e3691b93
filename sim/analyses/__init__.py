"""What only one game is asked, a folder a game. Each is imported when its game is in use."""

import importlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from sim.analyses.report.draft import Topic
from sim.core.contract import Game, Setup
from sim.core.errors import InputError
from sim.reporting.cells import as_typed
from sim.reporting.chapters.tuning import MixWords
from sim.reporting.sections import Chapter
from sim.reporting.sheet import Sheet
from sim.reporting.story import Story
from sim.studies.bench import Bench
from sim.studies.claims import COMMON_HEADLINES, Headline
from sim.studies.diff.figures import FIGURES, Figure
from sim.studies.metrics import COMMON_METRICS, CREDITS, Metric


@dataclass(frozen=True)
class Analysis:
    topics: Sequence[Topic] = ()
    """They follow the report's topics of ships, fleets and seats, or of which side wins."""
    metrics: Sequence[Metric] = COMMON_METRICS
    """`variants` and `sweep` lead with the first."""
    leading: Callable[[Setup], Sequence[Metric]] = lambda setup: ()
    """Those that come first under these rules, and by which any change is told before all else."""
    headlines: Sequence[Headline] = COMMON_HEADLINES
    """The findings that `robustness` tries."""
    variants: Mapping[str, Callable[[Bench, int], Chapter]] = field(default_factory=dict)
    """By option: a chapter that `variants` adds when that option is among its changes."""
    caveats: Mapping[str, str] = field(default_factory=dict)
    """By change, as `KEY=VALUE`: what a reader must know before believing its figures."""
    figures: Sequence[Figure] = FIGURES
    """The estimates that `diff` knows how to compare."""
    report: Callable[[Bench], Sequence[Topic]] | None = None
    """The whole of its report, in the order of the page, in place of the usual topics."""
    values: Callable[[Bench, int | None], Sequence[Chapter]] | None = None
    """In place of the usual study. It is given the plays that the user asked for, if any."""
    blips: Callable[[Bench, int], Sequence[Chapter]] | None = None
    skill_plays: Callable[[Setup], int] = lambda setup: 20_000
    """What `bots` plays of each condition in a game of sides, before its `effort` divides it."""
    margin: Metric = CREDITS
    """How far the seats finish ahead of an opponent. `bots` sets bots against each other by it."""
    mix_words: Callable[[Setup], MixWords] = lambda setup: MixWords()
    """How `tune` speaks of the setup's `mix`."""
    refusals: Mapping[str, str] = field(default_factory=dict)
    """By command: why it does not apply and what to do instead, if the usual words are untrue."""
    in_words: Callable[[Setup, str], str] | None = None
    """Given an option that these rules change: the sentence that a player would be told."""

    def metrics_under(self, setup: Setup) -> list[Metric]:
        leading = self.leading(setup)
        others = (metric for metric in self.metrics if metric not in leading)
        return [*(replace(metric, leads=True) for metric in leading), *others]

    def caveats_under(self, setup: Setup) -> list[str]:
        """Those of the changes that are in force."""
        in_force = (f"{rule.key}={as_typed(rule.value)}" for rule in setup.rules)
        return [self.caveats[change] for change in in_force if change in self.caveats]


Narrator = Callable[[Sequence[Mapping[str, Any]]], Story]
"""Tells the events that `Setup.watch` returns."""


def find_analysis(game: Game) -> Analysis:
    """`ANALYSIS` in the `analysis` module of the game's folder. A game need not have one."""
    module = _module(game, "analysis")
    analysis: Analysis = module.ANALYSIS if module else Analysis()
    return analysis


def has_replays(game: Game) -> bool:
    return _module(game, "replay") is not None


def find_narrator(game: Game) -> Narrator:
    """`narrate` in the `replay` module of the game's folder."""
    module = _module(game, "replay")
    if module is None:
        raise InputError(f"{game.title} has no replays. Use simulate for its raw games.")
    narrate: Narrator = module.narrate
    return narrate


def find_sheet_writer(game: Game) -> Callable[[Setup], Sheet]:
    """`write_sheet` in the `sheet` module of the game's folder."""
    module = _module(game, "sheet")
    if module is None:
        raise InputError(f"{game.title} has no sheet to print. Use rules to list its options.")
    write_sheet: Callable[[Setup], Sheet] = module.write_sheet
    return write_sheet


def _module(game: Game, name: str) -> ModuleType | None:
    folder = f"{__name__}.{game.name.replace('-', '_')}"
    found = find_spec(folder) and find_spec(f"{folder}.{name}")
    return importlib.import_module(f"{folder}.{name}") if found else None
