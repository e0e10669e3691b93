"""The replay command, and the games to watch in a report."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import partial

from sim.commands.game_studies import find_narrator
from sim.commands.options import Texts
from sim.commands.request import MOST_PLAYS, Request
from sim.commands.topics import Draft, Topic
from sim.commands.typed import whole_number
from sim.experiment.context import Condition, StudyContext, rule_values
from sim.experiment.metrics import ended
from sim.experiment.needs import BOUGHT_ROSTERS, FIXED_ROSTERS
from sim.inputs.errors import InputError
from sim.kit.failures import GameFailure, read_dice
from sim.kit.fleets import legal_fleets
from sim.kit.plays import CAPPED
from sim.page.result import Result, gather
from sim.page.sections import Chapter, Section, View
from sim.page.story import replay_page
from sim.runner.batches import Runner, Sample
from sim.runner.designs import Design, Player, same_fleet
from sim.studies.replay.examples import example_games
from sim.studies.replay.examples_wording import examples_chapter
from sim.studies.replay.finding import find_condition
from sim.studies.simulate.plays import plays_table, simulated

SAME_GAMES = ("simulate", "compare")
"""These two play the same games, and a replay means theirs unless it names another study."""


def answer(
    request: Request, play: int, fleets: Sequence[Texts], study: str | None, dice: str | None
) -> Result:
    request.arguments = [play := whole_number("PLAY", play, 0, MOST_PLAYS)]
    request.options["study"] = study
    request.name_fleets(fleets)
    find_narrator(request.game)
    if dice is not None:
        if study is not None or request.fleets:
            raise InputError("--dice names the whole game. Leave out --study and the fleets.")
        context = request.context()
        return request.save(_told(request, context, _as_it_was_dealt(context, str(dice)), play))
    if study is None or str(study).casefold() in SAME_GAMES:
        context = request.context()
        condition = simulated(context, legal_fleets(request.fleets, context.setup))
        return request.save(_told(request, context, condition, play))
    if request.given.fixed_seats:
        raise InputError("A study picks its own seats. Leave out --fixed-seats, or --study.")
    if request.fleets and not str(study).casefold().startswith("bots"):
        raise InputError("A study picks its own fleets. Leave out the fleets, or --study.")
    request, condition = find_condition(request, str(study))
    bots = [player.bot for player in condition.design.players]
    context = StudyContext(Runner(request.game), condition.setup, bots, request.given.seed)
    return request.save(_told(request, context, condition, play))


def _as_it_was_dealt(context: StudyContext, dice: str) -> Condition:
    """One seating, so that a play's number is that of its deal."""
    key, (fleets,) = read_dice(dice, context.setup)
    seats = enumerate(zip(fleets.tolist(), context.bots_by_seat(), strict=True))
    players = [Player(same_fleet(tuple(counts)), bot, seat) for seat, (counts, bot) in seats]
    return Condition(SAME_GAMES[0], context.setup, Design(key, players, [[range(len(players))]]))


def simulated_game(asked: Request, context: StudyContext, play: int) -> str:
    """The page of that play of `simulate`, under the input of another command."""
    request = copy(asked)
    request.command, request.arguments = "replay", [play]
    request.options = {name: asked.options[name] for name in ("bot", "seed")}
    alone = replace(context, runner=Runner(request.game))
    return _told(request, alone, simulated(alone, ()), play).page or ""


def _told(request: Request, context: StudyContext, condition: Condition, play: int) -> Result:
    batch = condition.design.batch(range(play, play + 1))
    try:
        outcomes, events = condition.setup.watch(batch.schedule)
    except GameFailure as failure:
        lines = "".join(f"\n  {event['details']}" for event in failure.events)
        raise InputError(f"This much of the game was played:{lines}\n{failure}") from failure
    capped = int(ended(CAPPED)(outcomes).sum())
    context.runner.samples.append(Sample(condition.name, games=1, deals=1, capped=capped))
    story, plays = find_narrator(request.game)(events), plays_table(condition, batch, outcomes)
    whose = "" if condition.name in SAME_GAMES else f" of the study “{condition.name}”"
    if rule_values(condition.setup) != rule_values(request.setup):
        # The page and the manifest give the rules that were played. `reproduce` stays as typed.
        request.setup, request.settings = condition.setup, dict(condition.setup.settings)
        whose += ", under its own rules"
    meta = request.record(f"play {play:,}{whose}", context) | {"play": play}
    result = gather(
        meta, [Chapter(_final_scores(context), {"events": story.events, "plays": plays})]
    )
    result.page = replay_page(meta, story, plays)
    return result


def _examples(by_margin: bool, draft: Draft) -> list[Chapter]:
    tables = example_games(draft.context, draft.plays_for(1), by_margin)
    return [examples_chapter(tables, draft.replay_page, by_margin, draft.context.setup.words)]


EXAMPLES = Topic(
    "Games to replay",
    partial(_examples, False),
    3000,
    conditions=lambda context: [Condition("examples", context.setup, context.usual_rosters())],
    needs=FIXED_ROSTERS,
    place=190,
)
TOPICS = (EXAMPLES, replace(EXAMPLES, write=partial(_examples, True), needs=BOUGHT_ROSTERS))


def _final_scores(context: StudyContext) -> Section:
    """Where seats have neither units nor names, a fleet would only repeat its seat."""
    fleet = ["fleet"] if context.setup.units or context.setup.side_names else []
    shown = ("seat", *fleet, "bot", "score", "win_share")
    return Section("Final scores", views=(View("plays", shown),))
