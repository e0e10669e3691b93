"""Verdicts against a size that matters: with enough games, every difference is significant."""

from dataclasses import dataclass

from sim.stats.estimates import Estimate

TOO_CLOSE = "too close to call"
HOLDS, FAILS = "holds", "does not hold"
NOT_MEASURED = "not measured"
BY_COMPANY = "depends on company"


@dataclass(frozen=True)
class Verdicts:
    """The words for a figure that is surely under, within or over the band that is near enough."""

    under: str
    within: str
    over: str

    def columns(
        self, estimate: Estimate, centre: float, margin: float, comparisons: int
    ) -> dict[str, object]:
        """The verdict, and the corrected interval on which it rests."""
        low, high = estimate.interval(comparisons)
        if high < centre - margin:
            verdict = self.under
        elif low > centre + margin:
            verdict = self.over
        elif centre - margin <= low and high <= centre + margin:
            verdict = self.within
        else:
            verdict = TOO_CLOSE
        return {"verdict": verdict, "corrected_from": low, "corrected_to": high}
