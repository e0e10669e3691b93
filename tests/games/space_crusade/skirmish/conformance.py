"""The skirmish's part of the suite that every game passes."""

import random
from copy import deepcopy
from dataclasses import replace

from sim.engine.records import copy_into
from sim.engine.streams import key_for
from sim.games.space_crusade.skirmish.bots.mind import Mind
from sim.games.space_crusade.skirmish.driver import begin, choose
from sim.games.space_crusade.skirmish.rules.forming import refresh_unit
from sim.games.space_crusade.skirmish.rules.grid import NOWHERE, SIZE, square_at
from sim.games.space_crusade.skirmish.rules.state import Step
from sim.games.space_crusade.skirmish.rules.turn import apply

CONDITIONS = [
    {"mode": "skirmish", "skirmish_rounds": 4},
    {
        "mode": "skirmish",
        "force": "glove commander + 4 orks + 2 scouts + genestealer + plasma gun + dreadnought",
        "handicap": True,
        "terrain": "forest",
        "deployment_depth": 20,
        "skirmish_rounds": 4,
        "shooting_range": 10,
        "order_range": 12,
        "initiative": "second-side",
        "officer_equipment": "melta-bomb",
        "friendly_fire": False,
        "melee_ignores_armour": False,
        "initiative_each_round": False,
        "dug_in_stacks": False,
        "orders_once_each": False,
        "overwatch_after_moving": False,
        "morale_once": False,
        "routers_count": False,
        "vehicles_lose_life": True,
        "melee_harms_vehicles": True,
        "plasma_any_angle": False,
        "upstairs_sees_over_woods": True,
    },
]


def choices_with_secrets_changed(setup, bot, seed):
    """A bot is never handed the dice, so the only secret is where the enemy's hidden units are."""
    match, chance, twin = setup.new_match(), random.Random(seed), Mind()
    for mind in match.minds:
        mind.style = setup.style(setup.bot(bot))
    begin(match, key_for(seed), 0, [side.units for side in setup.sides])
    table = match.game.table
    while table.step != Step.OVER:
        copy_into(twin, match.minds[table.seat])
        game = replace(match.game, table=scrambled(table, chance))
        other = choose(replace(match, game=game, minds=[twin] * 2), table.seat)
        action = choose(match, table.seat)
        yield action, other
        apply(match.game, action)


def scrambled(table, chance):
    hidden = [
        unit
        for unit in table.units[: table.unit_count]
        if unit.hidden and unit.seat != table.seat and unit.square != NOWHERE
    ]
    secret = {id(part) for unit in hidden for part in (unit, *table.figures[unit.first : unit.end])}
    shared = [table.rules, table.ground, *table.units, *table.figures]
    other = deepcopy(table, {id(part): part for part in shared if id(part) not in secret})
    for real, unit in zip(table.units, other.units, strict=True):
        if unit is not real:
            for figure in other.figures[unit.first : unit.end]:
                square = square_at(chance.randint(1, SIZE), chance.randint(1, SIZE))
                figure.square = figure.stand = square
            refresh_unit(other, unit)
    return other
