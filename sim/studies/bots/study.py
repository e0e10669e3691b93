"""The bots command."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from sim.commands.bots import given_bots
from sim.commands.options import Bots, OneBot, Texts
from sim.commands.request import Request
from sim.commands.typed import typed_fleets
from sim.experiment.context import Condition, StudyContext
from sim.experiment.needs import NAMED_ROSTERS_ALLOWED, fitting
from sim.inputs.errors import InputError
from sim.kit.fleets import legal_fleets, on_one_line
from sim.page.result import Result
from sim.studies.bots.figures import FIGURES as FIGURES
from sim.studies.bots.methods import METHODS, Asked
from sim.studies.bots.topics import TOPICS as TOPICS

SIDES = 2
_FLEETS_FOR_ALL = NAMED_ROSTERS_ALLOWED._replace(
    is_met=lambda setup: bool(setup.budgets or (setup.opponent and setup.custom_rosters))
)


def answer(
    request: Request, names: Sequence[Bots], fleet: Texts | None, abilities: bool | None
) -> Result:
    if names and request.given.bot:
        raise InputError("Name the bots once: all after the command, or each with --bot.")
    request.arguments = ()  # they are recorded as --bot
    if fleets := [] if fleet is None else typed_fleets([fleet]):
        request.require(_FLEETS_FOR_ALL, request.setup)
    request.options["fleet"] = fleets = [on_one_line(each, request.setup) for each in fleets]
    if abilities is not None:
        del request.options["abilities"]
        request.options["abilities" if abilities else "no_abilities"] = True
    plays, named = request.plays(), [bot for each in names for bot in given_bots(each)]
    context = _ladder_context(request, named or request.given.bot)
    wanted = None if abilities is None else bool(abilities)
    asked = Asked(context, legal_fleets(fleets, context.setup), plays, wanted)
    chapters = fitting(METHODS, context.setup).chapters(asked)
    return request.answer("skill and abilities", chapters, context)


def conditions(request: Request) -> Iterable[Condition]:
    context = _ladder_context(request, request.given.bot)
    asked = Asked(context, legal_fleets(request.fleets, context.setup))
    return fitting(METHODS, context.setup).conditions(asked)


def _ladder_context(request: Request, bot: Bots) -> StudyContext:
    """Two players unless the rules say otherwise, and at least two bots, all different."""
    request.setup = request.game.configure(request.settings, request.ships, SIDES)
    if len(set(request.setup.budgets)) > 1:
        raise InputError(
            "Bots are compared with the same fleet on every side, so there can be no handicap. "
            "Give 'points' one number."
        )
    request.given = replace(request.given, bot=_entrants(request, bot))
    context = request.context()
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
    names = given_bots(bot) or [request.setup.default_bot]
    if len(names) > 1:
        return names
    lone = request.setup.bot(names[0]).name
    return [*names, *(name for name in request.game.ladder if name != lone)]
