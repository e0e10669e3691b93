"""In one against one, what are initiative, digging in and morale worth?"""

from collections.abc import Sequence

from sim.commands.topics import NO_CHANGE, UNSETTLED
from sim.experiment.effects import CANNOT_TELL
from sim.kit.contract import Setup
from sim.page.sections import Concern
from sim.page.wording import listed, opening
from sim.stats.verdicts import TOO_CLOSE

from ...options.skirmish import ONE_SIDE
from .conditions import options_of, skirmish
from .evidence import CLEAR, FALLS, RISES, SAME, Evidence
from .metrics import seat_wins
from .questions import Answer, Comparison, Plan, Question

EDGES = {
    "initiative": ("initiative", "Winning every roll for initiative", "wins the initiative"),
    "dug_in": ("digging in", "Being the only side dug in", "alone is dug in"),
    "morale": ("morale", "Never testing morale", "alone tests morale"),
}
"""By option: the rule's name, the edge that it gives, and what its one-sided value means."""
SIDES = [
    seat_wins(seat, f"{side} side wins", "a side's chance to win")
    for seat, side in enumerate(("First", "Second"))
]


def _plan(setup: Setup) -> Plan:
    fair = {key: None for key in EDGES if getattr(options_of(setup), key) in ONE_SIDE}
    plan = Plan(setup, {})
    for key, (_, edge, meaning) in EDGES.items():
        named = {f"{opening(side.replace('-', ' '))} {meaning}": side for side in ONE_SIDE}
        plan.add({name: skirmish(**fair | {key: side}) for name, side in named.items()})
        # A test of morale is a burden, so the edge is with the other side.
        holders = SIDES[::-1] if key == "morale" else SIDES
        plan.wanted[key] = Comparison(edge, [*zip(named, holders, strict=True)], between_seats=True)
    return plan


def _an_edge(names: Sequence[str], does: str) -> str:
    """With no sizes, since only the way that each goes is tried with other bots."""
    return f"an edge in {' or '.join(names)} {does}" if names else ""


def _judge(found: Evidence) -> Answer:
    by_size = sorted(found.changes, key=lambda key: -abs(found.changes[key]["difference"]))
    keys = found.clear_first(*by_size)

    def names(*verdicts: str) -> list[str]:
        return [EDGES[key][0] for key in keys if found.verdict(key) in verdicts]

    clear, small, unsure = names(*CLEAR), names(SAME), names(TOO_CLOSE, CANNOT_TELL)
    clauses = [
        _an_edge(names(RISES), "wins games"),
        _an_edge(names(FALLS), "loses games"),
        _an_edge(small, "matters little"),
        f"whether {_an_edge(unsure, 'matters')} is {TOO_CLOSE}" if unsure else "",
    ]
    headline = f"In a skirmish, {'; '.join(filter(None, clauses))}"
    suggestion = UNSETTLED if unsure else NO_CHANGE
    if clear:
        suggestion = (
            f"In a skirmish, give both sides the same terms for {listed(clear)}, or let the side "
            "without the edge spend more points."
        )
    concern = Concern.OPEN if unsure and not clear else Concern.NOTE
    sure = [key for key in keys if found.verdict(key) in (*CLEAR, SAME)]
    return Answer(headline, concern, suggestion, keys, sure)


SKIRMISH_EDGES = Question(
    "skirmish_edges",
    "Initiative, digging in and morale",
    "Two identical forces played one against one, and each side in turn had the edge, on the same "
    "deals. With no edge, a side wins half of its games on average over the two seats, so an edge "
    "is worth what it wins beyond that. The edge in morale is the greatest there can be: that side "
    "never flees.",
    _plan,
    _judge,
    SIDES,
    "Extra wins for the side with the edge",
    watch="Did a roll for initiative or morale decide the game?",
)
