"""Playing games: the loop above rules and bots, and the one entry that is compiled."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sim.engine.compiling import Entry, compiled_as
from sim.engine.records import copy_into, part, record_type, slots
from sim.engine.streams import Key
from sim.games.star_crashers.bots import greedy, random, tactician
from sim.games.star_crashers.bots.mind import Mind, Policy, Style, clear_mind
from sim.games.star_crashers.rules.action import Action
from sim.games.star_crashers.rules.setup import Fleets, Purpose, set_up, start_stream
from sim.games.star_crashers.rules.state import MAX_SEATS, Ending, Game, Scans, Table, Tally
from sim.games.star_crashers.rules.turn import apply


@dataclass(slots=True)
class Match:
    game: Game = part(Game)
    minds: list[Mind] = slots(Mind, MAX_SEATS)


def follow_policy(table: Table, scans: Scans, mind: Mind) -> Action:
    if mind.style.policy == Policy.TACTICIAN:
        return tactician.choose(table, scans, mind)
    if mind.style.policy == Policy.GREEDY:
        return greedy.choose(table, scans, mind)
    return random.choose(table, scans, mind)


@compiled_as(follow_policy)
def choose(table: Table, scans: Scans, mind: Mind) -> Action:
    program = mind.style.program or follow_policy
    return program(table, scans, mind)


def play_games(
    matches: Sequence[Match],
    key: Key,
    deals: Sequence[int],
    fleets: Sequence[Fleets],
    styles: Sequence[Style],
    seated: Sequence[Sequence[int]],
    tallies: Sequence[Tally],
) -> None:
    """Play each deal on the one match, and fill in its tally."""
    game, minds = matches[0].game, matches[0].minds
    table = game.table
    for play in range(len(deals)):
        for seat in range(table.rules.players):
            copy_into(minds[seat].style, styles[seated[play][seat]])
            table.players[seat].forbidden = minds[seat].style.forbidden
        set_up(game, key, deals[play], fleets[play])
        for seat in range(table.rules.players):
            start_stream(minds[seat].rng, key, deals[play], Purpose.BOT, seat)
            clear_mind(minds[seat], table)
        while table.now.ending == Ending.PLAYING:
            seat = table.now.seat
            apply(game, choose(table, game.scans[seat], minds[seat]))
        copy_into(tallies[play], game.tally)


def _example_arguments() -> tuple[object, ...]:
    matches, styles, tallies = (np.zeros(0, record_type(cls)) for cls in (Match, Style, Tally))
    deals, seated, fleets = (np.zeros((1,) * axes, np.int64) for axes in (1, 2, 3))
    return matches, Key(0, 0, 0, 0), deals, fleets, styles, seated, tallies


play_compiled = Entry(play_games, _example_arguments)
