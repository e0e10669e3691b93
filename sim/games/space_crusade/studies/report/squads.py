"""How do one, two and three solo squads fare, and do the text's aids close the gaps?"""

from sim.commands.topics import NO_CHANGE, UNSETTLED
from sim.experiment.metrics import per_player, share_metric
from sim.kit.contract import Setup
from sim.page.sections import Concern

from .conditions import Changes, options_of, solo
from .evidence import AS_HARD, EASIER, HARDER, SLIGHT, Evidence
from .metrics import LEAD, PRIMARY, SURVIVAL, WINS
from .questions import Answer, Comparison, Plan, Question

ONE, UNAIDED, TWO, THREE = "1 squad", "1 squad, no turned events", "2 squads", "3 squads"
TRIPLED = "Triple Auto-Defence"
TRIPLE, SPLIT = "3 squads, triple Auto-Defence", "3 squads, split score"
AIDS = {
    "triple": "let the ship's Auto-Defence shoot at three marines (triple_auto_defence=true)",
    "split": "divide the aliens' score by three (split_alien_score=true)",
}
OWN_WINS = share_metric(
    "squad_wins", "Each squad wins", per_player("win_share"), "each squad's own chance to win"
)


def _squads(players: int, **changes: object) -> Changes:
    plain = dict.fromkeys(("turned_events", "triple_auto_defence", "split_alien_score"))
    return solo(players, **plain | changes)


def _plan(setup: Setup) -> Plan:
    conditions = {
        ONE: _squads(1, turned_events=options_of(setup).turned_events or None),
        UNAIDED: _squads(1, turned_events=0),
        TWO: _squads(2),
        THREE: _squads(3),
        TRIPLE: _squads(3, triple_auto_defence=True),
        SPLIT: _squads(3, split_alien_score=True),
    }
    plan, more = Plan(setup, conditions), "Going from 1 squad to 3"
    plan.compare("three", more, [ONE], [THREE], "From 1 squad to 3")
    own = [(THREE, OWN_WINS)], [(ONE, OWN_WINS)]
    plan.wanted["own"] = Comparison(more, *own, "From 1 squad to 3: each squad's wins")
    plan.compare("two", "Going from 1 squad to 2", [ONE], [TWO], "From 1 squad to 2")
    plan.compare(
        "turned",
        "Letting a lone squad turn events against the aliens",
        [UNAIDED],
        [ONE],
        "Turned events",
    )
    plan.compare("triple", "With 3 squads, tripling Auto-Defence", [THREE], [TRIPLE], TRIPLED)
    plan.compare(
        "split", "With 3 squads, splitting the aliens' score", [THREE], [SPLIT], "Split score"
    )
    for aid, name in (("triple", TRIPLE), ("split", SPLIT)):
        subject = f"Going from 1 squad to {name},"
        plan.compare(f"{aid} gap", subject, [ONE], [name], f"From 1 to {name}")
    plan.pictured = [TWO]
    return plan


def _closing(found: Evidence) -> list[str]:
    return [AIDS[aid] for aid in AIDS if found.hardness(f"{aid} gap").verdict == AS_HARD]


def _suggestion(found: Evidence, verdict: str) -> str:
    if closing := _closing(found):
        return f"With three solo squads, {closing[0]}, which closes the gap."
    blips = {EASIER: "fewer blips", HARDER: "more blips"}.get(verdict, "more or fewer blips")
    return f"Under the solo rules, try dealing {blips} for one squad than for three (blip_count)."


def _judge(found: Evidence) -> Answer:
    gap = found.hardness("three")
    concern, suggestion = Concern.OPEN, UNSETTLED
    if gap.verdict == AS_HARD:
        concern, suggestion = Concern.FINE, NO_CHANGE
    elif gap.verdict == SLIGHT:
        concern = Concern.NOTE
    elif gap.is_change:
        concern, suggestion = Concern.ACT, _suggestion(found, gap.verdict)
    headline = gap.headline("three squads", "", "one", "under the solo rules,")
    remark = found.in_brief("two", "turned", *AIDS)
    if gap.is_change and not _closing(found):
        remark += " Neither of the last two surely closes the gap between one squad and three."
    return Answer(headline, concern, suggestion, [*gap.keys, "own"], gap.rests_on, remark)


SQUADS = Question(
    "squads",
    "One, two and three solo squads",
    "The marines win if any squad outscores the aliens, so several squads share both the kills and "
    "the wins. A lone squad has turned events, as the written rules allow. They also say that "
    "three squads split the alien points. We take that to mean that they share the kills. The "
    "split score is the other reading, which divides the aliens' own total by three.",
    _plan,
    _judge,
    (SURVIVAL, PRIMARY, WINS, OWN_WINS, LEAD),
    watch="Does the mission feel within reach? If you can, try it again with more squads, or "
    "fewer.",
)
