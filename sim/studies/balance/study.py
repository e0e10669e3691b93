"""The balance command, and its figures."""

from collections.abc import Sequence

from sim.commands import typed
from sim.commands.figures import SHARE, Figure, judged_figure
from sim.commands.game_studies import Family
from sim.commands.options import Settings
from sim.commands.request import Request
from sim.commands.runs import PLAYERS, cell
from sim.experiment.context import StudyContext
from sim.experiment.metrics import Metric
from sim.inputs.errors import InputError
from sim.optimize.targets import Target
from sim.page.result import Result
from sim.studies.balance.balancing import balance
from sim.studies.balance.files import patched_files
from sim.studies.balance.freeing import free_knobs, frees_more
from sim.studies.balance.goals import knobs_that_matter, read_goals
from sim.studies.balance.patches import Patches
from sim.studies.balance.roles import COST, Roles
from sim.studies.balance.tables import balance_tables
from sim.studies.balance.wording import balance_chapters

PLAYS = 24_000
MOST_CHANGES = 20


def answer(
    request: Request, free: Settings | None, target: Settings | None, max_changes: int
) -> Result:
    freed, wanted = typed.texts(free, typed.bound), typed.texts(target, typed.target)
    most = typed.whole_number("--max-changes", max_changes, 1, MOST_CHANGES)
    request.options |= {"free": freed, "target": wanted}
    context, studies = request.context(), request.game_studies
    goals, roles = read_goals(wanted, context), Roles(context.setup, studies.balancing)
    families = [_families(goal, studies.balancing.families, context) for goal in goals]
    knobs = free_knobs(context, roles, freed, _usual_keys(families, roles))
    knobs = knobs_that_matter(knobs, goals, context, roles)
    if not knobs:
        raise InputError("Say what may change, with --free KEY. The rules command lists the keys.")
    patches, plays = Patches(context, knobs, roles), request.plays_or(PLAYS)
    request.save_by_default()
    found = balance(context, goals, patches, most, plays)
    tables = balance_tables(found, goals, patches, studies)
    further = {
        goal: [f for f in own if frees_more(f.keys, knobs, context, roles)]
        for goal, own in zip(goals, families, strict=True)
        if goal.miss(found.advised.achieved.figures[goal].value)
    }
    patched = found.advised.setup
    files = patched_files(patched, request.game, roles.prefixes, goals)
    chapters = balance_chapters(tables, goals, patched, further, files, most)
    return request.answer("balance", chapters, context)


def _families(goal: Target, families: Sequence[Family], context: StudyContext) -> list[Family]:
    """Those that can move the goal."""
    sort = "metric" if isinstance(goal.metric, Metric) else goal.name.partition(".")[0]
    is_of_fleets = context.fleets and sort in ("best_fleet", "player_gap")
    return [family for family in families if ("fleets" if is_of_fleets else sort) in family.goals]


def _usual_keys(families: Sequence[Sequence[Family]], roles: Roles) -> list[str]:
    """The first family for each goal; or in a game that names none, its units' figures."""
    if keys := [key for own in families for family in own[:1] for key in family.keys]:
        return list(dict.fromkeys(keys))
    columns = (key.rpartition(".") for key in roles.parameters)
    figures = (column for prefix, _, column in columns if prefix in roles.prefixes)
    return [f"ship.*.{column}" for column in dict.fromkeys(figures) if column != COST]


_BY_OTHER = [PLAYERS, cell("other_bot", "another second bot")]
FIGURES = (
    Figure("goals", "before", "{metric} before balancing", same=[PLAYERS], main=True),
    judged_figure(
        "goals", "achieved", "{metric} when balanced for {relation} {target}", None, PLAYERS
    ),
    Figure("goals", "other", "{metric} when balanced, with the second bot", None, _BY_OTHER),
    Figure("parts", "before", "{name} in {metric}, before balancing", SHARE, [PLAYERS]),
    Figure("parts", "achieved", "{name} in {metric}, when balanced", SHARE, [PLAYERS]),
)
