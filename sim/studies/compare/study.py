"""The compare command, and its figures."""

from collections.abc import Sequence

from sim.commands.figures import AMOUNT, SHARE, Figure, judged_figure, marked_by, win_share_figure
from sim.commands.options import Texts
from sim.commands.request import Request
from sim.commands.runs import PLAYERS, RIVALS, TEAMS, Basis, named_in
from sim.experiment.context import StudyContext, Tables
from sim.experiment.needs import AN_OPPONENT, ANY_GAME, fitting
from sim.experiment.reasons import Reasons
from sim.inputs.errors import InputError
from sim.kit.fleets import Fleet, legal_fleets, namer
from sim.page.result import Result
from sim.page.sections import Chapter
from sim.page.summary import summary_chapter
from sim.studies.compare.reasons import MOST_SIDES, Gaps, reason_counts
from sim.studies.compare.reasons_wording import leader_chapter, too_many_chapter
from sim.studies.compare.squads_wording import opposed_seats_chapter, squads_chapter
from sim.studies.compare.standings import compare_fleets, comparison, standings_tables
from sim.studies.compare.wording import compare_chapter
from sim.studies.seats.wording import fixed_seats_chapter, seats_chapter

PLAYS = 30_000


def answer(request: Request, fleets: Sequence[Texts]) -> Result:
    request.name_fleets(fleets)
    context, plays = request.context(), request.plays_or(PLAYS)
    if not request.fleets:
        example = f"{_example(context)} in {request.game.title}"
        raise InputError(f"Name the fleets to compare, such as {example}.")
    named, declared = legal_fleets(request.fleets, context.setup), request.game_studies.reasons
    tables, why = _explained(context, named, plays, declared and declared(context.setup))
    title, *writers = fitting(_WORDING, context.setup)
    standings, seats = (write(tables, context) for write in writers)
    return request.answer(title, [standings, *why, seats, summary_chapter(tables)], context)


def _explained(
    context: StudyContext, fleets: Sequence[Fleet], plays: int, reasons: Reasons | None
) -> tuple[Tables, list[Chapter]]:
    """The standings, and from the same games the chapter that says why, if one can."""
    if reasons is None or len(fleets) == 1:
        return compare_fleets(context, fleets, plays), []
    if len(fleets) > MOST_SIDES:
        return compare_fleets(context, fleets, plays), [too_many_chapter()]
    counts = reason_counts(reasons, len(fleets))
    experiment = comparison(context, fleets, also=[counts])
    results = experiment.run(context, plays)
    tables = standings_tables(experiment, results, fleets)
    gaps = Gaps(reasons, results.tally(counts), tables["fleets"]["fleet"].tolist(), context.setup)
    return tables, [leader_chapter(gaps, tables, context)]


def _example(context: StudyContext) -> str:
    """In the game's own units: the two plainest of some usual rosters."""
    drawn = context.usual_rosters().with_own_deals().batch(range(100)).schedule.fleets[:, 0]
    names = sorted(set(map(namer(context.setup.units), drawn.tolist())), key=lambda n: (len(n), n))
    return " ".join(f"'{name}'" for name in names[:2])


def _seats_chapter(tables: Tables, context: StudyContext) -> Chapter:
    is_mixed = context.fixed_seats and len(tables["fleets"]) > 1
    if is_mixed:
        return fixed_seats_chapter(tables)
    return seats_chapter(tables, "The fleets", context.setup.first_seat)


_WORDING = {
    AN_OPPONENT: ("squads compared", squads_chapter, opposed_seats_chapter),
    ANY_GAME: ("fleets compared", compare_chapter, _seats_chapter),
}

GAP_WORDS = "the lead of “{fleet}” over “{rival}”"
_BESIDE = Basis(
    RIVALS.otherwise, lambda run, row: run.meta["players"] > 1 and RIVALS.read(run, row)
)
_SQUAD, _FIELD = [PLAYERS, _BESIDE], [PLAYERS, RIVALS]
_EXPLAINED = [PLAYERS, named_in("reasons", "fleet", RIVALS.otherwise)]
FIGURES = (
    Figure("summary", "mean", "{metric}", main=True),
    *marked_by(
        "fleets",
        "opponent_share",
        Figure("seats", "win_share", "the win share of seat {seat}", SHARE, _FIELD),
        Figure("seats", "lead", "the lead of seat {seat} over the others", SHARE, _FIELD),
        Figure("fleets", "win_share", "the win share of “{fleet}”", SHARE, _SQUAD, main=True),
        Figure("fleets", "credits", "the score of “{fleet}”", AMOUNT, _SQUAD),
        Figure("fleets", "opponent_share", "the opponent's share against “{fleet}”", SHARE, _SQUAD),
        judged_figure("fleets", "lead", "the lead of “{fleet}” over the others", SHARE, *_FIELD),
        Figure(
            "fleets",
            "credits_lead",
            "the lead in score of “{fleet}” over the others",
            AMOUNT,
            _FIELD,
            of="credits",
        ),
        judged_figure("gaps", "difference", GAP_WORDS, SHARE, *_SQUAD),
    ),
    win_share_figure("seats", "seat {seat}", PLAYERS, main=True),
    win_share_figure("fleets", "“{fleet}”", *_FIELD, main=True),
    Figure("fleets", "credits", "the {scores} of “{fleet}”", AMOUNT, [TEAMS, RIVALS]),
    judged_figure("gaps", "difference", GAP_WORDS, SHARE, *_FIELD),
    Figure("reasons", "mean", "{measure} for “{fleet}”", AMOUNT, _EXPLAINED),
    Figure("reasons", "gap", "the gap in {measure} for “{fleet}”", AMOUNT, _EXPLAINED, of="mean"),
)
