"""What Space! adds to the studies that any game of two sides has."""

from sim.commands.figures import AMOUNT, SHARE, Figure
from sim.commands.game_studies import GameStudies
from sim.experiment.context import rule_value
from sim.kit.contract import Setup
from sim.page.cells import as_typed

from .fixing import FIX
from .layouts import LAYOUTS, LUCK
from .lengths import LENGTHS
from .metrics import METRICS
from .numbers import NUMBERS
from .slots import SLOTS
from .strategies import CLOAKS, RACING

_FIGURES = {
    "win_share": ("the first team's wins", SHARE),
    "rounds": ("rounds", AMOUNT),
    "draws": ("draws", SHARE),
    "capped": ("games cut off unfinished", SHARE),
    "abilities": ("abilities used a round", AMOUNT),
    "first_home_wins": ("the wins of the first mother ship home", SHARE),
    "drone_points": ("the drones' part of the score", SHARE),
    "comebacks": ("comebacks", SHARE),
    "luckier_wins": ("the wins of the luckier team", SHARE),
}


def _figures(table: str, where: str, *columns: str) -> list[Figure]:
    return [Figure(table, c, f"{_FIGURES[c][0]} {where}", _FIGURES[c][1]) for c in columns]


_PACE = ("rounds", "draws", "capped")
FIGURES = (
    *_figures("lengths", "with the Colony at {colony}", "win_share", *_PACE),
    *_figures("length_other_reading", "with {reading}", "win_share", "rounds"),
    *_figures(
        "slots", "with slots {slots}", "first_home_wins", "drone_points", "draws", "win_share"
    ),
    *_figures("numbers", "({setting})", "comebacks", "abilities", "rounds", "capped"),
    *_figures("layouts", "(layout: {layout})", "win_share", *_PACE),
    *_figures("luck", "at {throws} of the throws", "win_share", "luckier_wins", "rounds", "draws"),
    Figure("numbers", "change", "the change in comebacks ({setting})", SHARE, (), "verdict"),
    Figure("layouts", "change", "the change in wins (layout: {layout})", SHARE, (), "verdict"),
    Figure("racing", "win_share", "the wins from {strategy}", SHARE, (), "verdict"),
    Figure(
        "racing_other_reading",
        "win_share",
        "the wins from {strategy}, with {reading}",
        SHARE,
        (),
        "verdict",
    ),
    Figure("cloaking", "win_share", "the wins from {strategy}", SHARE, (), "verdict"),
)

PREMISE = (
    "Two teams, each a mother ship and three small ships called drones, race and fight along a "
    "track to the Colony. A ship that gets home lands in the best slot left there. A mother ship "
    "scores twice its value and a drone half, and the higher total wins."
)


def _board(setup: Setup) -> str:
    """The rulebook has none."""
    colony, ports, asteroids, slots = (
        as_typed(rule_value(setup, key)).replace(",", ", ")
        for key in ("colony", "ports", "asteroids", "slots")
    )
    return (
        f"Draw a track with the Colony on space {colony}. Spaces with ports, where nobody "
        f"fights: {ports}. "
        f"With asteroids: {asteroids}. "
        f"A ship that lands takes the best slot left, of {slots}."
    )


STUDIES = GameStudies(
    for_playtesters=_board,
    premise=lambda setup: PREMISE,
    topics=(FIX, LENGTHS, RACING, SLOTS, CLOAKS, NUMBERS, LAYOUTS, LUCK),
    metrics=METRICS,
    figures=FIGURES,
    caveats={
        "ambush=true": "No computer player that plays to win cloaks in order to ambush.",
        "hidden_mines=true": "No computer player that plays to win guesses where a hidden mine is.",
    },
)
