"""Tokens: a designer's own counters, such as ore, held by a piece, by a player or by all."""

from ..effect_records import MAX_TOKENS, TOKEN_BITS, Count, Deed, Step
from ..pieces import NOBODY, Ship
from ..state import Table


def count_in(packed: int, token: int) -> int:
    return (packed >> (TOKEN_BITS * token)) & ((1 << TOKEN_BITS) - 1)


def is_players(table: Table, token: int) -> bool:
    return (table.rules.players_tokens >> token) & 1 == 1


def keeper(table: Table, ship: Ship, token: int) -> int:
    """The station keeps those that are shared."""
    return table.station if (table.rules.shared_tokens >> token) & 1 == 1 else ship.id


def tokens_of(table: Table, ship: Ship, seat: int, token: int) -> int:
    """The ship's; or for a kind that players hold, that seat's."""
    if not is_players(table, token):
        return count_in(table.ships[keeper(table, ship, token)].tokens, token)
    return 0 if seat == NOBODY else count_in(table.players[seat].tokens, token)


def count_of(table: Table, ship: Ship, seat: int, counted: int) -> int:
    """Of a kind of token, or of a `Count`."""
    if counted < MAX_TOKENS:
        return tokens_of(table, ship, seat, counted)
    if counted == Count.HIDDEN_BLIPS:
        return table.hidden_count
    if counted >= Count.CREDITS:
        if seat == NOBODY:
            return 0
        player = table.players[seat]
        return player.credits if counted == Count.CREDITS else player.ship_count
    if counted <= Count.DICE:
        return ship.damage if counted == Count.DAMAGE else ship.dice
    return ship.loot if counted == Count.LOOT else ship.cargo + ship.emissaries


def is_token_deed(deed: int) -> bool:
    return Deed.ADD <= deed <= Deed.CLEAR


def change_in_tokens(table: Table, step: Step, amount: int, ship: Ship, seat: int) -> int:
    has = tokens_of(table, ship, seat, step.which)
    if step.deed == Deed.ADD:
        can_hold = seat != NOBODY or not is_players(table, step.which)
        return min(amount, table.rules.most_tokens[step.which] - has) * can_hold
    return -has if step.deed == Deed.CLEAR else -min(amount, has)


def add_tokens(table: Table, token: int, change: int, ship: Ship, seat: int) -> None:
    if is_players(table, token):
        table.players[seat].tokens += change * (1 << (TOKEN_BITS * token))
    else:
        table.ships[keeper(table, ship, token)].tokens += change * (1 << (TOKEN_BITS * token))
