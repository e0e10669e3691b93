"""The command that shows one game. It is played as plain Python, so it never compiles."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace

from sim.api.skill import ladder_context
from sim.commands.game_studies import find_narrator
from sim.commands.request import (
    MOST_PLAYS,
    Bots,
    Changes,
    File,
    Request,
    Workers,
    typed_fleets,
    whole_number,
)
from sim.experiment.context import StudyContext
from sim.inputs.errors import InputError
from sim.kit.fleets import legal_fleets
from sim.page.result import Result, gather
from sim.page.sections import Chapter, Section, View
from sim.page.story import replay_page
from sim.runner.batches import Runner
from sim.runner.replay_runner import Plan
from sim.studies.bots.skill import COMMAND, skill_plans
from sim.studies.replay.plans import find_plan, named_plan
from sim.studies.replay.watching import Watched, watch_play

SAME_GAMES = ("simulate", "compare")
"""These two play the same games, and a replay means theirs unless it names another study."""
FINAL_SCORES = Section(
    "Final scores", views=(View("plays", ("seat", "fleet", "bot", "score", "win_share")),)
)


def replay(
    play: int,
    *fleets: str | Sequence[str],
    study: str | None = None,
    game: str | None = None,
    set: Changes = None,
    rules: File = None,
    ships: File = None,
    bot: Bots = None,
    fixed_seats: bool = False,
    seed: int = 0,
    out: File = None,
) -> Result:
    """What happened in that play of `simulate` or `compare`, or of the study named?"""
    play = whole_number("PLAY", play, 0, MOST_PLAYS)
    request = Request(
        "replay", game, set, rules, ships, out, typed_fleets(fleets), {"study": study}, [play]
    )
    find_narrator(request.game)
    if study is not None and not request.setup.budgets:
        raise InputError(
            f"In {request.game.title}, replay shows the games of simulate. Leave out --study, and "
            "give the rules and bots of the game that you want."
        )
    plan: Plan | None
    if str(study).casefold().startswith(COMMAND):
        context, plan = _duel(request, str(study), bot, seed, fixed_seats)
        watched = watch_play(replace(context, bots=context.bots[:1]), (), play, plan)
    else:
        context = request.context(bot, seed, Workers(), fixed_seats)
        plan = _plan(request, context, study)
        watched = watch_play(context, legal_fleets(request.fleets, context.setup), play, plan)
    return request.save(_told(request, context, play, plan, watched))


def simulated_game(asked: Request, context: StudyContext, play: int) -> str:
    """The page of that play of `simulate`, under the input of another command."""
    request = copy(asked)
    request.command, request.arguments = "replay", [play]
    request.options = {name: asked.options[name] for name in ("bot", "seed")}
    alone = replace(context, runner=Runner(request.game))
    return _told(request, alone, play, None, watch_play(alone, (), play)).page or ""


def _told(
    request: Request, context: StudyContext, play: int, plan: Plan | None, game: Watched
) -> Result:
    plays, events = game
    story = find_narrator(request.game)(events)
    title = f"play {play:,}" + (f" of the study “{plan.study}”" if plan else "")
    meta = request.record(title, context) | {"play": play}
    result = gather(meta, [Chapter(FINAL_SCORES, {"events": story.events, "plays": plays})])
    result.page = replay_page(meta, story, plays)
    return result


def _duel(
    request: Request, study: str, bot: Bots, seed: int, fixed_seats: bool
) -> tuple[StudyContext, Plan]:
    """One of the studies of `bots`, on a context of the two bots that meet in it."""
    if fixed_seats:
        raise InputError("The bots command plays every seat in turn. Leave out --fixed-seats.")
    context = ladder_context(request, bot, seed, Workers())
    plan = named_plan(skill_plans(context, legal_fleets(request.fleets, context.setup)), study)
    return replace(context, bots=[player.bot for player in plan.design.players]), plan


def _plan(request: Request, context: StudyContext, study: str | None) -> Plan | None:
    if study is None or str(study).casefold() in SAME_GAMES:
        return None
    if request.fleets or context.fixed_seats:
        extra = "the fleets" if request.fleets else "--fixed-seats"
        raise InputError(f"A study picks its own fleets and seats. Leave out {extra}, or --study.")
    return find_plan(context, str(study))
