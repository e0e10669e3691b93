"""In one against one, what are initiative, digging in and morale worth?"""

from collections.abc import Sequence

from sim.experiment.effects import CANNOT_TELL
from sim.games.space_crusade.options.skirmish import ONE_SIDE
from sim.games.space_crusade.studies.report.answers import (
    CLEAR,
    FALLS,
    NO_CHANGE,
    RISES,
    SAME,
    UNSETTLED,
    clear_first,
)
from sim.games.space_crusade.studies.report.conditions import Changes, options_of, skirmish
from sim.games.space_crusade.studies.report.gauges import Gauge, of_seat
from sim.games.space_crusade.studies.report.questions import (
    Answer,
    Contrast,
    Design,
    Evidence,
    Question,
    Term,
)
from sim.kit.contract import Setup
from sim.page.sections import Concern
from sim.page.wording import listed, opening
from sim.stats.verdicts import TOO_CLOSE

EDGES = {
    "initiative": ("initiative", "Winning every roll for initiative", "wins the initiative"),
    "dug_in": ("digging in", "Being the only side dug in", "alone is dug in"),
    "morale": ("morale", "Never testing morale", "alone tests morale"),
}
"""By option: the rule's name, the edge that it gives, and what its one-sided value means."""
SIDES = [
    Gauge(
        f"wins_{seat + 1}",
        "a side's wins",
        f"{side} side wins",
        of_seat("win_share", seat),
        between_seats=True,
    )
    for seat, side in enumerate(("First", "Second"))
]


def _design(setup: Setup) -> Design:
    fair = {key: None for key in EDGES if getattr(options_of(setup), key) in ONE_SIDE}
    conditions: dict[str, Changes] = {}
    contrasts = {}
    for key, (_, edge, meaning) in EDGES.items():
        named = {f"{opening(side.replace('-', ' '))} {meaning}": side for side in ONE_SIDE}
        conditions |= {name: skirmish(**fair | {key: side}) for name, side in named.items()}
        # A test of morale is a burden, so the edge is with the other side.
        holders = SIDES[::-1] if key == "morale" else SIDES
        contrasts[key] = Contrast(edge, list(map(Term, named, holders)))
    return Design(conditions, contrasts)


def _are(names: Sequence[str], what: str) -> str:
    """With no sizes, since only the way that each goes is tried with other bots."""
    return f"{listed(names)} {'are' if names[1:] else 'is'} {what}" if names else ""


def _judge(found: Evidence) -> Answer:
    by_size = sorted(found.changes, key=lambda key: -abs(found.changes[key]["difference"]))
    keys = clear_first(found, *by_size)

    def names(*verdicts: str) -> list[str]:
        return [EDGES[key][0] for key in keys if found.verdict(key) in verdicts]

    clear, small, unsure = names(*CLEAR), names(SAME), names(TOO_CLOSE, CANNOT_TELL)
    clauses = [
        _are(names(RISES), "worth wins"),
        _are(names(FALLS), "a burden"),
        _are(small, "worth little"),
        f"the worth of {listed(unsure)} is {TOO_CLOSE}" if unsure else "",
    ]
    headline = f"In a skirmish, {'; '.join(filter(None, clauses))}"
    suggestion = UNSETTLED if unsure else NO_CHANGE
    if clear:
        suggestion = f"Give both sides the same terms for {listed(clear)}, or charge points for it."
    concern = Concern.OPEN if unsure and not clear else Concern.NOTE
    sure = [key for key in keys if found.verdict(key) in (*CLEAR, SAME)]
    return Answer(headline, concern, suggestion, keys, sure)


SKIRMISH_EDGES = Question(
    "skirmish_edges",
    "8. Initiative, digging in and morale",
    "Two alike forces played one against one, and each side in turn had the edge, on the same "
    "deals. With no edge, a side wins half of its games on average over the two seats, so the "
    "worth is what it wins beyond that. Morale is measured whole, as if every unit were fearless.",
    _design,
    _judge,
    SIDES,
    "Change in the share of wins, for the side with the edge",
)
