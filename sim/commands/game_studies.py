"""What only one game is asked, and the parts of its folder that show its games."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from types import ModuleType
from typing import Any, NamedTuple

from sim.commands.effect_form import EffectForm
from sim.commands.figures import Figure
from sim.commands.record import Study
from sim.commands.topics import Topic
from sim.experiment.context import Condition, StudyContext
from sim.experiment.metrics import Metric, common_metrics, score_metrics
from sim.experiment.reasons import Reasons
from sim.inputs.errors import InputError
from sim.kit.catalogue import part_of
from sim.kit.contract import Game, Setup
from sim.page.cells import as_typed
from sim.page.names import Names
from sim.page.sections import Chapter
from sim.page.sheet import Sheet
from sim.page.story import Event, Story


class MixWords(NamedTuple):
    """How `tune` speaks of a game's mix."""

    search: str = "Random fleets played mixes near the current deck, changing few counters."
    deck: str = "deck"
    axis: str = "Copies in the deck, of which {count} are dealt"
    recount: str = "Deal {count} blips, not {current}."
    copies: Callable[[int, str], str] = lambda count, blip: f"{count} {blip}"


class Family(NamedTuple):
    """Parameters that `balance` frees together, or advises freeing."""

    words: str
    keys: Sequence[str]
    """As --free takes them."""
    goals: Sequence[str]
    """Those that it can move: a yardstick, "value", any "metric", or a gap between "fleets"."""
    in_reports: bool = False
    """Whether a report's fix may use it too, besides the first family for each goal."""


@dataclass(frozen=True)
class Balancing:
    """What `balance` needs to know of a game."""

    families: Sequence[Family] = ()
    """The first for each goal is freed if the user frees nothing."""
    plain: Mapping[str, float] = field(default_factory=dict)
    """By column, the figure of a unit that is neither good nor bad at it.

    A game that gives any says that in every column but the cost, more is better.
    """
    stand_in: str = ""
    """A column that lists other columns. To be listed there is another way to be good at one."""
    by_name_only: Sequence[str] = ()
    """Columns that a * does not free, since the bots misjudge what they are worth."""
    follows: Mapping[str, str] = field(default_factory=dict)
    """By column, the one whose figure it has while it is not set."""
    in_words: Callable[[str, object, object, Mapping[str, str]], str] = lambda *_: ""
    """From a column, its figures before and after, and the unit's whole row after: that edit, as
    it would be printed after the unit's name."""


class OwnValues(NamedTuple):
    """A game's own method for `values`."""

    write: Callable[[Any, StudyContext], Sequence[Chapter]]
    """It is given the `Request`."""
    conditions: Callable[[StudyContext], Sequence[Condition]]
    """What that plays, for `replay --study`; or none, where it plays what the usual study does."""


@dataclass(frozen=True)
class GameStudies:
    """What one game adds to the studies that every game has."""

    metrics: Sequence[Metric]
    """`variants` and `sweep` lead with the first."""
    topics: Sequence[Topic] = ()
    """Its own sections of a report."""
    leading: Callable[[Setup], Sequence[Metric]] = lambda setup: ()
    """Those that come first under these rules, and by which any change is told before all else."""
    variants: Mapping[str, Callable[[StudyContext, int], Chapter]] = field(default_factory=dict)
    """By option: a chapter that `variants` adds when that option is among its changes.

    It is given the games that each change played. Whatever the page gives already, it must take
    from those same games, or leave out.
    """
    caveats: Mapping[str, str] = field(default_factory=dict)
    """By change, as `KEY=VALUE`: what a reader must know before believing its figures."""
    figures: Sequence[Figure] = ()
    """Its own estimates, for `diff`. They come before the studies' own."""
    usual_topics: bool = True
    """Whether its report has the studies' own topics as well."""
    values: OwnValues | None = None
    blips: Callable[[StudyContext, int], Sequence[Chapter]] | None = None
    skill_plays: Callable[[Setup], int] = lambda setup: 20_000
    """What `bots` plays of each condition in a game of sides, before its `effort` divides it."""
    margin: Metric = score_metrics("point")[0]
    """How far the seats finish ahead of an opponent. `bots` sets bots against each other by it."""
    balancing: Balancing = field(default_factory=Balancing)
    mix_words: Callable[[Setup], MixWords] = lambda setup: MixWords()
    refusals: Mapping[str, str] = field(default_factory=dict)
    """By command: why it does not apply and what to do instead, if the usual words are untrue."""
    in_words: Callable[[Setup, str], str] | None = None
    """Given an option that these rules change: the sentence that a player would be told."""
    reasons: Callable[[Setup], Reasons] | None = None
    """What `compare` and `fleets` explain a gap by, under these rules."""
    premise: Callable[[Setup], str] = lambda setup: ""
    """The game in a sentence or two, for the reader of a report who has never played it."""
    for_playtesters: Callable[[Setup], str] = lambda setup: ""
    """What a brief must add: how to score, say, or what the rulebook leaves them to make up."""
    effects: EffectForm | None = None
    """For the workbench, if a designer can write effects."""

    def report_topics(self, studies: Sequence[Study], context: StudyContext) -> list[Topic]:
        """In the order of the page."""
        usual = [topic for study in studies for topic in study.part("TOPICS")]
        topics = [*self.topics, *usual] if self.usual_topics else self.topics
        fitting = (each.under(context.setup) for each in topics if each.needs.is_met(context.setup))
        return sorted(fitting, key=lambda topic: topic.place)

    def metrics_under(self, setup: Setup) -> list[Metric]:
        leading = self.leading(setup)
        others = (metric for metric in self.metrics if metric not in leading)
        return [*(replace(metric, leads=True) for metric in leading), *others]

    def caveats_under(self, setup: Setup) -> list[str]:
        """Those of the changes that are in force."""
        in_force = (f"{rule.key}={as_typed(rule.value)}" for rule in setup.rules)
        return [self.caveats[change] for change in in_force if change in self.caveats]


Narrator = Callable[[Sequence[Event]], Story]
"""Tells the events that `Setup.watch` returns."""


def game_studies(game: Game) -> GameStudies:
    """`STUDIES` in the `studies.record` module of the game's folder. A game need not have one.

    A module that serves many games has `studies_of(game)` instead.
    """
    if (module := _record(game)) is None:
        return GameStudies(common_metrics(game.words.score))
    found: GameStudies = getattr(module, "STUDIES", None) or module.studies_of(game)
    return found


def _record(game: Game) -> ModuleType | None:
    return part_of(game, "studies") and part_of(game, "studies.record")


def names_of(game: Game) -> Names:
    """With those in studies/names.toml in the game's folder, if it has that."""
    package = part_of(game, "studies")
    names = _names(package.__name__) if package else _names()
    add = getattr(_record(game), "with_own_names", None)
    return add(game, names) if add else names


_names = cache(Names.read)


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
