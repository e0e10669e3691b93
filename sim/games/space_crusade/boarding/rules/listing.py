"""The legal actions of the player who is to act. Only interpreted code lists them."""

from collections.abc import Iterator
from itertools import product

from ...kinds import HEAVIES
from . import cards
from .action import Action, Verb, act, at, just, naming
from .chart import HEADINGS, NOWHERE
from .legal import gun_for, is_legal, may_shoot
from .rulebook import NOTHING
from .state import NOBODY, GameState, Step, Table
from .victims import candidates


def legal_actions(game: GameState) -> list[Action]:
    table = game.table
    listing = {Step.SQUAD: _commands, Step.FIGURE: _deeds, Step.PICK: _picks}[Step(table.step)]
    return [action for action in listing(table) if is_legal(table, action)]


def _commands(table: Table) -> Iterator[Action]:
    squad = table.squads[table.seat]
    commander, *troopers = own = range(squad.commander, squad.commander + squad.figure_count)
    yield from (naming(Verb.ACTIVATE, who) for who in own)
    for order, who in product(range(len(cards.ORDERS)), (NOBODY, *own)):
        yield act(Verb.ORDER, who, NOWHERE, order)
    for card in range(len(cards.GEAR)):
        yield act(Verb.USE, commander if card == cards.CACHE else NOBODY, NOWHERE, card)
    yield from (act(Verb.USE, who, kind, cards.CACHE) for who, kind in product(troopers, HEAVIES))
    yield from (at(Verb.CONTROL, door) for door in range(table.chart.doors))
    yield just(Verb.END_TURN)


def _deeds(table: Table) -> Iterator[Action]:
    stops, aliens = table.reach.squares[: table.reach.count], table.aliens
    yield from (at(verb, square) for verb, square in product((Verb.MOVE, Verb.ADVANCE), stops))
    yield from (at(Verb.OPEN, door) for door in range(table.chart.doors))
    floor = table.chart.squares[: table.chart.first_square[table.chart.areas]]
    for card in (NOTHING, cards.COMBI_WEAPON, cards.SPARE_MISSILE):
        if may_shoot(table) and gun_for(table, card) != NOTHING:
            yield from (act(Verb.SHOOT, NOBODY, square, card) for square in floor)
    for who, card in product(aliens.members[: aliens.count], (NOTHING, cards.MELTA_BOMB)):
        yield act(Verb.MELEE, who, NOWHERE, card)
    yield from (at(Verb.OVERWATCH, heading) for heading in range(HEADINGS))
    yield from map(just, (Verb.LEAVE, Verb.DONE))


def _picks(table: Table) -> Iterator[Action]:
    roster = candidates(table)
    return (naming(Verb.PICK, who) for who in roster.members[: roster.count])
