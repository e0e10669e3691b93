"""Playing games: the loop above rules and bots, and the one entry that is compiled."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sim.engine.compiling import Entry, kernel
from sim.engine.records import copy_into, part, record_type, slots
from sim.engine.streams import Key, start
from sim.games.star_blazers.bots import greedy, passive, random, tactician
from sim.games.star_blazers.bots.mind import Mind, Policy, Style
from sim.games.star_blazers.rules.action import Action
from sim.games.star_blazers.rules.state import Ending, Game, Secrets, Table, Tally
from sim.games.star_blazers.rules.turn import Decks, Purpose, apply, set_up


@dataclass(slots=True)
class Match:
    game: Game = part(Game)
    minds: list[Mind] = slots(Mind, 2)


@kernel
def choose(table: Table, secrets: Secrets, mind: Mind) -> Action:
    if mind.style.policy == Policy.TACTICIAN:
        return tactician.choose(table, secrets, mind)
    if mind.style.policy == Policy.GREEDY:
        return greedy.choose(table, secrets.hand, mind)
    if mind.style.policy == Policy.RANDOM:
        return random.choose(table, secrets.hand, mind)
    return passive.choose(table)


def play_games(
    matches: Sequence[Match],
    key: Key,
    deals: Sequence[int],
    decks: Sequence[Decks],
    styles: Sequence[Style],
    seated: Sequence[Sequence[int]],
    tallies: Sequence[Tally],
) -> None:
    """Play each deal on the one match, and fill in its tally."""
    game, minds = matches[0].game, matches[0].minds
    table = game.table
    for play in range(len(deals)):
        for seat in range(2):
            copy_into(minds[seat].style, styles[seated[play][seat]])
            table.forbidden[seat] = minds[seat].style.forbidden
            start(minds[seat].rng, key, deals[play], Purpose.BOT + seat)
        set_up(game, key, deals[play], decks[play])
        while table.ending == Ending.PLAYING:
            apply(game, choose(table, game.secrets[table.seat], minds[table.seat]))
        copy_into(tallies[play], game.tally)


def _example_arguments() -> tuple[object, ...]:
    matches, styles, tallies = (np.zeros(0, record_type(cls)) for cls in (Match, Style, Tally))
    deals, seated, decks = (np.zeros((1,) * axes, np.int64) for axes in (1, 2, 3))
    return matches, Key(0, 0, 0, 0), deals, decks, styles, seated, tallies


play_compiled = Entry(play_games, _example_arguments)
