"""Lists of the legal actions, and of the figures in play. Only interpreted code makes them."""

from collections.abc import Iterator
from itertools import product

from ...kinds import HEAVIES
from . import cards
from .action import Action, Verb, act
from .chart import HEADINGS
from .figures import members_of
from .legal import gun_for, is_legal, may_shoot
from .rulebook import NOTHING
from .state import NOBODY, GameState, Step, Table
from .victims import candidates


def legal_actions(game: GameState) -> list[Action]:
    table = game.table
    listings = {Step.SQUAD: _commands, Step.FIGURE: _figure_actions, Step.PICK: _picks}
    return [action for action in listings[Step(table.step)](table) if is_legal(table, action)]


def _commands(table: Table) -> Iterator[Action]:
    commander, *troopers = own = members_of(table.squads[table.seat])
    yield from (act(Verb.ACTIVATE, who) for who in own)
    for order, who in product(range(len(cards.ORDERS)), (NOBODY, *own)):
        yield act(Verb.ORDER, who, card=order)
    for card in range(len(cards.GEAR)):
        yield act(Verb.USE, commander if card == cards.CACHE else NOBODY, card=card)
    yield from (act(Verb.USE, who, kind, cards.CACHE) for who, kind in product(troopers, HEAVIES))
    yield from (act(Verb.CONTROL, place=door) for door in range(table.chart.doors))
    yield act(Verb.END_TURN)


def _figure_actions(table: Table) -> Iterator[Action]:
    stops, aliens = table.reach.squares[: table.reach.count], table.aliens
    for verb, square in product((Verb.MOVE, Verb.ADVANCE), stops):
        yield act(verb, place=square)
    yield from (act(Verb.OPEN, place=door) for door in range(table.chart.doors))
    floor = table.chart.squares[: table.chart.first_square[table.chart.areas]]
    for card in (NOTHING, cards.COMBI_WEAPON, cards.SPARE_MISSILE):
        if may_shoot(table) and gun_for(table, card) != NOTHING:
            yield from (act(Verb.SHOOT, place=square, card=card) for square in floor)
    for who, card in product(aliens.members[: aliens.count], (NOTHING, cards.MELTA_BOMB)):
        yield act(Verb.MELEE, who, card=card)
    yield from (act(Verb.OVERWATCH, place=heading) for heading in range(HEADINGS))
    yield from map(act, (Verb.LEAVE, Verb.DONE))


def _picks(table: Table) -> Iterator[Action]:
    roster = candidates(table)
    return (act(Verb.PICK, who) for who in roster.members[: roster.count])


def in_play(table: Table) -> list[int]:
    """Every marine, alien and blip on the table."""
    rosters = table.marines, table.aliens, table.blips
    return [who for roster in rosters for who in roster.members[: roster.count]]
