"""Evidence: the verdicts on a question's comparisons, and what they say of a battle's hardness."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sim.experiment.context import Tables
from sim.experiment.effects import EFFECT
from sim.experiment.metrics import Metric
from sim.kit.contract import Setup
from sim.page.wording import Row, listed, sentences
from sim.stats.verdicts import TOO_CLOSE

from .metrics import PRIMARY, SURVIVAL, WINS

FALLS, SAME, RISES = EFFECT.under, EFFECT.within, EFFECT.over
CLEAR = (FALLS, RISES)
VERBS = {FALLS: "lowers", RISES: "raises"}
HARDER, EASIER, OTHERWISE, AS_HARD = "harder", "easier", "different", "as hard"
"""One that is different has survival and missions go opposite ways, or moves only the wins."""
SLIGHT = "real but may be small"
OF_HARDNESS = {SURVIVAL: "survival", PRIMARY: "missions", WINS: "wins"}
"""The metrics by which it is judged, each with its short name."""


class Hardness(NamedTuple):
    """Whether a change makes the battle harder: by survival and missions, and only then by wins."""

    verdict: str
    words: str
    """What it does, as that follows its name in a sentence."""
    keys: list[str]
    """Those of its comparisons."""
    rests_on: Sequence[str]
    """Those of them that the words speak of."""

    @property
    def is_change(self) -> bool:
        return self.verdict in (HARDER, EASIER, OTHERWISE)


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

        def moving(verdict: str, ways: Mapping[Metric, str], caveat: str = "") -> Hardness:
            return Hardness(verdict, _moves(ways) + caveat, every, [keys[each] for each in ways])

        verdicts = {metric: self.verdict(keys[metric]) for metric in (SURVIVAL, PRIMARY)}
        every, wins = [*keys.values()], self.verdict(keys[WINS])
        if moved := {metric: verdict for metric, verdict in verdicts.items() if verdict in CLEAR}:
            ways = set(moved.values())
            verdict = HARDER if ways == {FALLS} else EASIER if ways == {RISES} else OTHERWISE
            is_contrary = wins in CLEAR and wins not in ways
            return moving(verdict, {**moved, WINS: wins} if is_contrary else moved)
        if wins in CLEAR:
            caveat = ", but does not clearly make the battle harder or easier"
            return moving(OTHERWISE, {WINS: wins}, caveat)
        unsure = [metric for metric, verdict in verdicts.items() if verdict == TOO_CLOSE]
        if leaning := {each: way for each in unsure if (way := sure_way(self.changes[keys[each]]))}:
            return moving(SLIGHT, leaning, ", though perhaps by too little to matter")
        steady = [metric for metric, verdict in verdicts.items() if verdict == SAME]
        if steady and not unsure:
            words = f"leaves {listed(metric.words for metric in steady)} much the same"
            return Hardness(AS_HARD, words, every, [keys[metric] for metric in steady])
        return Hardness(TOO_CLOSE, "has no clear effect on survival or missions", every, ())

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


def _moves(ways: Mapping[Metric, str]) -> str:
    by_way = {way: [m.words for m in ways if ways[m] == way] for way in ways.values()}
    return " but ".join(f"{VERBS[way]} {listed(nouns)}" for way, nouns in by_way.items())
