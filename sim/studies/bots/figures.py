"""The estimates of skill and abilities, as `diff` compares them."""

from sim.commands.figures import (
    AMOUNT,
    SHARE,
    Band,
    Figure,
    judged_figure,
    marked_by,
    win_share_figure,
)
from sim.commands.runs import PLAYERS, TEAMS, named_in

_POINTS = Band(2.0)
"""For a margin in points of score. It may lie near zero, so no part of it will do as a band."""
_BETTER = "the share of deals on which {bot} does better than {opponent}"
_GAIN = "the gain to {side} from {bot} in place of {instead_of}"
_RIVALS = [named_in("sources", "bot", "other opponents")]


def _ladder(table: str, who: str, main: bool = False) -> list[Figure]:
    return [
        win_share_figure(table, who, PLAYERS, main=main),
        Figure(table, "credits", f"the {{scores}} of {who}", AMOUNT, [TEAMS]),
        Figure(table, "lead", f"the lead in {{scores}} of {who}", AMOUNT, [TEAMS], of="credits"),
    ]


def _abilities(table: str, what: str, main: bool = False) -> list[Figure]:
    return [
        judged_figure(table, "worth", f"the worth of {what}", SHARE, PLAYERS, main=main),
        Figure(table, "credits", f"the {{scores}} from {what}", AMOUNT, [TEAMS]),
        Figure(table, "in_play", f"the share of deals changed by {what}", SHARE),
    ]


FIGURES = (
    *marked_by(
        "records",
        "margin",
        Figure("records", "win_share", "the wins of {bot}", SHARE, main=True),
        Figure("records", "credits", "the score of {bot}", AMOUNT),
        Figure("records", "margin", "the margin of {bot}", _POINTS),
        judged_figure("ladder", "win_share", _BETTER, SHARE, main=True),
        Figure("ladder", "margin_lead", "the lead in margin of {bot} over {opponent}", _POINTS),
        judged_figure("abilities", "worth", "the worth of {ability}", SHARE, main=True),
        Figure("abilities", "margin", "the margin from {ability}", _POINTS),
    ),
    *marked_by(
        "abilities",
        "side",
        judged_figure("abilities", "worth", "the worth of {ability} to {side}", SHARE, main=True),
    ),
    *_ladder("ladder", "{bot} against {opponent}", main=True),
    *_ladder("ladder_by_fleet", "{bot} against {opponent} with “{fleet}”"),
    judged_figure(
        "ladder_by_side", "gain", _GAIN, SHARE, named_in("pairings", "first", "other opponents")
    ),
    Figure("pairings", "win_share", "the win share of {first} against {second}", SHARE),
    *_abilities("abilities", "{ability}", main=True),
    *_abilities("abilities_in_play", "{ability} when in play")[:-1],
    *_abilities("abilities_by_fleet", "{ability} with “{fleet}”"),
    Figure("sources", "credits", "the {scores} of {bot} from {source}", AMOUNT, _RIVALS),
    Figure("sources", "share", "the share that {bot} earns by {source}", SHARE, _RIVALS),
)
