"""The balance command, the fix in a report, and their figures."""

from sim.commands import typed
from sim.commands.figures import SHARE, Figure, judged_figure
from sim.commands.game_studies import names_of
from sim.commands.options import Settings
from sim.commands.request import Request
from sim.commands.runs import PLAYERS, Basis, cell
from sim.inputs.errors import InputError
from sim.page.result import Result
from sim.page.wording import listed
from sim.studies.balance.balancing import balance
from sim.studies.balance.files import patched_files
from sim.studies.balance.fixing import FIX
from sim.studies.balance.freeing import free_knobs, frees_more
from sim.studies.balance.goals import families_for, knobs_that_matter, read_goals, usual_keys
from sim.studies.balance.patches import Patches
from sim.studies.balance.roles import Roles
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
    families = [families_for(goal, studies.balancing.families, context) for goal in goals]
    knobs = free_knobs(context, roles, freed, usual_keys(families, roles))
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
    remark = f"Balanced by blipsim for {listed(map(str, goals))}."
    files = patched_files(patched, request.game, remark)
    chapters = balance_chapters(
        tables, goals, patched, further, files, most, names_of(request.game)
    )
    return request.answer("balance", chapters, context)


TOPICS = (FIX,)

_BY_OTHER = [PLAYERS, cell("other_bot", "another second bot")]
_FIX = Basis("another fix", lambda run, _: run.column("patch", "in_words"))
FIGURES = (
    Figure("goals", "before", "{metric} before balancing", same=[PLAYERS], main=True),
    judged_figure(
        "goals", "achieved", "{metric} when balanced for {relation} {target}", None, PLAYERS
    ),
    Figure("goals", "other", "{metric} when balanced, with the second bot", None, _BY_OTHER),
    Figure("parts", "before", "{name} in {metric}, before balancing", SHARE, [PLAYERS]),
    Figure("parts", "achieved", "{name} in {metric}, when balanced", SHARE, [PLAYERS]),
    Figure("patch_results", "before", "{name}, before the fix", None, [PLAYERS]),
    judged_figure("patch_results", "after", "{name}, after the fix", None, PLAYERS, _FIX),
)
