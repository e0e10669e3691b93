"""Every estimate that a command writes: what it is called, and how big a change matters."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sim.commands import runs
from sim.commands.runs import PLAYERS, RIVALS, SCALE, TEAMS, Basis, Run, cell
from sim.experiment.context import WIN_SHARE_THAT_MATTERS
from sim.experiment.effects import CHANGE_THAT_MATTERS
from sim.studies.values.leave_one_out import VALUE_THAT_MATTERS
from sim.studies.values.synergies import EXTRA_THAT_MATTERS
from sim.studies.values.tables import FAIR_WITHIN


class Band(NamedTuple):
    """The change that is near enough to none."""

    margin: float
    relative: bool = False
    is_share: bool = False
    in_points: bool = False
    """Whether the figure is in the designer's currency. A fixed margin is in the rulebook's."""


SHARE = Band(WIN_SHARE_THAT_MATTERS, is_share=True)
AMOUNT = Band(CHANGE_THAT_MATTERS, relative=True)
VALUE = Band(FAIR_WITHIN, relative=True, in_points=True)
EXTRA = Band(EXTRA_THAT_MATTERS, in_points=True)
RATIO = Band(0.10, is_share=True)
"""For a figure that is itself a relative change, and that its study judges by ±10%."""
_POINTS = Band(2.0)
"""For a margin in points of score. It may lie near zero, so no part of it will do as a band."""
EACH_METRIC = "*"
BY_PATIENCE = "set by when the bot tires of raiding"
PICKED = "picked from many, so its size may be partly luck"


@dataclass(frozen=True)
class Figure:
    table: str
    column: str
    words: str
    """Its name in a sentence. The fields are the key columns, by which rows are matched."""
    band: Band | None = None
    """None if it goes by the row's metric."""
    same: Sequence[Basis] = ()
    verdict: str = ""
    """The column with the study's own verdict on it."""
    main: bool = False
    """Whether it tells of the game as it is played, and so leads."""
    of: str = ""
    """The column that a relative band is a share of, if not its own."""
    note: str = ""
    applies: Callable[[Run], bool] = lambda run: True
    """For a game whose rules decide what a table of this name holds."""


def _judged(
    table: str,
    column: str,
    words: str,
    band: Band | None,
    *same: Basis,
    main: bool = False,
    of: str = "",
    note: str = "",
) -> Figure:
    return Figure(table, column, words, band, same, "verdict", main, of, note)


def _share(table: str, words: str, *same: Basis, main: bool = False, note: str = "") -> Figure:
    return _judged(
        table, "win_share", f"the win share of {words}", SHARE, *same, main=main, note=note
    )


def _effects(table: str, baseline: str, effect: str, main: bool = False) -> list[Figure]:
    return [
        Figure(table, "baseline", baseline, main=main),
        _judged(table, "difference", effect, None, of="baseline"),
    ]


def _ladder(table: str, who: str, main: bool = False) -> list[Figure]:
    return [
        _share(table, who, PLAYERS, main=main),
        Figure(table, "credits", f"the credits of {who}", AMOUNT, [TEAMS]),
        Figure(table, "lead", f"the lead in credits of {who}", AMOUNT, [TEAMS], of="credits"),
    ]


def _abilities(table: str, what: str, main: bool = False) -> list[Figure]:
    return [
        _judged(table, "worth", f"the worth of {what}", SHARE, PLAYERS, main=main),
        Figure(table, "credits", f"the credits from {what}", AMOUNT, [TEAMS]),
        Figure(table, "in_play", f"the share of deals changed by {what}", SHARE),
    ]


_GAP = "the lead of “{fleet}” over “{rival}”"
_SAME_COMPANY = cell("partner", "other company")
_BY_BOT = [SCALE, cell("other_bot", "another second bot")]
_BEST = [PLAYERS, cell("best_fleet", "another best fleet"), runs.PROPOSAL]
_FIELD = "“{fleet}” against the field"

FIGURES = (
    Figure("summary", "mean", "{metric}", main=True),
    _share("seats", "seat {seat}", PLAYERS, main=True),
    _share("fleets", "“{fleet}”", PLAYERS, RIVALS, main=True),
    Figure("fleets", "credits", "the credits of “{fleet}”", AMOUNT, [TEAMS, RIVALS]),
    _judged("gaps", "difference", _GAP, SHARE, PLAYERS, RIVALS),
    # Ships
    _judged("values", "value", "the value of {name}", VALUE, SCALE, main=True),
    Figure("values", "by_credits", "the value of {name}, by credits", VALUE, [SCALE]),
    Figure("values", "other_value", "the value of {name} to the second bot", VALUE, _BY_BOT),
    _judged("by_company", "value", "the value of {use}", VALUE, SCALE, _SAME_COMPANY),
    _judged("repeats", "extra", "the extra worth of a repeated {name}", EXTRA, SCALE),
    _judged("pairs", "extra", "the extra worth of {name} with {partner}", EXTRA, SCALE),
    Figure("prices", "value", "the value of {name}", VALUE, [SCALE]),
    # Searches
    _share("ranking", _FIELD, PLAYERS, main=True, note=PICKED),
    _judged("leads", "difference", f"{_GAP} in the final", SHARE, PLAYERS, note=PICKED),
    _share("matchups", "“{fleet}” against “{rival}”", TEAMS),
    _share("counters", "the counter to “{fleet}”", TEAMS, cell("counter", "another counter")),
    _share("challenger", "the challenger", TEAMS, cell("fleet", "another challenger"), runs.MIX),
    Figure("check", "win_share", "the best fleet's win share at {prices} prices", SHARE, _BEST),
    Figure(
        "gain",
        "difference",
        "the gain from new prices",
        SHARE,
        [PLAYERS, runs.BEST_FLEETS, runs.PROPOSAL],
    ),
    Figure("targets", "before", "{metric} before tuning", main=True),
    _judged("targets", "achieved", "{metric} when tuned for {relation} {target}", None, runs.TUNED),
    *(
        Figure("reach", end, f"the {end} figure that a mix gives {{metric}}", note=PICKED)
        for end in ("lowest", "highest")
    ),
    # Other rules
    *_effects("effects", "{metric}", "the effect of {change} on {metric}", main=True),
    *_effects(
        "interactions",
        "{metric} if {change} and {other} added up",
        "the joint effect of {change} and {other} on {metric}",
    ),
    Figure("value_effects", "baseline", "the value of {name} before {change}", VALUE, [SCALE]),
    _judged(
        "value_effects",
        "difference",
        "the effect of {change} on the value of {name}",
        VALUE,
        SCALE,
        of="baseline",
    ),
    _share("house_rules", "seat {seat} under {change}", PLAYERS, note=PICKED),
    _share("evenest", "seat {seat} when evened", PLAYERS, cell("change", "another house rule")),
    Figure("sweep", EACH_METRIC, "{metric} at {point}"),
    Figure("sweep", "value", "the swept ship's value at {point}", VALUE, [runs.UNLISTED_SCALE]),
    _judged(
        "robustness",
        "estimate",
        "the figure for ‘{finding}’ under {condition}",
        None,
        PLAYERS,
        runs.UNLISTED_SCALE,
        runs.UNNAMED_RIVAL,
    ),
    # Bots
    *_ladder("ladder", "{bot} against {opponent}", main=True),
    *_ladder("ladder_by_fleet", "{bot} against {opponent} with “{fleet}”"),
    *_abilities("abilities", "{ability}", main=True),
    *_abilities("abilities_in_play", "{ability} when in play")[:-1],
    *_abilities("abilities_by_fleet", "{ability} with “{fleet}”"),
    Figure("sources", "credits", "the credits of {bot} from {source}", AMOUNT, [runs.OTHER_BOTS]),
    Figure("sources", "share", "the share that {bot} earns by {source}", SHARE, [runs.OTHER_BOTS]),
    # Blips
    Figure("counts", EACH_METRIC, "{metric} with {blip_count} blips"),
    Figure("counts_by_players", EACH_METRIC, "{metric} with {players} players, {blip_count} blips"),
    _judged(
        "scaling",
        "size",
        "the shift in {metric} with {players} players, {blip_count} blips",
        RATIO,
        cell("against", "another number of players to compare with"),
    ),
    Figure("endings", "share", "the share of games that end {meaning}", SHARE),
    *(
        Figure("blips", column, f"the {noun} of each {{blip}}", AMOUNT)
        for column, noun in {
            "credits": "credits",
            "looted": "loot",
            "hits": "hits",
            "minutes": "minutes",
        }.items()
    ),
    _judged("favours", "favour", "the favour that {blip} shows {ship}", RATIO),
    Figure("adversity", "baseline", "{metric} without Adversity"),
    Figure("adversity", "restrained", "{metric} under Adversity, with restraint"),
    Figure("adversity", "uncapped", "{metric} under Adversity, with no cap on looting"),
    Figure("adversity", "raiding", "{metric} under Adversity, with raiders", note=BY_PATIENCE),
    _share("raiding", "a raider among restrained players", PLAYERS),
    Figure("raiding", "outlasts", "the share of raiders' games that outlast their patience", SHARE),
    Figure("galleon", "appears", "the share of games with the Galleon", SHARE),
    *_effects(
        "galleon_effects",
        "{metric} where the Galleon would come",
        "the Galleon's effect on {metric} when it comes",
    ),
    *_effects(
        "galleon_overall", "{metric} without the Galleon", "the Galleon's effect on {metric}"
    ),
)

_OF_ANY_GAME = ("summary", "effects", "interactions", "sweep", "robustness")
SIDED_FIGURES = (
    *(figure for figure in FIGURES if figure.table in _OF_ANY_GAME),
    _share("sides", "{side}", main=True),
    Figure("endings", "share", "the share of games that go to {winner} ({ending})", SHARE),
    _judged(
        "values",
        "value",
        "the value of {name} to {side}",
        Band(VALUE_THAT_MATTERS, is_share=True),
        main=True,
    ),
    _judged("abilities", "worth", "the worth of {ability} to {side}", SHARE, main=True),
    _share("ladder", "{bot} against {opponent}", main=True),
    _judged(
        "ladder_by_side",
        "gain",
        "the gain to {side} from {bot} in place of {instead_of}",
        SHARE,
        runs.OTHER_SIDED_BOTS,
    ),
    Figure("pairings", "win_share", "the win share of {first} against {second}", SHARE),
)
"""For a game of two sides. Its own tables add theirs."""

_SQUAD = [PLAYERS, runs.TABLE_MATES]
_BETTER = "the share of deals on which {bot} does better than {opponent}"
OPPOSED_FIGURES = (
    Figure("seats", "win_share", "the win share of seat {seat}", SHARE, [PLAYERS, RIVALS]),
    Figure("seats", "lead", "the lead of seat {seat} over the others", SHARE, [PLAYERS, RIVALS]),
    Figure("fleets", "win_share", "the win share of “{fleet}”", SHARE, _SQUAD, main=True),
    Figure("fleets", "credits", "the score of “{fleet}”", AMOUNT, _SQUAD),
    Figure("fleets", "opponent_share", "the opponent's share against “{fleet}”", SHARE, _SQUAD),
    _judged("fleets", "lead", "the lead of “{fleet}” over the others", SHARE, PLAYERS, RIVALS),
    Figure(
        "fleets",
        "credits_lead",
        "the lead in score of “{fleet}” over the others",
        AMOUNT,
        [PLAYERS, RIVALS],
        of="credits",
    ),
    _judged("gaps", "difference", _GAP, SHARE, *_SQUAD),
    Figure("records", "win_share", "the wins of {bot}", SHARE, main=True),
    Figure("records", "credits", "the score of {bot}", AMOUNT),
    Figure("records", "margin", "the margin of {bot}", _POINTS),
    _judged("ladder", "win_share", _BETTER, SHARE, main=True),
    Figure("ladder", "margin_lead", "the lead in margin of {bot} over {opponent}", _POINTS),
    _judged("abilities", "worth", "the worth of {ability}", SHARE, main=True),
    Figure("abilities", "margin", "the margin from {ability}", _POINTS),
)
"""The tables of `compare` and `bots`, in a game with an opponent."""

RESTATED = {
    ("check", "edge"),
    *((name, "size") for name in ("effects", "interactions", "galleon_effects", "galleon_overall")),
}
"""Estimates that say in other units what the one beside them does."""

DECLINED = {
    "findings": "its figures were picked from the other tables, so only its words are compared",
    "plays": "it holds raw games; their means, taken by deal, are compared in summary",
}
