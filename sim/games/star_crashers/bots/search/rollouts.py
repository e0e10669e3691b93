"""Playing options out from a position, in the compiled engine.

The imagined games are built from the table and one seat's own knowledge, so they cannot foresee
the real game's blips or dice.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sim.engine.compiling import Entry
from sim.engine.geometry import Point
from sim.engine.records import copy_into, part, record_type, slots
from sim.engine.streams import Key, below, branch

from ...options import MAX_SEATS
from ...rules.action import Action
from ...rules.pieces import NOBODY
from ...rules.queries import same_team
from ...rules.setup import Purpose, draw_blip, start_stream
from ...rules.state import MAX_SHIPS, Ending, GameState, Scans, Table
from ...rules.turn import apply
from .. import tactician
from ..mind import Mind, Style, clear_mind, head_for
from ..odds import OddsTables, count_unseen, type_seen


@dataclass(slots=True)
class Option:
    """An action, and the plan that the ship goes on with after it."""

    verb: int = 0
    ship: int = NOBODY
    target: int = NOBODY
    extra: int = NOBODY
    x: float = 0.0
    y: float = 0.0
    heading: int = NOBODY
    en_route: int = NOBODY


@dataclass(slots=True)
class Position:
    """All that the player to act knows."""

    table: Table = part(Table)
    scans: Scans = part(Scans)
    style: Style = part(Style)
    odds_tables: OddsTables = part(OddsTables)
    heading: list[int] = slots(lambda: NOBODY, MAX_SHIPS)


@dataclass(slots=True)
class RolloutState:
    position: Position = part(Position)
    game: GameState = part(GameState)
    minds: list[Mind] = slots(Mind, MAX_SEATS)


def adopt(table: Table, mind: Mind, option: Option) -> Action:
    head_for(mind, table.ships[option.ship], option.heading)
    mind.en_route = option.en_route
    return Action(option.verb, option.ship, option.target, option.extra, Point(option.x, option.y))


def play_out(
    states: Sequence[RolloutState],
    key: Key,
    samples: Sequence[int],
    options: Sequence[Option],
    rounds: int,
    leads: Sequence[list[float]],
) -> None:
    """Fill in the player's lead `rounds` after each option, in each sample of blips and dice.

    Everyone then plays as `tactician`. Options meet the same samples, so that luck cancels.
    """
    position, game, minds = states[0].position, states[0].game, states[0].minds
    table, player = game.table, position.table.now.seat
    last_round = position.table.now.round_number + rounds
    copy_into(table.rules, position.table.rules)
    for seat in range(table.rules.players):
        copy_into(minds[seat].style, position.style)
        copy_into(minds[seat].odds_tables, position.odds_tables)
    for column in range(len(samples)):
        for row in range(len(options)):
            put_back(table, position.table)
            imagine(game, position.scans, key, samples[column])
            restore_minds(minds, table, position.heading)
            action = adopt(table, minds[player], options[row])
            while True:
                apply(game, action)
                if table.now.ending != Ending.PLAYING or table.now.round_number > last_round:
                    break
                seat = table.now.seat
                action = tactician.choose(table, game.scans[seat], minds[seat])
            leads[row][column] = lead(table, player)


def put_back(table: Table, real: Table) -> None:
    """Copy all but the rules and the unused slots, which are most of a table."""
    copy_into(table.space, real.space)
    copy_into(table.now, real.now)
    for seat in range(real.rules.players):
        copy_into(table.players[seat], real.players[seat])
    table.station, table.ship_count = real.station, real.ship_count
    for index in range(real.ship_count):
        copy_into(table.ships[index], real.ships[index])
    table.blip_count = real.blip_count
    table.live_count, table.hidden_count = real.live_count, real.hidden_count
    for index in range(real.blip_count):
        copy_into(table.blips[index], real.blips[index])
        table.live[index] = real.live[index]
    if real.rules.triggers != 0:
        copy_into(table.boosts, real.boosts)
        copy_into(table.tallies, real.tallies)


def imagine(game: GameState, scans: Scans, key: Key, sample: int) -> None:
    """Make up all that the player cannot see. Rivals are taken to have scanned nothing."""
    table = game.table
    chance = start_stream(game.chance, key, sample, Purpose.DECK, 0)
    for index in range(table.ship_count):
        branch(game.ship_dice[index], chance)
    for index in range(table.blip_count):
        branch(game.blip_dice[index], chance)
        for seat in range(table.rules.players):
            game.scans[seat].types[index] = scans.types[index] if seat == table.now.seat else NOBODY
    branch(game.avast_dice, chance)
    branch(game.galleon_dice, chance)
    if table.rules.triggers != 0:
        branch(game.effect_dice, chance)
    deal_unseen(game, scans)


def deal_unseen(game: GameState, scans: Scans) -> None:
    table, rules = game.table, game.table.rules
    left = count_unseen(table, scans, game.deck)
    missing, drawn, stand_in = rules.must_deal != NOBODY, 0, NOBODY
    for blip in range(rules.blip_count):
        kind = type_seen(table, scans, blip)
        if kind == NOBODY:
            kind = draw_blip(game, left - drawn)
            drawn += 1
            stand_in = blip if below(game.chance, drawn) == 0 else stand_in
        game.face_down[blip] = kind
        missing &= kind != rules.must_deal
    if missing and stand_in != NOBODY:
        game.face_down[stand_in] = rules.must_deal


def restore_minds(minds: Sequence[Mind], table: Table, heading: Sequence[int]) -> None:
    """The player keeps their own ships' headings, and knows nothing of the others'."""
    for seat in range(table.rules.players):
        clear_mind(minds[seat], table)
    for index in range(table.ship_count):
        head_for(minds[table.now.seat], table.ships[index], heading[index])


def lead(table: Table, seat: int) -> float:
    """The credits of the seat's team, less those of the average rival team."""
    own, others, rivals = 0, 0, 0
    for other in range(table.rules.players):
        partner = same_team(table, seat, other)
        own += table.players[other].credits * partner
        others += table.players[other].credits * (not partner)
        rivals += not partner
    return own - others * (table.rules.players - rivals) / rivals


def _example_arguments() -> tuple[object, ...]:
    states, options = (np.zeros(0, record_type(cls)) for cls in (RolloutState, Option))
    return states, Key(0, 0, 0, 0), np.zeros(1, np.int64), options, 0, np.zeros((1, 1))


play_out_compiled = Entry(play_out, _example_arguments)
