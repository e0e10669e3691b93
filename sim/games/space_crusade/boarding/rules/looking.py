"""What the marines find as they go: scans, blips that come into sight, and blank cards."""

from sim.kit.events import log

from . import cards
from .blip_cards import identify_card, lay_dealt, sound_alarm, turn_over
from .chart import AREAS_A_BOARD, board_at, has, highest
from .events import Event
from .figures import distance
from .harm import take_find
from .priority import TOO_FAR
from .sectors import identify_blip, place_pile, reveal_blip
from .sight import areas_seen, sees
from .state import NOBODY, GameState, Table


def look(game: GameState, who: int) -> bool:
    """Reveals all that this marine sees, and says whether there was anything."""
    table, marine, found = game.table, game.table.figures[who], False
    if not marine.aboard:
        return False
    areas = areas_seen(table, marine) & table.card_areas if table.card_areas else 0
    for number in range(table.card_count if areas else 0):
        if table.cards[number].face_down and has(areas, table.cards[number].area):
            turn_over(game, number, who)
            found = True
    for place in range(table.blips.count - 1, -1, -1):
        blip = table.blips.members[place]
        if sees(table, marine, table.figures[blip].square):
            reveal_blip(game, blip, who)
            found = True
    return found


def look_around(game: GameState) -> bool:
    found = False
    for place in range(game.table.marines.count):
        found |= look(game, game.table.marines.members[place])
    return found


def open_doors(game: GameState, doors: int, opener: int) -> bool:
    """Says whether anything came to light."""
    while doors:
        door = highest(doors)
        doors ^= 1 << door
        game.table.shut &= ~(1 << door)
        log(game, Event.DOOR, opener, door, True)
    return look_around(game)


def scan(game: GameState, board: int, who: int) -> None:
    game.table.scanned |= 1 << board
    game.result.boards_scanned += 1
    if game.table.rules.is_open_battle:
        place_pile(game, board)
    else:
        for area in range(board * AREAS_A_BOARD, (board + 1) * AREAS_A_BOARD):
            lay_dealt(game, area, area)
    log(game, Event.SCAN, who, board)
    look(game, who)
    look_around(game)


def search(game: GameState, who: int, area: int) -> bool:
    """Turns over the area's blank card, and says whether it held anything."""
    game.table.blank_areas ^= 1 << area
    find = game.secrets.find_in[area]
    if find >= 0:
        take_find(game, who, find)
    if find == cards.ALARM:
        sound_alarm(game, game.table.chart.board_of[area])
        look_around(game)
    return find >= 0


def _unknown(table: Table, number: int) -> tuple[int, int]:
    """The square of that card, or in an open battle that blip, and its unknown blips."""
    if table.rules.is_open_battle:
        blip = table.figures[table.blips.members[number]]
        return blip.square, 0 if blip.is_known else 1
    card = table.cards[number]
    return table.chart.centre[card.area], card.blips if card.face_down and not card.is_known else 0


def unknown_count(table: Table, board: int) -> int:
    count = 0
    for number in range(table.card_count + table.blips.count):
        square, blips = _unknown(table, number)
        count += blips if board_at(table.chart, square) == board else 0
    return count


def identify_nearest(game: GameState, square: int, board: int) -> int:
    """The nearest unknown card or blip, on that board or on any. Returns how many blips it was."""
    table, best, least = game.table, NOBODY, TOO_FAR
    for number in range(table.card_count + table.blips.count):
        place, blips = _unknown(table, number)
        is_there = board < 0 or board_at(table.chart, place) == board
        if blips and is_there and distance(table, square, place) < least:
            best, least = number, distance(table, square, place)
    if best == NOBODY:
        return 0
    if table.rules.is_open_battle:
        identify_blip(game, table.blips.members[best])
        return 1
    identify_card(game, best)
    return table.cards[best].blips
