"""Noting what happens, for effects to go off on. With no such effect, it costs one test."""

from sim.engine.kernels import inlined_kernel, rare_kernel

from ..effect_records import LONGEST_CHAIN, MAX_PENDING, When
from ..pieces import NOBODY, Blip, Ship
from ..state import GameState, Rules


@inlined_kernel
def listens(rules: Rules, when: int) -> bool:
    return (rules.triggers >> when) & 1 == 1


@inlined_kernel
def note(game: GameState, when: int, doer: Ship, other: int) -> None:
    """`other` is the other ship; or the seat, for what happens once for each player."""
    if listens(game.table.rules, when):
        add_pending(game, when, doer.id, other, NOBODY + 0)


@inlined_kernel
def note_blip(game: GameState, when: int, doer: Ship, blip: Blip) -> None:
    if listens(game.table.rules, when):
        add_pending(game, when, doer.id, blip.ship, blip.type)


@rare_kernel
def add_pending(game: GameState, when: int, doer: int, other: int, blip_type: int) -> None:
    pending, place = game.pending, game.pending.count
    if links(pending.chain) < LONGEST_CHAIN and place < MAX_PENDING:
        pending.when[place], pending.doer[place], pending.other[place] = when, doer, other
        pending.blip_type[place], pending.chains[place] = blip_type, pending.chain
        pending.pools[place] = 0
        pending.count += 1


def note_dice(game: GameState, since: int, doer: Ship, pool: int) -> None:
    """What the doer rolled in all that has been noted from that place on."""
    for place in range(since, game.pending.count):
        if game.pending.doer[place] == doer.id:
            game.pending.pools[place] = pool


def links(chain: int) -> int:
    count = 0
    while chain != 0:
        chain, count = chain & (chain - 1), count + 1
    return count


def is_timed(when: int) -> bool:
    return When.GAME_START <= when <= When.ROUND_END
