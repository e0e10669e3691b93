"""Cues: what a network is told of a decision. They are read from the cells, by a table of facts.

A *fact* is one number about the state, such as a rival's score. A situation's cues are the facts.
An option's are those of the move itself, and how the facts change when it is tried once.
"""

from typing import Any

from sim.kit.bots.network import MOST_NOTED, Cues, note
from sim.own_games import referee
from sim.own_games.bots.mind import Notes
from sim.own_games.translator.runtime import fraction_of
from sim.own_games.worlds import GUESSED, TRIED, cells_of, copy_world

NUMBER, FRACTION, LARGE, EQUALS, COUNT = range(5)
"""The sorts of fact. A number is told twice: once finely near 0, and once for when it is large."""
SORT, PLACE, VALUE, GUARD, LEAST, MOST, ENTRY = range(7)
"""The cells of a fact's entry. It is 0 unless the cell at its guard is from least to most."""
SMALL, LARGE_UNIT = 3.0, 40.0


def note_situation(game: Any, notes: Notes) -> None:
    rules, world = game.table.rules, cells_of(game, GUESSED)
    first = rules.facts + referee.seat_to_move(game, GUESSED) * rules.fact_count * ENTRY
    notes.cues.count = 0
    for fact in range(rules.fact_count):
        notes.facts[fact] = _read(rules, first + fact * ENTRY, world)
        _note(notes.cues, 2 * fact, _scaled(rules.cells[first + fact * ENTRY], notes.facts[fact]))


def note_option(game: Any, place: int, notes: Notes) -> None:
    """After `note_situation`."""
    rules, seat = game.table.rules, referee.seat_to_move(game, GUESSED)
    move = cells_of(game, GUESSED) + rules.first_move + place * rules.move_size
    notes.cues.count = 0
    for fact in range(rules.move_fact_count):
        entry = rules.move_facts + fact * ENTRY
        told = _scaled(rules.cells[entry], _read(rules, entry, move))
        _note(notes.cues, 2 * rules.fact_count + fact, told)
    copy_world(game, TRIED, GUESSED)
    referee.try_out(game, TRIED, place)
    first, world = rules.facts + seat * rules.fact_count * ENTRY, cells_of(game, TRIED)
    for fact in range(rules.fact_count):
        change = _read(rules, first + fact * ENTRY, world) - notes.facts[fact]
        if change != 0.0:
            _note(notes.cues, 2 * fact + 1, _scaled(rules.cells[first + fact * ENTRY], change))


def _note(cues: Cues, cue: int, value: float) -> None:
    if cues.count < MOST_NOTED:
        note(cues, cue, value)


def _read(rules: Any, entry: int, base: int) -> float:
    guard = rules.cells[base + rules.cells[entry + GUARD]]
    if guard < rules.cells[entry + LEAST] or guard > rules.cells[entry + MOST]:
        return 0.0
    sort, place = rules.cells[entry + SORT], base + rules.cells[entry + PLACE]
    if sort == EQUALS:
        return 1.0 if rules.cells[place] == rules.cells[entry + VALUE] else 0.0
    if sort == COUNT:
        count = 0.0
        for item in range(rules.cells[place]):
            count += rules.cells[place + 2 + item] == rules.cells[entry + VALUE]
        return count
    return fraction_of(rules.cells[place]) if sort == FRACTION else float(rules.cells[place])


def _scaled(sort: int, number: float) -> float:
    if sort == EQUALS:
        return number
    if sort == LARGE:
        return (number - max(-SMALL, min(SMALL, number))) / LARGE_UNIT
    return 2 * number / (abs(number) + SMALL)
