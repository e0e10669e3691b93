"""Playing games: the loop above rules and bots, and the one entry that is compiled."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sim.engine.compiling import Entry, kernel
from sim.engine.records import copy_into, part, record_type, slots
from sim.engine.streams import Key, start
from sim.games.space_crusade.boarding.bots import greedy, random, tactician
from sim.games.space_crusade.boarding.bots.mind import Mind, Policy, Style
from sim.games.space_crusade.boarding.bots.odds import Odds
from sim.games.space_crusade.boarding.rules.action import Action
from sim.games.space_crusade.boarding.rules.campaign import begin_careers, settle
from sim.games.space_crusade.boarding.rules.setup import BOTS, PURPOSES, Muster, set_up
from sim.games.space_crusade.boarding.rules.state import Game, Step, Table
from sim.games.space_crusade.boarding.rules.tally import Tally
from sim.games.space_crusade.boarding.rules.turn import apply, play_on
from sim.games.space_crusade.options.common import MAX_PLAYERS


@dataclass(slots=True)
class Match:
    minds: list[Mind] = slots(Mind, MAX_PLAYERS)
    bans: list[int] = slots(int, MAX_PLAYERS)
    odds: Odds = part(Odds)
    game: Game = part(Game)


@kernel
def choose(table: Table, odds: Odds, mind: Mind) -> Action:
    if mind.style.policy == Policy.TACTICIAN:
        return tactician.choose(table, odds, mind)
    if mind.style.policy == Policy.GREEDY:
        return greedy.choose(table, odds, mind)
    return random.choose(table, mind)


@kernel
def begin(match: Match, key: Key, deal: int, musters: Sequence[Muster]) -> None:
    """A battle, up to its first decision, with the minds' styles and the careers in place."""
    for seat in range(match.game.table.rules.players):
        mind = match.minds[seat]
        match.bans[seat], mind.homeward, mind.recalled = mind.style.forbidden, 0, 0
        start(mind.rng, key, deal, PURPOSES * match.game.tally.battles + BOTS + seat)
    set_up(match.game, key, deal, musters, match.bans)
    play_on(match.game)


def play_games(
    matches: Sequence[Match],
    key: Key,
    deals: Sequence[int],
    musters: Sequence[Sequence[Muster]],
    styles: Sequence[Style],
    seated: Sequence[Sequence[int]],
    tallies: Sequence[Tally],
) -> None:
    """Play each deal on the one match, as a battle or a whole campaign, and fill in its tally."""
    match = matches[0]
    game, table = match.game, match.game.table
    for play in range(len(deals)):
        for seat in range(table.rules.players):
            copy_into(match.minds[seat].style, styles[seated[play][seat]])
        begin_careers(game)
        goes_on = True
        while goes_on:
            begin(match, key, deals[play], musters[play])
            while table.step != Step.OVER:
                apply(game, choose(table, match.odds, match.minds[table.seat]))
            goes_on = settle(game)
        copy_into(tallies[play], game.tally)


def _example_arguments() -> tuple[object, ...]:
    matches, styles, tallies = (np.zeros(0, record_type(cls)) for cls in (Match, Style, Tally))
    deals, seated, musters = (np.zeros((1,) * axes, np.int64) for axes in (1, 2, 3))
    return matches, Key(0, 0, 0, 0), deals, musters, styles, seated, tallies


play_compiled = Entry(play_games, _example_arguments)
