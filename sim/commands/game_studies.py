"""What only one game is asked, a folder a game. Each is imported when its game is in use."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from sim.commands.topics import Topic
from sim.experiment.claims import Headline
from sim.experiment.context import StudyContext
from sim.experiment.metrics import COMMON_METRICS, CREDITS, Metric
from sim.inputs.errors import InputError
from sim.kit.catalogue import part_of
from sim.kit.contract import Game, Setup
from sim.page.cells import as_typed
from sim.page.sections import Chapter
from sim.page.sheet import Sheet
from sim.page.story import Story
from sim.studies.diff.figures import FIGURES, Figure
from sim.studies.robustness.claims import COMMON_HEADLINES
from sim.studies.tune.wording import MixWords


@dataclass(frozen=True)
class GameStudies:
    topics: Sequence[Topic] = ()
    """They follow the report's topics of ships, fleets and seats, or of which side wins."""
    metrics: Sequence[Metric] = COMMON_METRICS
    """`variants` and `sweep` lead with the first."""
    leading: Callable[[Setup], Sequence[Metric]] = lambda setup: ()
    """Those that come first under these rules, and by which any change is told before all else."""
    headlines: Sequence[Headline] = COMMON_HEADLINES
    """The findings that `robustness` tries."""
    variants: Mapping[str, Callable[[StudyContext, int], Chapter]] = field(default_factory=dict)
    """By option: a chapter that `variants` adds when that option is among its changes."""
    caveats: Mapping[str, str] = field(default_factory=dict)
    """By change, as `KEY=VALUE`: what a reader must know before believing its figures."""
    figures: Sequence[Figure] = FIGURES
    """The estimates that `diff` knows how to compare."""
    report: Callable[[StudyContext], Sequence[Topic]] | None = None
    """The whole of its report, in the order of the page, in place of the usual topics."""
    values: Callable[[StudyContext, int | None], Sequence[Chapter]] | None = None
    """In place of the usual study. It is given the plays that the user asked for, if any."""
    blips: Callable[[StudyContext, int], Sequence[Chapter]] | None = None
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


def game_studies(game: Game) -> GameStudies:
    """`STUDIES` in the `analysis` module of the game's folder. A game need not have one."""
    module = part_of(game, "studies.record") if part_of(game, "studies") else None
    analysis: GameStudies = module.STUDIES if module else GameStudies()
    return analysis


def has_replays(game: Game) -> bool:
    return part_of(game, "replay") is not None


def find_narrator(game: Game) -> Narrator:
    """`narrate` in the `replay` module of the game's folder."""
    module = part_of(game, "replay")
    if module is None:
        raise InputError(f"{game.title} has no replays. Use simulate for its raw games.")
    narrate: Narrator = module.narrate
    return narrate


def find_sheet_writer(game: Game) -> Callable[[Setup], Sheet]:
    """`write_sheet` in the `sheet` module of the game's folder."""
    module = part_of(game, "sheet")
    if module is None:
        raise InputError(f"{game.title} has no sheet to print. Use rules to list its options.")
    write_sheet: Callable[[Setup], Sheet] = module.write_sheet
    return write_sheet
