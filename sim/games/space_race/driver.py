"""Playing games: the loop above rules and bots, and the one entry that is compiled."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sim.engine.compiling import Entry, kernel
from sim.engine.records import copy_into, part, record_type, slots
from sim.engine.streams import Key, start
from sim.games.space_race.bots import greedy, random, tactician
from sim.games.space_race.bots.mind import Mind, Policy, Style
from sim.games.space_race.rules.action import Action
from sim.games.space_race.rules.rounds import BOTS, Fleets, set_up
from sim.games.space_race.rules.state import SEATS, Game, Secrets, Step, Table, Tally
from sim.games.space_race.rules.turn import apply, play_on


@dataclass(slots=True)
class Match:
    game: Game = part(Game)
    minds: list[Mind] = slots(Mind, SEATS)


@kernel
def choose(table: Table, secrets: Secrets, mind: Mind) -> Action:
    if mind.style.policy == Policy.TACTICIAN:
        return tactician.choose(table, secrets, mind)
    if mind.style.policy == Policy.GREEDY:
        return greedy.choose(table, secrets, mind)
    return random.choose(table, secrets, mind)


@kernel
def begin(match: Match, key: Key, deal: int, fleets: Fleets) -> None:
    """Up to the first decision, with the minds' styles already in place."""
    for seat in range(SEATS):
        match.game.table.teams[seat].forbidden = match.minds[seat].style.forbidden
        start(match.minds[seat].rng, key, deal, BOTS + seat)
    set_up(match.game, key, deal, fleets)
    play_on(match.game)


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
        for seat in range(SEATS):
            copy_into(minds[seat].style, styles[seated[play][seat]])
        begin(matches[0], key, deals[play], fleets[play])
        while table.step != Step.OVER:
            apply(game, choose(table, game.secrets[table.seat], minds[table.seat]))
        copy_into(tallies[play], game.tally)


def _example_arguments() -> tuple[object, ...]:
    matches, styles, tallies = (np.zeros(0, record_type(cls)) for cls in (Match, Style, Tally))
    deals, seated, fleets = (np.zeros((1,) * axes, np.int64) for axes in (1, 2, 3))
    return matches, Key(0, 0, 0, 0), deals, fleets, styles, seated, tallies


play_compiled = Entry(play_games, _example_arguments)
