"""The command that sets bots against each other."""

from collections.abc import Sequence
from pathlib import Path

from sim.commands.bots import OneBot, given_bots
from sim.commands.game_studies import game_studies
from sim.commands.request import Bots, Changes, File, Request, Workers, typed_fleets
from sim.experiment.context import StudyContext
from sim.inputs.errors import InputError
from sim.kit.fleets import Fleet, legal_fleets, on_one_line
from sim.page.result import Result
from sim.page.sections import Chapter
from sim.runner.batch_sizes import default_plays
from sim.studies.bots import opposed
from sim.studies.bots.skill import write_skill
from sim.studies.report import sided

SIDES = 2


def bots(
    *names: Bots,
    fleet: str | Sequence[str] | None = None,
    abilities: bool | None = None,
    game: str | None = None,
    set: Changes = None,
    rules: File = None,
    ships: File = None,
    bot: Bots = None,
    plays: int | None = None,
    precision: float | None = None,
    seed: int = 0,
    jobs: int | None = None,
    scheduler: str | None = None,
    out: File = None,
) -> Result:
    """How much does skill matter, and what is each ability worth?"""
    if names and bot:
        raise InputError("Name the bots once: all after the command, or each with --bot.")
    fleets = [] if fleet is None else typed_fleets([fleet])
    abilities = None if abilities is None else bool(abilities)
    options: dict[str, object] = {"fleet": fleets}
    if abilities is not None:
        options["abilities" if abilities else "no_abilities"] = True
    request = Request("bots", game, set, rules, ships, out, options=options, precision=precision)
    request.options["fleet"] = fleets = [on_one_line(each, request.setup) for each in fleets]
    plays = None if plays is None else request.plays(plays)
    context = ladder_context(request, _flat(names) or bot, seed, Workers(jobs, scheduler))
    legal = legal_fleets(fleets, context.setup)
    write = _write_for_sides if not context.setup.budgets else write_skill
    return request.answer("skill and abilities", write(context, legal, plays, abilities), context)


def _write_for_sides(
    context: StudyContext, squads: Sequence[Fleet], plays: int | None, abilities: bool | None
) -> list[Chapter]:
    setup, analysis, forbid = (
        context.setup,
        game_studies(context.runner.game),
        abilities is not False,
    )
    plays = plays or default_plays(context.bots, analysis.skill_plays(setup), setup.effort)
    if setup.opponent:
        return opposed.write_skill(context, context.bots, analysis.margin, plays, squads, forbid)
    return sided.write_skill(context, plays, forbid)


def ladder_context(request: Request, bot: Bots, seed: int, workers: Workers) -> StudyContext:
    """Two players unless the rules say otherwise, and at least two bots, all different."""
    ships = None if request.ships is None else Path(request.ships).expanduser()
    request.setup = request.game.configure(request.settings, ships, SIDES)
    if len(set(request.setup.budgets)) > 1:
        raise InputError(
            "Bots are compared with the same fleet on every side, so there can be no handicap. "
            "Give 'points' one number."
        )
    context = request.context(_entrants(request, bot), seed, workers)
    names = [each.name for each in context.bots]
    if repeated := [name for name in names if names.count(name) > 1]:
        raise InputError(
            f"The bot '{repeated[0]}' is named twice. Name each once: against itself, a bot wins "
            "exactly an even share."
        )
    if len(names) < SIDES:
        raise InputError(f"This game has no other bot for '{names[0]}' to play. Name another.")
    return context


def _entrants(request: Request, bot: Bots) -> Sequence[OneBot]:
    """A lone bot, or the default one, is joined by the rest of the game's ladder."""
    names = given_bots(bot) or [request.game.default_bot]
    if len(names) > 1:
        return names
    lone = request.setup.bot(names[0]).name
    return [*names, *(name for name in request.game.ladder if name != lone)]


def _flat(names: Sequence[Bots]) -> list[OneBot]:
    """Bots given one by one, or as a list."""
    return [bot for each in names for bot in given_bots(each)]
