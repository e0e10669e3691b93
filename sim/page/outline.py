"""The outline of a report: what its reader is told first, and what is folded away."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sim.page.sections import Concern, Finding, Section, Statement

MOST_PROBLEMS, MOST_OTHERS = 7, 3
"""Statements on the first screen."""
MOST_UNFOLDED = 3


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
        return [
            Told(section.topic, Statement(finding.headline, "", finding.concern, finding.sureness))
            for section, finding in found
        ][:MOST_OTHERS]

    @property
    def cautions(self) -> list[Section]:
        """Remarks that bear on every figure."""
        return [section for section in self.sections if _is_caution(section.finding)]

    @property
    def unfolded(self) -> list[Section]:
        return [section for section, _ in self._with(Concern.ACT)[:MOST_UNFOLDED]]

    @property
    def folded(self) -> list[Section]:
        further = self._with(Concern.ACT)[MOST_UNFOLDED:] + self._with(Concern.FINE, Concern.NOTE)
        return [section for section, _ in further]

    @property
    def unsettled(self) -> list[Section]:
        return [section for section, _ in self._with(Concern.OPEN)]

    @property
    def methods(self) -> list[Section]:
        """Those that say nothing of the game itself."""
        plain = (s for s in self.sections if not (s.recommendation or _is_caution(s.finding)))
        return [section for section in plain if not section.finding or section.finding.is_remark]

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


def _is_caution(finding: Finding | None) -> bool:
    return bool(finding and finding.is_remark and finding.concern in (Concern.ACT, Concern.OPEN))
