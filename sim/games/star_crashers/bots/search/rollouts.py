"""Rollouts: playing an option out in an imagined game.

The imagined games are built from the table and one seat's own knowledge, so they cannot foresee
the real game's blips or dice.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sim.engine.kernels import separate_kernel
from sim.engine.records import copy_into, part, slots
from sim.engine.streams import Key, Stream, below, branch

from ...options import MAX_SEATS
from ...rules.pieces import NOBODY
from ...rules.queries import mean_pay, same_team
from ...rules.setup import Purpose, draw_blip, start_stream
from ...rules.state import Ending, GameState, Scans, Scenario, Table
from ...rules.turn import carry_out
from .. import tactician
from ..decision import Option
from ..expert.shortlist import adopt
from ..mind import Mind, clear_mind, head_for
from ..odds import count_unseen, type_seen


class Horizon(NamedTuple):
    rounds: int
    """Those that a rollout plays after the present one."""
    discount: float
    """Each round's gain counts for this share of the one before."""


NEAR, FAR = Horizon(3, 0.85), Horizon(5, 0.92)
"""In the basic game, later rounds add mostly luck. A scenario or an effect may pay only in them."""
USUAL_PAY = 2.0
"""Where blips pay more on average, gains are scaled down, so that the bots' margins still fit."""


@dataclass(slots=True)
class Imagined:
    """Room for an imagined game, and the bots that play it."""

    game: GameState = part(GameState)
    minds: list[Mind] = slots(Mind, MAX_SEATS)
    seed: Stream = part(Stream)
    """All the chance in one decision's rollouts follows from it."""
    scale: float = 0.0
    actions: int = 0
    """Those of one decision's rollouts."""
    chosen: Option = part(Option)
    """The answer to an interpreted game."""


def prepare(imagined: Imagined, table: Table, mind: Mind) -> None:
    """For the rollouts of one decision."""
    copy_into(imagined.game.table.rules, table.rules)
    for seat in range(table.rules.players):
        copy_into(imagined.minds[seat].style.weights, mind.style.weights)
        copy_into(imagined.minds[seat].odds_tables, mind.odds_tables)
    branch(imagined.seed, mind.rng)
    imagined.scale, imagined.actions = USUAL_PAY / max(USUAL_PAY, mean_pay(table.rules)), 0


def roll_out(
    imagined: Imagined, real: Table, scans: Scans, mind: Mind, place: int, sample: int
) -> float:
    """What the player gains on the rivals after one of the listed options.

    Everyone then plays as `tactician`. A sample has the same blips and dice for every option, so
    that most of the luck cancels.
    """
    game, minds, option = imagined.game, imagined.minds, mind.decision.options[place]
    table, player, seed = game.table, real.now.seat, imagined.seed
    put_back(table, real)
    imagine(game, scans, Key(seed.a, seed.b, seed.c, seed.d), sample)
    restore_minds(minds, table, mind.heading)
    before, gain, weight = lead(table, player), 0.0, imagined.scale
    if mind.decision.is_order:
        tactician.next_to_act(table, game.scans[player], minds[player])
        tactician.put_first(minds[player], option.ship)
    else:
        carry_out(game, adopt(table, minds[player], option))
    horizon = NEAR if real.rules.scenario == Scenario.NONE and real.rules.triggers == 0 else FAR
    for ahead in range(horizon.rounds + 1):
        play_through(imagined, real.now.round_number + ahead)
        after = lead(table, player)
        gain, before, weight = gain + weight * (after - before), after, weight * horizon.discount
    return gain


def play_through(imagined: Imagined, round_number: int) -> None:
    game, now = imagined.game, imagined.game.table.now
    while now.ending == Ending.PLAYING and now.round_number <= round_number:
        scans, mind = game.scans[now.seat], imagined.minds[now.seat]
        carry_out(game, tactician.choose(game.table, scans, mind))
        imagined.actions += 1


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


@separate_kernel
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
