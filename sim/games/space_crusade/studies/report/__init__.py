"""The report on Space Crusade: how the squads fare, eight questions, and the texts' arithmetic."""

from sim.games.space_crusade.studies.report.figures import FIGURES
from sim.games.space_crusade.studies.report.topics import HEADLINES, topics

__all__ = ["FIGURES", "HEADLINES", "topics"]
