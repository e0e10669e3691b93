"""How do one, two and three solo squads fare, and do the text's aids close the gaps?"""

from sim.analyses.space_crusade.report.answers import (
    CLEAR,
    FALLS,
    NO_CHANGE,
    RISES,
    SAME,
    UNSETTLED,
    clear_first,
    concern_of,
)
from sim.analyses.space_crusade.report.conditions import Changes, options_of, solo
from sim.analyses.space_crusade.report.gauges import LEAD, SURVIVAL, WINS, Gauge
from sim.analyses.space_crusade.report.questions import (
    Answer,
    Contrast,
    Design,
    Evidence,
    Question,
    Term,
    change,
)
from sim.core.contract import Setup
from sim.reporting.wording import opening
from sim.stats.verdicts import TOO_CLOSE
from sim.studies.metrics import per_player

ONE, UNAIDED, TWO, THREE = "1 squad", "1 squad, no turned events", "2 squads", "3 squads"
TRIPLE, SPLIT = "3 squads, triple Auto-Defence", "3 squads, split score"
AIDS = {"triple": "triple_auto_defence=true", "split": "split_alien_score=true"}
OWN_WINS = Gauge("squad_wins", "each squad's own wins", "Each squad wins", per_player("win_share"))


def _squads(players: int, **changes: object) -> Changes:
    plain = dict.fromkeys(("turned_events", "triple_auto_defence", "split_alien_score"))
    return solo(players, **plain | changes)


def _design(setup: Setup) -> Design:
    conditions = {
        ONE: _squads(1, turned_events=options_of(setup).turned_events or None),
        UNAIDED: _squads(1, turned_events=0),
        TWO: _squads(2),
        THREE: _squads(3),
        TRIPLE: _squads(3, triple_auto_defence=True),
        SPLIT: _squads(3, split_alien_score=True),
    }
    contrasts = {
        "three": change("Going from 1 squad to 3", ONE, THREE),
        "own": Contrast(
            "Going from 1 squad to 3",
            [Term(THREE, OWN_WINS)],
            [Term(ONE, OWN_WINS)],
            "From 1 squad to 3: each squad's wins",
        ),
        "two": change("Going from 1 squad to 2", ONE, TWO),
        "turned": change("Turning events, for 1 squad,", UNAIDED, ONE, "Turned events, 1 squad"),
        "triple": change("Triple Auto-Defence", THREE, TRIPLE, "Triple Auto-Defence, 3 squads"),
        "split": change("Splitting the aliens' score", THREE, SPLIT, "Split score, 3 squads"),
        "triple gap": change("Going from 1 squad to 3 with triple Auto-Defence", ONE, TRIPLE),
        "split gap": change("Going from 1 squad to 3 with a split score", ONE, SPLIT),
    }
    return Design(conditions, contrasts)


def _judge(found: Evidence) -> Answer:
    gap = found.verdict("three")
    together = {
        RISES: "three solo squads beat the aliens more often than one",
        FALLS: "three solo squads beat the aliens less often than one",
        SAME: "three solo squads beat the aliens about as often as one",
    }.get(gap, f"whether three solo squads beat the aliens as often as one is {TOO_CLOSE}")
    own = "each squad wins less in company; " * (found.verdict("own") == FALLS)
    headline = opening(own + together)
    suggestion = NO_CHANGE if gap == SAME else UNSETTLED
    if gap in CLEAR:
        closing = [change for aid, change in AIDS.items() if found.verdict(f"{aid} gap") == SAME]
        suggestion = (
            f"With three squads, play with {closing[0]}, which closes the gap."
            if closing
            else "Neither triple Auto-Defence nor a split score surely closes the gap. Use tune "
            "with players=3 to find a mix of blips that does."
        )
    keys = (*clear_first(found, "three", "own"), "two", "turned", *AIDS)
    return Answer(headline, concern_of(gap), suggestion, keys)


SQUADS = Question(
    "squads",
    "2. One, two and three solo squads",
    "The marines win if any squad outscores the aliens, so several squads share both the kills and "
    "the wins. A lone squad turns events against the aliens, as the text allows. The text says "
    "that three squads split the alien points: we take it to mean that they share the kills, and "
    "the split score is the other reading, which divides the aliens' own total by three.",
    _design,
    _judge,
    (WINS, OWN_WINS, SURVIVAL, LEAD),
)
