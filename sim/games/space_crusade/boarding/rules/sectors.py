"""The blips of an open battle: dealing the sectors' piles, placing, revealing and reinforcing."""

from sim.engine.kernels import checked_kernel
from sim.engine.streams import below
from sim.kit.events import log

from ...kinds import BLIP_KINDS, Kind
from . import cards
from .chance import is_chosen, shuffle, shuffled_numbers
from .chart import AREAS_A_BOARD, NOWHERE, corner, has, least_steps
from .events import Event
from .figures import fits, new_alien, put, remove_from, room_near
from .harm import take_find
from .rulebook import EQUIPMENT_BLIP, NOTHING
from .sight import is_seen, update_seen
from .state import MAX_SECTOR, NOBODY, GameState, Table

ELITES = sum(
    1 << kind
    for kind in (Kind.CHAOS_MARINE, Kind.CHAOS_HEAVY, Kind.CHAOS_COMMANDER, Kind.DREADNOUGHT)
)
POOLS = (1 << Kind.GRETCHIN, 1 << Kind.ORK, 1 << Kind.ANDROID, ELITES)
"""Each is shuffled and split evenly."""
ANDROID = int(Kind.ANDROID)
ENTRY_DEPTH = 2


def deal_piles(game: GameState, marks: int) -> None:
    """Round and round the sectors, in a random order, so that the piles come out level too."""
    table, secrets, stream = game.table, game.secrets, game.streams.deal
    rules, sectors = table.rules, game.victims.members
    count = _gather_blips(game, marks)
    shuffle(stream, game.scratch, count)
    shuffled_numbers(stream, sectors, table.chart.boards)
    secrets.queued = secrets.queue_drawn = dealt = 0
    for board in range(table.chart.boards):
        secrets.pile_sizes[board] = 0
    for pool in POOLS:
        for place in range(count):
            if has(pool & rules.allowed, game.scratch[place]):
                _add_to_pile(game, sectors[dealt % table.chart.boards], game.scratch[place])
                dealt += 1
    for token in range(rules.open_battle.dummy_blips + rules.open_battle.cache_blips):
        under = EQUIPMENT_BLIP if token < rules.open_battle.cache_blips else NOTHING
        _add_to_pile(game, sectors[(dealt + token) % table.chart.boards], under)
    board = below(stream, table.chart.boards)
    for place in range(rules.extra_aliens.count):
        _add_to_pile(game, board, rules.extra_aliens.kinds[place])


def _gather_blips(game: GameState, marks: int) -> int:
    """Into `game.scratch`. Fewer than the pile are drawn from it, and more repeat it."""
    rules, blips = game.table.rules, game.scratch
    pile, count = rules.open_battle, rules.blip_count
    for start in range(0, count, pile.pile_size):
        shuffled_numbers(game.streams.deal, game.victims.members, pile.pile_size)
        for place in range(start, min(count, start + pile.pile_size)):
            blips[place] = pile.pile[game.victims.members[place - start]]
    has_target = rules.required == NOTHING
    for place in range(count):
        has_target |= blips[place] == rules.required
    if not has_target:
        blips[0] = rules.required
    for kind in range(BLIP_KINDS):
        for _ in range(pile.more_blips[kind] + marks * (kind == ANDROID)):
            blips[count] = kind
            count += 1
    return count


@checked_kernel
def _add_to_pile(game: GameState, board: int, under: int) -> None:
    secrets = game.secrets
    secrets.piles[board * MAX_SECTOR + secrets.pile_sizes[board]] = under
    secrets.pile_sizes[board] += 1
    if under >= 0:
        game.result.blips_dealt += 1
        game.result.points_dealt += game.table.rules.profiles[under].points


def new_blip(game: GameState, under: int, square: int) -> int:
    who = new_alien(game, NOTHING, square)
    game.secrets.under[who] = under
    return who


def _can_hide(table: Table, square: int) -> bool:
    return table.occupant[square] == NOBODY and not is_seen(table, square, 1)


def unseen_square(game: GameState, first_area: int, areas: int) -> int:
    """A free one at random in these areas, if there is one."""
    table, chart, chosen, met = game.table, game.table.chart, NOWHERE, 0
    for place in range(chart.first_square[first_area], chart.first_square[first_area + areas]):
        square = chart.squares[place]
        if _can_hide(table, square):
            met += 1
            chosen = square if is_chosen(game.streams.placing, met) else chosen
    return chosen


def place_pile(game: GameState, board: int) -> None:
    """D4 blips in each of its areas, in a random order. The last takes all that are left."""
    table, secrets, stream = game.table, game.secrets, game.streams.placing
    left, first, pile = secrets.pile_sizes[board], board * AREAS_A_BOARD, board * MAX_SECTOR
    update_seen(table)
    shuffled_numbers(stream, game.scratch, AREAS_A_BOARD)
    for turn in range(AREAS_A_BOARD):
        blips = left if turn == AREAS_A_BOARD - 1 else min(left, 1 + below(stream, 4))
        for _ in range(blips):
            square = unseen_square(game, first + game.scratch[turn], 1)
            if square == NOWHERE and turn < AREAS_A_BOARD - 1:
                break
            if square == NOWHERE:
                square = unseen_square(game, first, AREAS_A_BOARD)
            if square == NOWHERE:
                square = room_near(table, table.chart.entries[board], 1)
            drawn, left = pile + below(stream, left), left - 1
            new_blip(game, secrets.piles[drawn], square)
            secrets.piles[drawn] = secrets.piles[pile + left]


def reveal_blip(game: GameState, blip: int, seer: int) -> None:
    table, under = game.table, game.secrets.under[blip]
    square, who = table.figures[blip].square, NOBODY
    put(table, blip, NOWHERE)
    remove_from(table.blips, blip)
    if under >= 0:
        square = _room_for(table, square, table.rules.profiles[under].width)
        who = NOBODY if square == NOWHERE else new_alien(game, under, square)
    log(game, Event.REVEAL, seer, NOTHING, who, under)
    if under == EQUIPMENT_BLIP:
        take_find(game, seer, cards.CACHE)


def _room_for(table: Table, square: int, width: int) -> int:
    """Over the blip's square, if it fits."""
    for part in range(width * width):
        if fits(table, square - corner(0, part), width, NOBODY):
            return square - corner(0, part)
    return room_near(table, square, width)


def identify_blip(game: GameState, blip: int) -> None:
    figure = game.table.figures[blip]
    figure.kind, figure.is_known = max(NOTHING, game.secrets.under[blip]), True
    log(game, Event.IDENTIFY, NOTHING, blip)


def bring_blips(game: GameState) -> None:
    """Those that find no unseen place by an entry wait for another turn."""
    table, secrets = game.table, game.secrets
    waiting = secrets.queued - secrets.queue_drawn
    for _ in range(min(waiting, table.rules.open_battle.reinforcements_a_turn)):
        square = _entry_square(game)
        if square == NOWHERE:
            return
        blip = new_blip(game, secrets.queue[secrets.queue_drawn], square)
        table.figures[blip].entering = True
        secrets.queue_drawn += 1
        game.result.reinforcements += 1
        log(game, Event.REINFORCE, NOTHING, blip)


def _entry_square(game: GameState) -> int:
    table, chart, chosen, met = game.table, game.table.chart, NOWHERE, 0
    for board in range(chart.boards):
        entry = chart.entries[board]
        area = chart.area_of[entry]
        for place in range(chart.first_square[area], chart.first_square[area + 1]):
            square = chart.squares[place]
            if least_steps(chart, entry, square) <= ENTRY_DEPTH and _can_hide(table, square):
                met += 1
                chosen = square if is_chosen(game.streams.placing, met) else chosen
    return chosen
