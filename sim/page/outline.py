"""The outline of a report: what its reader is told first, and what is folded away."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from sim.page.sections import Concern, Finding, Section, Statement

MOST_PROBLEMS, MOST_OTHERS = 7, 3
"""Statements on the first screen."""
MOST_UNFOLDED, MOST_WORDS = 3, 1200
OWN_WORDS, FIGURE_WORDS = 330, 75
"""About so many are in the page's own heading, keys and first picture; and in each later one."""


class Told(NamedTuple):
    """A statement on the first screen, and the topic of the section that bears it out."""

    topic: str
    statement: Statement


@dataclass(frozen=True)
class Outline:
    """Each section has one place in it. The page and the terminal both follow it."""

    sections: Sequence[Section]

    @property
    def is_report(self) -> bool:
        return any(s.recommendation or (s.finding and s.finding.advice) for s in self.sections)

    @property
    def recommendation(self) -> Section | None:
        return next((section for section in self.sections if section.recommendation), None)

    @property
    def headline(self) -> str:
        """How the game stands."""
        if self._with(Concern.ACT):
            return "The game needs some work"
        if any(finding.advice for _, finding in self._with(Concern.OPEN)):
            return "Nothing is clearly wrong, but it takes more games to be sure"
        return "We found nothing that needs fixing"

    @property
    def problems(self) -> list[Told]:
        """Every problem has its first statement. Further ones get what room is left."""
        told = [
            [
                Told(section.topic, each)
                for each in finding.statements
                if each.concern == Concern.ACT
            ]
            for section, finding in self._with(Concern.ACT)[:MOST_PROBLEMS]
        ]
        while sum(map(len, told)) > MOST_PROBLEMS:
            max(told, key=len).pop()
        return [each for own in told for each in own]

    @property
    def other_points(self) -> list[Told]:
        """What else the verdict looked into, and found no fault with."""
        found = (pair for pair in self._with(Concern.FINE, Concern.OPEN) if pair[1].advice)
        return [Told(section.topic, _in_a_line(finding)) for section, finding in found][
            :MOST_OTHERS
        ]

    @property
    def cautions(self) -> list[Section]:
        """Remarks that bear on every figure."""
        return [section for section in self.sections if _is_caution(section.finding)]

    @property
    def unfolded(self) -> list[Section]:
        """The first problems, for as long as the page stays short."""
        problems = self._with(Concern.ACT)[:MOST_UNFOLDED]
        words = accumulate(_words(finding.detail) + FIGURE_WORDS for _, finding in problems)
        room = MOST_WORDS - self._words_besides()
        return [s for (s, _), total in zip(problems, words, strict=True) if total <= room]

    @property
    def folded(self) -> list[Section]:
        further = self._with(Concern.ACT)[len(self.unfolded) :] + self._with(
            Concern.FINE, Concern.NOTE
        )
        return [section for section, _ in further]

    @property
    def unsettled(self) -> list[Section]:
        return [section for section, _ in self._with(Concern.OPEN)]

    @property
    def methods(self) -> list[Section]:
        """Those that say nothing of the game itself."""
        plain = (s for s in self.sections if not (s.recommendation or _is_caution(s.finding)))
        return [section for section in plain if not section.finding or section.finding.is_remark]

    def _words_besides(self) -> int:
        """Roughly those that show whatever is unfolded."""
        told = (statement for _, statement in self.problems + self.other_points)
        texts = [text for each in told for text in (each.headline, each.exceptions, each.size)]
        texts += [finding.headline for _, finding in self._with(*Concern)]
        for section in filter(None, (self.recommendation, *self.cautions)):
            texts += section.recommendation.steps if section.recommendation else ()
            texts += [section.finding.detail] if section.finding else []
        return OWN_WORDS + _words(*texts)

    def _with(self, *concerns: Concern) -> list[tuple[Section, Finding]]:
        """Findings about the game. Those of the verdict come first."""
        found = [
            (section, finding)
            for section in self.sections
            if (finding := section.finding) and not (section.recommendation or finding.is_remark)
            if finding.concern in concerns
        ]
        return sorted(found, key=lambda pair: _rank(pair[1]))


def _rank(finding: Finding) -> tuple[bool, bool]:
    return finding.advice is None, bool(finding.advice and finding.advice.is_aside)


def _in_a_line(finding: Finding) -> Statement:
    """A doubt keeps its figure, or its headline could pass for good news."""
    first, *others = finding.statements
    exceptions = "" if others else first.exceptions
    size = first.size if finding.concern == Concern.OPEN and not others else ""
    return Statement(finding.headline, size, finding.concern, finding.sureness, exceptions)


def _words(*texts: str) -> int:
    return sum(len(text.split()) for text in texts)


def _is_caution(finding: Finding | None) -> bool:
    return bool(finding and finding.is_remark and finding.concern in (Concern.ACT, Concern.OPEN))
