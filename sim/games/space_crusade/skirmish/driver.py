"""Playing skirmishes: the loop above rules and bots, and the one entry that is compiled."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sim.engine.compiling import Entry, kernel
from sim.engine.records import copy_into, part, record_type, slots
from sim.engine.streams import Key, start
from sim.games.space_crusade.skirmish.bots import greedy, random, tactician
from sim.games.space_crusade.skirmish.bots.mind import Mind, Policy, Style
from sim.games.space_crusade.skirmish.bots.reckoning import look_round
from sim.games.space_crusade.skirmish.rules.action import Action
from sim.games.space_crusade.skirmish.rules.state import (
    MAX_UNITS,
    NOBODY,
    SEATS,
    Game,
    Step,
    Table,
    Tally,
)
from sim.games.space_crusade.skirmish.rules.turn import BOTS, Forces, apply, set_up


@dataclass(slots=True)
class Match:
    minds: list[Mind] = slots(Mind, SEATS)
    blank: Tally = part(Tally)
    game: Game = part(Game)


@kernel
def choose(table: Table, mind: Mind) -> Action:
    if mind.style.policy == Policy.RANDOM:
        return random.choose(table, mind.rng)
    look_round(table, mind)
    if mind.style.policy == Policy.GREEDY:
        return greedy.choose(table, mind)
    return tactician.choose(table, mind)


@kernel
def begin(match: Match, key: Key, deal: int, forces: Forces) -> None:
    """Up to the first decision, with the minds' styles already in place."""
    for seat in range(SEATS):
        mind = match.minds[seat]
        match.game.table.armies[seat].forbidden = mind.style.forbidden
        start(mind.rng, key, deal, BOTS + seat)
        for index in range(SEATS * MAX_UNITS):
            mind.sketches[index].changes = NOBODY
    copy_into(match.game.tally, match.blank)
    set_up(match.game, key, deal, forces)


def play_skirmishes(
    matches: Sequence[Match],
    key: Key,
    deals: Sequence[int],
    forces: Sequence[Forces],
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
        begin(matches[0], key, deals[play], forces[play])
        while table.step != Step.OVER:
            apply(game, choose(table, minds[table.seat]))
        copy_into(tallies[play], game.tally)


def _example_arguments() -> tuple[object, ...]:
    matches, styles, tallies = (np.zeros(0, record_type(cls)) for cls in (Match, Style, Tally))
    deals, seated, forces = (np.zeros((1,) * axes, np.int64) for axes in (1, 2, 3))
    return matches, Key(0, 0, 0, 0), deals, forces, styles, seated, tallies


play_compiled = Entry(play_skirmishes, _example_arguments)
