"""The report on Space Crusade: how the squads fare, eight questions, and the texts' arithmetic."""

from sim.games.space_crusade.studies.report.figures import FIGURES
from sim.games.space_crusade.studies.report.topics import topics

__all__ = ["FIGURES", "topics"]
