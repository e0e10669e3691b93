"""Evidence: the verdicts on a question's comparisons, and what they say of a battle's hardness."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sim.experiment.context import Tables
from sim.experiment.effects import EFFECT
from sim.experiment.metrics import Metric
from sim.kit.contract import Setup
from sim.page.wording import Row, listed, opening, sentences
from sim.stats.verdicts import TOO_CLOSE

from .metrics import PRIMARY, SURVIVAL, WINS

FALLS, SAME, RISES = EFFECT.under, EFFECT.within, EFFECT.over
CLEAR = (FALLS, RISES)
OFTEN = {FALLS: "less often", RISES: "more often", SAME: "about as often"}
HARDER, EASIER, OTHERWISE, AS_HARD = "harder", "easier", "different", "as hard"
"""One that is different has survival and missions go opposite ways, or moves only the wins."""
SLIGHT = "real but may be small"
OF_HARDNESS = {SURVIVAL: "survival", PRIMARY: "missions", WINS: "wins"}
"""The metrics by which it is judged, each with its short name."""
DOING = {SURVIVAL: "survive", PRIMARY: "do the mission", WINS: "win"}
"""What squads do, that each of them counts."""
PERHAPS = ", though perhaps not by much"


class Hardness(NamedTuple):
    """Whether a change makes the battle harder: by survival and missions, and only then by wins."""

    verdict: str
    ways: Mapping[Metric, str]
    """How each of the metrics that decide it moves."""
    keys: list[str]
    """Those of its comparisons."""
    rests_on: Sequence[str]
    """Those of them that have `ways`."""

    @property
    def is_change(self) -> bool:
        return self.verdict in (HARDER, EASIER, OTHERWISE)

    @property
    def words(self) -> str:
        """What the change does, as that follows its name in a sentence."""
        if not self.ways:
            return "makes no clear difference to survival or missions"
        if self.verdict == AS_HARD:
            return f"leaves {listed(metric.words for metric in self.ways)} much the same"
        return f"makes squads {doing(self.ways)}{self._caveat}"

    def headline(self, squads: str, case: str, other: str, where: str = "") -> str:
        """How `squads` fare in one case and in the other. Wins are told only if nothing else is."""
        start = sentences(where, "" if self.ways else "whether", squads)
        if not self.ways:
            return opening(
                sentences(start, "fare differently", case, "than", other, "is", TOO_CLOSE)
            )
        ways = {metric: way for metric, way in self.ways.items() if metric is not WINS} or self.ways
        than = "as" if self.verdict == AS_HARD else "than"
        caveat = PERHAPS if self.verdict == SLIGHT else ""
        return opening(sentences(start, doing(ways), case, than, other)) + caveat

    @property
    def _caveat(self) -> str:
        if list(self.ways) == [WINS]:
            return ", but does not clearly make the battle harder or easier"
        return PERHAPS if self.verdict == SLIGHT else ""


@dataclass(frozen=True)
class Evidence:
    """What an answer is judged from."""

    setup: Setup
    changes: Mapping[str, Row]
    """By the key of each comparison that could be played."""
    tables: Tables

    def verdict(self, key: str) -> str:
        """Empty for one that was left out."""
        return str(self.changes[key]["verdict"]) if key in self.changes else ""

    def clear_first(self, *keys: str) -> list[str]:
        """Of those that were played, with the clear ones leading."""
        return sorted(filter(self.verdict, keys), key=lambda key: self.verdict(key) not in CLEAR)

    def was_played(self, change: str) -> bool:
        return key_of(change, SURVIVAL) in self.changes

    def hardness(self, change: str) -> Hardness:
        keys = {metric: key_of(change, metric) for metric in OF_HARDNESS}

        def moving(verdict: str, ways: Mapping[Metric, str]) -> Hardness:
            return Hardness(verdict, ways, every, [keys[each] for each in ways])

        verdicts = {metric: self.verdict(keys[metric]) for metric in (SURVIVAL, PRIMARY)}
        every, wins = [*keys.values()], self.verdict(keys[WINS])
        if moved := {metric: verdict for metric, verdict in verdicts.items() if verdict in CLEAR}:
            ways = set(moved.values())
            verdict = HARDER if ways == {FALLS} else EASIER if ways == {RISES} else OTHERWISE
            is_contrary = wins in CLEAR and wins not in ways
            return moving(verdict, {**moved, WINS: wins} if is_contrary else moved)
        if wins in CLEAR:
            return moving(OTHERWISE, {WINS: wins})
        unsure = [metric for metric, verdict in verdicts.items() if verdict == TOO_CLOSE]
        if leaning := {each: way for each in unsure if (way := sure_way(self.changes[keys[each]]))}:
            return moving(SLIGHT, leaning)
        steady = [metric for metric, verdict in verdicts.items() if verdict == SAME]
        if steady and not unsure:
            return moving(AS_HARD, dict.fromkeys(steady, SAME))
        return moving(TOO_CLOSE, {})

    def in_brief(self, *changes: str) -> str:
        """A sentence for each of these that was played."""
        told = (
            f"{self.changes[key_of(change, SURVIVAL)]['subject']} {self.hardness(change).words}."
            for change in filter(self.was_played, changes)
        )
        return sentences(*told)


def key_of(change: str, metric: Metric) -> str:
    return f"{change} {metric.name}"


def sure_way(change: Row) -> str:
    """Which way it goes, whatever its size; or nothing, if even that is not sure."""
    return RISES if change["corrected_from"] > 0 else FALLS if change["corrected_to"] < 0 else ""


def doing(ways: Mapping[Metric, str]) -> str:
    """To follow "squads": "survive more often but win less often"."""
    by_way = {way: [DOING[m] for m in ways if ways[m] == way] for way in ways.values()}
    return " but ".join(f"{listed(verbs)} {OFTEN[way]}" for way, verbs in by_way.items())
