"""The report on Space Crusade: how the squads fare, eight questions, and the texts' arithmetic."""

from sim.analyses.space_crusade.report.figures import FIGURES
from sim.analyses.space_crusade.report.topics import HEADLINES, topics

__all__ = ["FIGURES", "HEADLINES", "topics"]
