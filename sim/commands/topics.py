"""What a report's topics are, and what they share while it is written."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from sim.experiment.claims import Claims
from sim.experiment.context import StudyContext, Tables
from sim.page.sections import Advice, Chapter, Finding
from sim.runner.replay_runner import Plan
from sim.studies.fleets.elimination_search import EliminationSearch
from sim.studies.values.regression import ValueGames


@dataclass(frozen=True)
class Point:
    """One finding of the verdict, before other bots and readings have tried it."""

    topic: str
    """That of the section which it sums up."""
    advice: Advice
    claims: Claims


@dataclass
class Draft:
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
    chapters: dict[str, Sequence[Chapter]] = field(default_factory=dict)
    """By the name of their topic."""
    points: list[Point] = field(default_factory=list)
    trial: ValueGames | None = None
    cures: dict[str, str] = field(default_factory=dict)
    """What a game's own topic would suggest for a point of the verdict, by that point's topic."""
    search: EliminationSearch | None = None

    def plays_for(self, conditions: float) -> int:
        """The games for each, so that this many take what the topic has left."""
        return self.plays or max(1, int((self.stop_at - self.context.runner.games) / conditions))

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
    games: int
    """Its share of a full report's budget."""
    first: bool = False
    """Whether the verdict rests on it, so that it is played before the others."""
    point: Callable[[Draft], Point | None] | None = None
    """What it adds to the verdict. It may read the tables of any topic that is played first."""
    why_not: Callable[[StudyContext], str] = lambda context: ""
    """A sentence, if these rules or this bot leave it out."""
    plans: Callable[[StudyContext], Sequence[Plan]] | None = None
    """What `replay` can find of its games. By default, the first study that it plays."""


def no_plans(context: StudyContext) -> list[Plan]:
    """For a search, whose games depend on earlier ones, or for the games of `simulate`."""
    return []


def if_slow(context: StudyContext) -> str:
    bot = context.bots[0]
    return f"It takes too many games for a slow bot such as {bot.name}." if bot.seconds else ""
