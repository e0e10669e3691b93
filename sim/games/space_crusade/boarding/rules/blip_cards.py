"""Solo play: laying blip cards, turning them over, waking them and bringing more."""

from sim.engine.kernels import checked_kernel
from sim.engine.records import copy_into
from sim.engine.rolls import d6
from sim.engine.streams import below
from sim.kit.events import log

from .chance import is_chosen
from .chart import FAR, NOWHERE, ROW, corner, has, highest, member_if
from .dealing import FALSE_ALARM, kinds_on
from .events import Event
from .figures import distance, fits, new_alien, room_near
from .priority import TOO_FAR, steps_to_marines
from .rulebook import NOTHING, Face
from .sight import sees_any
from .state import MAX_RESERVE, NOBODY, GameState, Table

FALSE_ALARM_BLIPS = 3


@checked_kernel
def lay_card(game: GameState, face: Face, area: int, is_reinforcement: bool) -> None:
    """A face with no aliens is a false alarm."""
    table = game.table
    card = table.cards[table.card_count]
    copy_into(game.secrets.faces[table.card_count], face)
    card.area, card.blips = area, face.count if face.count else FALSE_ALARM_BLIPS
    card.face_down, card.is_reinforcement = True, is_reinforcement
    card.allowed = table.rules.reinforcing if is_reinforcement else table.rules.allowed
    card.is_known, card.kinds, card.alive = False, 0, 0
    table.card_count += 1
    table.card_areas |= 1 << area


def lay_dealt(game: GameState, place: int, area: int) -> None:
    secrets, extra = game.secrets, game.table.rules.extra_aliens
    secrets.find_in[area] = secrets.finds[place]
    if secrets.dealt[place].count or secrets.finds[place] == FALSE_ALARM:
        lay_card(game, secrets.dealt[place], area, False)
    else:
        game.table.blank_areas |= 1 << area
    if extra.count and place == secrets.extra_place:
        lay_card(game, extra, area, False)


def note_card_areas(table: Table) -> None:
    table.card_areas = 0
    for number in range(table.card_count):
        table.card_areas |= member_if(table.cards[number].face_down, table.cards[number].area)


def turn_over(game: GameState, number: int, seer: int) -> None:
    """`seer` is the marine who saw its area, or `NOBODY` if it woke."""
    table, face = game.table, game.secrets.faces[number]
    card, rules = table.cards[number], table.rules
    hidden = _hidden_blips(game)
    card.face_down = False
    note_card_areas(table)
    game.aliens.blip_revealed = True
    for place in range(face.count):
        if _target_is_due(game, hidden - place) and has(card.allowed, rules.required):
            face.kinds[place] = rules.required
        kind = face.kinds[place]
        if kind != NOTHING and has(card.allowed, kind):
            square = _place_for(game, card.area, rules.profiles[kind].width, seer)
            if square != NOWHERE:
                table.figures[new_alien(game, kind, square)].card = number
                card.alive += 1
                game.aliens.target_met |= kind == rules.primary
                game.result.reinforcements += card.is_reinforcement
    log(game, Event.REVEAL, seer, number, NOBODY, NOTHING)


def _hidden_blips(game: GameState) -> int:
    blips = 0
    for number in range(game.table.card_count):
        blips += game.secrets.faces[number].count * game.table.cards[number].face_down
    return blips


def _target_is_due(game: GameState, blips_left: int) -> bool:
    table, rules = game.table, game.table.rules
    if not rules.solo.by_dice or rules.required == NOTHING or game.aliens.target_met:
        return False
    return table.scanned == (1 << table.chart.boards) - 1 and blips_left <= rules.solo.last_blips


def _place_for(game: GameState, area: int, width: int, seer: int) -> int:
    """A room fills its corners and centre. A corridor fills as near as it can while out of sight.

    With nowhere out of sight, they stand as far off as they can. Those that woke stand anywhere.
    """
    table, chart = game.table, game.table.chart
    best, least = NOWHERE, 2 * FAR * ROW
    for place in range(chart.first_square[area], chart.first_square[area + 1]):
        for part in range(width * width):
            square = chart.squares[place] - corner(0, part)
            is_inside = square >= 0 and chart.area_of[square] == area
            if not is_inside or not fits(table, square, width, NOBODY):
                continue
            if not chart.is_corridor[area]:
                return square
            cost = below(game.streams.placing, ROW)
            if seer != NOBODY:
                marine = table.figures[seer]
                steps = distance(table, marine.square, square)
                cost += ROW * (FAR - steps if sees_any(table, marine, square, width) else steps)
            if cost < least:
                best, least = square, cost
    return room_near(table, chart.centre[area], width) if best == NOWHERE else best


def wake(game: GameState, number: int) -> None:
    """A room's group opens the door that is nearest to the marines."""
    table, area = game.table, game.table.cards[number].area
    game.result.wakings += 1
    log(game, Event.WAKE, number)
    turn_over(game, number, NOBODY)
    if table.chart.is_corridor[area] or table.cards[number].alive == 0:
        return
    doors, best, least = table.chart.doors_of[area] & ~table.sealed, NOTHING, TOO_FAR + 1
    while doors:
        door = highest(doors)
        steps = steps_to_marines(table, table.chart.door_square[door])
        doors ^= 1 << door
        if steps < least:
            best, least = door, steps
    if best != NOTHING and has(table.shut, best):
        table.shut ^= 1 << best
        log(game, Event.DOOR, NOBODY, best, True)


def roll_for_waking(game: GameState) -> None:
    for number in range(game.table.card_count):
        is_asleep = game.table.cards[number].face_down
        if is_asleep and d6(game.streams.waking) >= game.table.rules.solo.wake_roll:
            wake(game, number)


def sound_alarm(game: GameState, board: int) -> None:
    for number in range(game.table.card_count):
        card = game.table.cards[number]
        if card.face_down and game.table.chart.board_of[card.area] == board:
            wake(game, number)


def identify_card(game: GameState, number: int) -> None:
    card = game.table.cards[number]
    card.is_known, card.kinds = True, kinds_on(game.secrets.faces[number]) & card.allowed
    log(game, Event.IDENTIFY, number, NOBODY)


def random_card(game: GameState, face_down: bool, but: int) -> int:
    """One that lies that way up, if any does. A false alarm that is found out is gone."""
    chosen, met = NOTHING, 0
    for number in range(game.table.card_count):
        is_there = face_down or game.secrets.faces[number].count > 0
        if game.table.cards[number].face_down == face_down and is_there and number != but:
            met += 1
            chosen = number if is_chosen(game.streams.events, met) else chosen
    return chosen


def bring_cards(game: GameState) -> None:
    """One from the reserve for each group destroyed, and in a dungeon perhaps one for time."""
    table, secrets, stream = game.table, game.secrets, game.streams.placing
    rules, due = table.rules, game.aliens.groups_destroyed * (table.rules.reinforcing != 0)
    game.aliens.groups_destroyed = 0
    _add_task_forces(game)
    if rules.dungeon and rules.solo.time_pressure and d6(game.streams.waking) == 6:
        due += rules.reinforcing != 0
    for _ in range(min(due, secrets.reserve_size - secrets.reserve_drawn)):
        if rules.dungeon:
            area = table.maze.tiles[below(stream, table.maze.laid)]
        else:
            area = secrets.marked[below(stream, table.chart.boards)]
        lay_card(game, secrets.reserve[secrets.reserve_drawn], area, True)
        secrets.reserve_drawn += 1
        log(game, Event.REINFORCE, table.card_count - 1, NOBODY)


def _add_task_forces(game: GameState) -> None:
    """Each puts a revealed card on top of the reserve, as soon as there is one."""
    secrets = game.secrets
    while game.aliens.task_forces and secrets.reserve_size < MAX_RESERVE:
        number = random_card(game, False, NOTHING)
        if number == NOTHING:
            return
        for place in range(secrets.reserve_size, secrets.reserve_drawn, -1):
            copy_into(secrets.reserve[place], secrets.reserve[place - 1])
        copy_into(secrets.reserve[secrets.reserve_drawn], secrets.faces[number])
        secrets.reserve_size += 1
        game.aliens.task_forces -= 1
