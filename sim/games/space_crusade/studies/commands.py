"""What `values`, `blips`, `bots` and `diff` need of Space Crusade, in each of its modes."""

from dataclasses import replace
from typing import Any

from numpy.typing import NDArray

from sim.commands.figures import AMOUNT, EACH_METRIC, SHARE, VALUE, Figure, marked_by
from sim.commands.request import Request
from sim.experiment.context import Condition, StudyContext, rule_value
from sim.experiment.metrics import Metric
from sim.inputs.errors import InputError
from sim.kit.contract import Setup
from sim.kit.plays import Outcomes
from sim.page.sections import Chapter
from sim.page.summary import noting
from sim.page.wording import sentences
from sim.runner.batch_sizes import default_plays
from sim.studies.values.study import by_leaving_out

from .blips import blips_chapters
from .values.aliens import alien_harms, alien_ships
from .values.chapters import values_chapters
from .values.marines import drawn_squads, marine_worths
from .values.table import values_table

VALUES_PLAYS, SKIRMISH_VALUES_PLAYS = 90_000, 48_000
SKILL_PLAYS, SKIRMISH_SKILL_PLAYS = 16_000, 4000
ALIEN_SHIP = 1 / 24
"""Games for each ship of aliens, as a share of those for the marines' figures."""
ONE_BATTLE = "These are single battles, not campaigns."
OWN_CURRENCY = (
    "Going by its middle figure, your table counts {:.3g} points for each of the rulebook's. Each "
    "worth is in your points, so the totals that they add up to are that many times as large."
)
A_HANDICAP = (
    "The forces start equal, and we measure what is lost by leaving a figure out, even if that "
    "puts their costs more than a tenth apart. So a worth here is what a figure adds to a force, "
    "and does not say whether its cost is fair."
)


def _margin(outcomes: Outcomes) -> NDArray[Any]:
    lead = outcomes.seats["score"].max(axis=1) - outcomes.games["alien_score"]
    margin: NDArray[Any] = lead / outcomes.games["battles"]
    return margin


MARGIN = Metric(
    "margin", "points a battle", "The best squad's score in a battle, less the aliens'", _margin
)

_NO_BLIPS = "A skirmish of Space Crusade has no blips. Set mode to solo or open-battle."
_NO_FLEETS = "Space Crusade has no list of possible fleets to search, so {} does not apply. {}"
REFUSALS = {
    "fleets": _NO_FLEETS.format("fleets", "Give compare the squads that you have in mind."),
    "reprice": _NO_FLEETS.format("reprice", "Use values for the points that each figure is worth."),
    "check": "check cannot read a log of Space Crusade. Use simulate for games like yours.",
    "odds": "odds is for rolls of ordinary dice, and Space Crusade has red and white ones of its "
    "own. Use values for what each weapon and alien is worth.",
    "bots": "In a skirmish of Space Crusade, bots gives both sides the usual force. Leave out "
    "--fleet, and change the force with --set force=FORCE.",
    "tune": _NO_BLIPS,
}


def write_values(request: Request, context: StudyContext) -> list[Chapter]:
    if not context.setup.opponent:
        pieces, *others = by_leaving_out(request, context, SKIRMISH_VALUES_PLAYS)
        return [noting(pieces, A_HANDICAP), *others]
    battles = _single_battles(context)
    plays = request.plays() or default_plays(context.bots, VALUES_PLAYS, battles.setup.effort)
    worths = marine_worths(battles, plays)
    harms = alien_harms(battles, max(1, round(ALIEN_SHIP * plays)))
    rate = float(context.setup.currency)
    caveat = sentences(
        ONE_BATTLE if rule_value(context.setup, "campaign") else "",
        OWN_CURRENCY.format(rate) if rate != 1 else "",
    )
    return values_chapters(values_table(worths, harms), caveat)


def values_conditions(context: StudyContext) -> list[Condition]:
    if not context.setup.opponent:
        return []
    battles = _single_battles(context)
    return [drawn_squads(battles), *alien_ships(battles).conditions.values()]


def skill_plays(setup: Setup) -> int:
    """A skirmish has several times the conditions: every pairing, and abilities on each side."""
    return SKILL_PLAYS if setup.opponent else SKIRMISH_SKILL_PLAYS


def write_blips(context: StudyContext, plays: int) -> list[Chapter]:
    if not context.setup.opponent:
        raise InputError(_NO_BLIPS)
    return blips_chapters(context, plays)


def _single_battles(context: StudyContext) -> StudyContext:
    if context.has_mixed_bots:
        raise InputError("Against the aliens, values seats one bot everywhere. Give --bot once.")
    return replace(context, setup=context.setup.changed({"campaign": False}), bots=context.bots[:1])


FIGURES = (
    *marked_by(
        "values",
        "earns",
        Figure("values", "value", "the worth of {name}", VALUE, verdict="verdict", main=True),
        Figure("values", "earns", "the points that {name} scores", VALUE),
        Figure("values", "hits", "the lives that {name} takes", AMOUNT),
        Figure("values", "mixed", "the worth of {name} in the usual ship", VALUE),
    ),
    Figure("blips", "met", "the number of {blip} met", AMOUNT),
    Figure("blips", "killed", "the share of {blip} killed", SHARE),
    Figure("blips", "credits", "the points scored from each {blip}", AMOUNT),
    Figure("blips", "hits", "the lives that each {blip} takes", AMOUNT),
    Figure("blips", "share_of_hits", "the share of lives lost to {blip}", SHARE),
    Figure("counts", EACH_METRIC, "{metric} with blip_count={blip_count}"),
)
