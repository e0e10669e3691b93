"""The command that sets bots against each other."""

from collections.abc import Sequence
from pathlib import Path

from sim.analyses import find_analysis, opposed, sided
from sim.analyses.skill import write_skill
from sim.api.bots import OneBot, given_bots
from sim.api.request import Bots, Changes, File, Request, Workers, typed_fleets
from sim.core.errors import InputError
from sim.core.fleets import Fleet, legal_fleets, on_one_line
from sim.reporting.result import Result
from sim.reporting.sections import Chapter
from sim.runner.pace import default_plays
from sim.studies.bench import Bench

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
    bench = ladder_bench(request, _flat(names) or bot, seed, Workers(jobs, scheduler))
    legal = legal_fleets(fleets, bench.setup)
    write = _write_for_sides if bench.setup.sides else write_skill
    return request.answer("skill and abilities", write(bench, legal, plays, abilities), bench)


def _write_for_sides(
    bench: Bench, squads: Sequence[Fleet], plays: int | None, abilities: bool | None
) -> list[Chapter]:
    setup, analysis, forbid = bench.setup, find_analysis(bench.runner.game), abilities is not False
    plays = plays or default_plays(bench.bots, analysis.skill_plays(setup), setup.effort)
    if setup.opponent:
        return opposed.write_skill(bench, bench.bots, analysis.margin, plays, squads, forbid)
    return sided.write_skill(bench, plays, forbid)


def ladder_bench(request: Request, bot: Bots, seed: int, workers: Workers) -> Bench:
    """Two players unless the rules say otherwise, and at least two bots, all different."""
    ships = None if request.ships is None else Path(request.ships).expanduser()
    request.setup = request.game.configure(request.settings, ships, SIDES)
    if len(set(request.setup.budgets)) > 1:
        raise InputError(
            "Bots are compared with the same fleet on every side, so there can be no handicap. "
            "Give 'points' one number."
        )
    bench = request.bench(_entrants(request, bot), seed, workers)
    names = [each.name for each in bench.bots]
    if repeated := [name for name in names if names.count(name) > 1]:
        raise InputError(
            f"The bot '{repeated[0]}' is named twice. Name each once: against itself, a bot wins "
            "exactly an even share."
        )
    if len(names) < SIDES:
        raise InputError(f"This game has no other bot for '{names[0]}' to play. Name another.")
    return bench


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
