"""Solo set-up: what lies in each area and in reserve, by blip cards or by dice."""

from sim.engine.records import copy_into
from sim.engine.rolls import d6
from sim.engine.streams import Stream, below

from ...options.solo import LARGEST_GROUP
from .cards import FINDS
from .chance import is_chosen, shuffled_numbers
from .chart import AREAS_A_BOARD, has
from .rulebook import NOTHING, REROLL, Face, Rules, Solo
from .state import MAX_DEALT, MAX_RESERVE, GameState

FALSE_ALARM = -3
"""In place of a find."""


def deal_ship(game: GameState, marks: int) -> None:
    """The whole ship is dealt at once, which gives the same chances as a deal at each scan."""
    rules, secrets, stream = game.table.rules, game.secrets, game.streams.deal
    places = rules.solo.dungeon_tiles if rules.dungeon else MAX_DEALT
    secrets.reserve_size = secrets.reserve_drawn = 0
    for place in range(MAX_DEALT):
        secrets.dealt[place].count, secrets.finds[place] = 0, NOTHING
    if rules.solo.by_dice:
        _roll_ship(game)
    else:
        _deal_cards(game)
    secrets.extra_place = below(stream, places)
    for board in range(game.table.chart.boards):
        secrets.marked[board] = board * AREAS_A_BOARD + below(stream, AREAS_A_BOARD)
    _mark_blanks(game, places)
    _add_for_marks(game, marks)
    for place in range(places):
        _count(game, secrets.dealt[place])
    _count(game, rules.extra_aliens)


def _count(game: GameState, face: Face) -> None:
    game.result.blips_dealt += face.count
    for place in range(face.count):
        if face.kinds[place] != NOTHING and has(game.table.rules.allowed, face.kinds[place]):
            game.result.points_dealt += game.table.rules.profiles[face.kinds[place]].points


def kinds_on(face: Face) -> int:
    kinds = 0
    for place in range(face.count):
        if face.kinds[place] != NOTHING:
            kinds |= 1 << face.kinds[place]
    return kinds


def _deal_cards(game: GameState) -> None:
    rules, secrets, order = game.table.rules, game.secrets, game.scratch
    shuffled_numbers(game.streams.deal, order, rules.solo.deck_size)
    while rules.solo.redeals and not _holds_target(rules, order):
        if rules.solo.keeps_sizes and _sizes_allow_target(rules, order):
            _reshuffle_by_size(game.streams.deal, rules.solo, order)
        else:
            shuffled_numbers(game.streams.deal, order, rules.solo.deck_size)
    for number in range(rules.solo.deck_size):
        copy_into(secrets.reserve[number], rules.solo.deck[order[number]])
    secrets.reserve_size, secrets.reserve_drawn = rules.solo.deck_size, rules.blip_count
    shuffled_numbers(game.streams.deal, order, MAX_DEALT)
    for number in range(rules.blip_count):
        copy_into(secrets.dealt[order[number]], secrets.reserve[number])


def _holds_target(rules: Rules, order: list[int]) -> bool:
    for number in range(rules.blip_count):
        if has(kinds_on(rules.solo.deck[order[number]]), rules.required):
            return True
    return False


def _sizes_allow_target(rules: Rules, order: list[int]) -> bool:
    sizes = 0
    for number in range(rules.solo.deck_size):
        face = rules.solo.deck[order[number]]
        if number < rules.blip_count:
            sizes |= 1 << face.count
        elif has(sizes, face.count) and has(kinds_on(face), rules.required):
            return True
    return False


def _reshuffle_by_size(stream: Stream, solo: Solo, order: list[int]) -> None:
    """Cards change places only with those of the same back, so the blips dealt stay as many."""
    for last in range(solo.deck_size):
        other, met = last, 0
        for place in range(last + 1):
            if solo.deck[order[place]].count == solo.deck[order[last]].count:
                met += 1
                other = place if is_chosen(stream, met) else other
        order[last], order[other] = order[other], order[last]


def _roll_ship(game: GameState) -> None:
    rules, secrets, stream = game.table.rules, game.secrets, game.streams.deal
    shuffled_numbers(stream, game.scratch, MAX_DEALT)
    for number in range(rules.blip_count):
        face = secrets.dealt[game.scratch[number]]
        roll_face(stream, rules.solo, face, rules.solo.d10[below(stream, 10)])
    secrets.reserve_size = rules.solo.dice_reinforcements
    for number in range(secrets.reserve_size):
        roll_face(stream, rules.solo, secrets.reserve[number], LARGEST_GROUP - below(stream, 3))


def roll_face(stream: Stream, solo: Solo, face: Face, blips: int) -> None:
    face.count = blips
    for place in range(blips):
        face.kinds[place] = REROLL
        while face.kinds[place] == REROLL:
            face.kinds[place] = solo.d100[below(stream, 100)]


def _mark_blanks(game: GameState, places: int) -> None:
    """False alarms, then one of each find, on as many blank cards as there are."""
    solo, secrets, marked = game.table.rules.solo, game.secrets, 0
    shuffled_numbers(game.streams.deal, game.scratch, places)
    for number in range(places):
        place, find = game.scratch[number], marked - solo.false_alarm_cards
        if secrets.dealt[place].count == 0:
            if find < 0:
                secrets.finds[place] = FALSE_ALARM
            elif solo.found_items and find < len(FINDS):
                secrets.finds[place] = FINDS[find]
            marked += 1


def _add_for_marks(game: GameState, marks: int) -> None:
    """A copy of some card of three or four blips, shuffled into the reserve."""
    solo, secrets, stream = game.table.rules.solo, game.secrets, game.streams.deal
    if marks == 0 or (marks <= 2 and d6(stream) > marks + 1):
        return
    blips, added, met = 4 - marks % 2, secrets.reserve[secrets.reserve_size], 0
    if solo.by_dice:
        roll_face(stream, solo, added, blips)
    for number in range(solo.deck_size):
        if solo.deck[number].count == blips:
            met += 1
            if is_chosen(stream, met):
                copy_into(added, solo.deck[number])
    if met or solo.by_dice:
        undrawn = secrets.reserve_size - secrets.reserve_drawn
        other = secrets.reserve_drawn + below(stream, undrawn + 1)
        copy_into(secrets.reserve[MAX_RESERVE - 1], added)
        copy_into(added, secrets.reserve[other])
        copy_into(secrets.reserve[other], secrets.reserve[MAX_RESERVE - 1])
        secrets.reserve_size += 1
