"""Topics: the studies of a report, and what they share while it is written."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from sim.commands.fixes import Fix
from sim.experiment.claims import Claims, Headline
from sim.experiment.context import Condition, StudyContext, Tables
from sim.experiment.experiment import Experiment
from sim.experiment.needs import ANY_GAME, Need
from sim.experiment.outcome_cache import OutcomeCache
from sim.experiment.results import Results
from sim.kit.bots.bot import Bot
from sim.kit.contract import Setup
from sim.page.sections import Advice, Chapter, Concern, Finding


@dataclass(frozen=True)
class Point:
    """One finding of the verdict, before other bots and readings have tried it."""

    topic: str
    """That of the section which it sums up."""
    advice: Advice
    claims: Claims
    rated: tuple[str, str] | None = None
    """If each unit has a statement of its own: the table to say how sure in, and its key column."""


@dataclass
class Draft:
    """A report that is being written."""

    context: StudyContext
    plays: int | None = None
    """What the user gave as -n, which sets the budget aside."""
    precision: float | None = None
    """What the user asked of the ship values."""
    replay_page: Callable[[int], str] | None = None
    """From the number of a play of `simulate`."""
    stop_at: int = 0
    """The games that may have been played when the topic in hand is done."""
    scale: float = 1
    """The budget, as a share of a full report's."""
    topics: Sequence["Topic"] = ()
    """In the order of play."""
    chapters: dict[str, Sequence[Chapter]] = field(default_factory=dict)
    """By the name of their topic."""
    cures: dict[str, str] = field(default_factory=dict)
    """What a topic would suggest for a point that the `fix` leaves, by that point's topic."""
    fix: Fix | None = None
    """The one set of changes that the report recommends, once a topic has tested it."""
    kept: dict[str, Any] = field(default_factory=dict)
    """What a topic leaves for later ones, beside its tables, by its name."""
    trained: Bot | None = None
    """A bot that was trained for these rules, and is better than any that the game ships."""
    cache: OutcomeCache = field(default_factory=OutcomeCache)
    """For the experiments of topics that have games in common."""

    def plays_for(self, conditions: float) -> int:
        """The games for each, so that this many take what the topic has left."""
        return self.plays or max(1, int((self.stop_at - self.context.runner.games) / conditions))

    @cached_property
    def points(self) -> list[Point]:
        """Those of the verdict. Read them only when all the topics that have one are written."""
        return [point for topic in self.topics if topic.point and (point := topic.point(self))]

    @property
    def tables(self) -> Tables:
        return {name: table for each in self._written() for name, table in each.tables.items()}

    def finding(self, topic: str) -> Finding:
        sections = (chapter.section for chapter in self._written())
        return next(each.finding for each in sections if each.topic == topic and each.finding)

    def _written(self) -> list[Chapter]:
        return [chapter for chapters in self.chapters.values() for chapter in chapters]


@dataclass(frozen=True)
class Topic:
    """One study of a report."""

    name: str
    write: Callable[[Draft], Sequence[Chapter]]
    games: int = 0
    """Its share of a full report's budget. What it leaves or overspends passes to later topics."""
    first: bool = False
    """Whether the verdict rests on it, so that it is played before the others."""
    point: Callable[[Draft], Point | None] | None = None
    """What it adds to the verdict. It may read the tables of any topic that is played first."""
    why_not: Callable[[StudyContext], str] = lambda context: ""
    """A sentence, if these rules or this bot leave it out."""
    conditions: Callable[[StudyContext], Iterable[Condition]] = lambda context: ()
    """Those whose games `replay --study` can find. A search's games follow from earlier ones."""
    find: Headline | None = None
    """Makes its findings afresh, for the `robustness` command to try."""
    needs: Need = ANY_GAME
    """Without it, a report does not mention the topic."""
    place: int = 100
    """On the page, which runs from the lowest. A game's own topics have the usual place."""
    fixed_share: Callable[[Setup], int] | None = None
    """Its `games` under these rules, where games differ too much in length for any to pass on."""

    def under(self, setup: Setup) -> "Topic":
        """With its name in the game's own words, and its share for these rules."""
        games = self.fixed_share(setup) if self.fixed_share else self.games
        return replace(self, name=setup.words.say(self.name), games=games)


def experiment_topic(
    name: str,
    declare: Callable[[StudyContext], Experiment],
    tell: Callable[[StudyContext, Results], Chapter],
    games: int,
    **more: Any,
) -> Topic:
    """A topic that is one experiment, whose conditions share its games evenly."""

    def write(draft: Draft) -> list[Chapter]:
        experiment = declare(draft.context)
        plays = draft.plays_for(len(experiment.conditions))
        return [tell(draft.context, experiment.run(draft.context, plays))]

    return Topic(name, write, games, conditions=lambda c: declare(c).conditions.values(), **more)


def if_slow(context: StudyContext) -> str:
    bot = context.bots[0]
    return f"It takes too many games for a slow bot such as {bot.name}." if bot.seconds else ""


NO_CHANGE = "Change nothing."
UNSETTLED = "Change nothing yet. Play more games first."


def unless_needless(concern: Concern, cure: str) -> str:
    return {Concern.ACT: cure, Concern.OPEN: UNSETTLED}.get(concern, NO_CHANGE)
