"""Whether a change makes the battle harder: by survival and by missions, and only then by wins."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sim.experiment.metrics import Measure
from sim.games.space_crusade.studies.report.answers import CLEAR, FALLS, RISES, SAME, sure_way
from sim.games.space_crusade.studies.report.gauges import PRIMARY, SURVIVAL, WINS, Gauge
from sim.games.space_crusade.studies.report.questions import Contrast, Evidence, Term
from sim.page.wording import listed
from sim.stats.verdicts import TOO_CLOSE

HARDER, EASIER, OTHERWISE, AS_HARD = "harder", "easier", "different", "as hard"
"""One that is different has survival and missions go opposite ways, or moves only the wins."""
SLIGHT = "real but may be small"
GAUGES = (SURVIVAL, PRIMARY, WINS)
VERBS = {FALLS: "lowers", RISES: "raises"}
SHORT = {SURVIVAL: "survival", PRIMARY: "missions", WINS: "wins"}


class Danger(NamedTuple):
    """The one verdict on a change."""

    verdict: str
    words: str
    """What it does, as that follows its name in a sentence."""
    rests_on: Sequence[str] = ()
    """The keys of the contrasts that the words speak of."""

    @property
    def is_change(self) -> bool:
        return self.verdict in (HARDER, EASIER, OTHERWISE)


def key_of(change: str, gauge: Gauge) -> str:
    return f"{change} {gauge.name}"


def keys_of(change: str) -> list[str]:
    return [key_of(change, gauge) for gauge in GAUGES]


def dangers(
    change: str,
    subject: str,
    before: Sequence[str],
    after: Sequence[str],
    label: str = "",
    among: tuple[Measure | None, Measure | None] = (None, None),
) -> dict[str, Contrast]:
    """From some conditions to others. `among` picks out some plays of each."""
    return {
        key_of(change, gauge): Contrast(
            subject,
            [Term(name, gauge, among[1]) for name in after],
            [Term(name, gauge, among[0]) for name in before],
            f"{label or subject}: {SHORT[gauge]}",
        )
        for gauge in GAUGES
    }


def was_played(found: Evidence, change: str) -> bool:
    return key_of(change, SURVIVAL) in found.changes


def danger_of(found: Evidence, change: str) -> Danger:
    def danger(verdict: str, ways: Mapping[Gauge, str], caveat: str = "") -> Danger:
        return Danger(verdict, _moves(ways) + caveat, [key_of(change, gauge) for gauge in ways])

    verdicts = {gauge: found.verdict(key_of(change, gauge)) for gauge in (SURVIVAL, PRIMARY)}
    wins = found.verdict(key_of(change, WINS))
    if moved := {gauge: verdict for gauge, verdict in verdicts.items() if verdict in CLEAR}:
        ways = set(moved.values())
        verdict = HARDER if ways == {FALLS} else EASIER if ways == {RISES} else OTHERWISE
        is_contrary = wins in CLEAR and wins not in ways
        return danger(verdict, {**moved, WINS: wins} if is_contrary else moved)
    if wins in CLEAR:
        return danger(
            OTHERWISE, {WINS: wins}, ", but does not clearly make the battle harder or easier"
        )
    unsure = [gauge for gauge, verdict in verdicts.items() if verdict == TOO_CLOSE]
    if leaning := {g: way for g in unsure if (way := sure_way(found.changes[key_of(change, g)]))}:
        return danger(SLIGHT, leaning, ", though perhaps by too little to matter")
    steady = [gauge for gauge, verdict in verdicts.items() if verdict == SAME]
    if steady and not unsure:
        words = f"leaves {listed(gauge.words for gauge in steady)} much the same"
        return Danger(AS_HARD, words, [key_of(change, gauge) for gauge in steady])
    return Danger(TOO_CLOSE, "has no clear effect on survival or missions")


def in_brief(found: Evidence, *changes: str) -> list[str]:
    """A sentence for each of these that was played."""
    return [
        f"{found.changes[key_of(change, SURVIVAL)]['subject']} {danger_of(found, change).words}."
        for change in changes
        if was_played(found, change)
    ]


def _moves(ways: Mapping[Gauge, str]) -> str:
    by_way = {way: [g.words for g in ways if ways[g] == way] for way in ways.values()}
    return " but ".join(f"{VERBS[way]} {listed(nouns)}" for way, nouns in by_way.items())
