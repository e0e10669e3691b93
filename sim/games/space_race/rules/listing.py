"""The legal actions of the team that is to act. Only interpreted code lists them."""

from collections.abc import Iterator
from itertools import product

from .action import Action, Verb, act, orders
from .legal import can_disarm, can_repair, is_legal, price
from .pieces import MOTHER, NOWHERE, SHIPS, SWEEPER, Ability
from .queries import place_of
from .state import GameState, Secrets, Step, Table
from .track import furthest, hindmost, move_cost


def legal_actions(game: GameState) -> list[Action]:
    table, secrets = game.table, game.secrets[game.table.seat]
    return [each for each in _candidates(table, secrets) if is_legal(table, secrets, each)]


def _candidates(table: Table, secrets: Secrets) -> Iterator[Action]:
    if table.step == Step.DRONES:
        yield from _orders(table, secrets)
    elif table.step == Step.MOTHERS:
        yield from (act(Verb.MOVE_MOTHER, MOTHER, goal) for goal in range(table.rules.colony + 1))
    else:
        for verb, kind in product((Verb.ATTACK, Verb.AID, Verb.TAKE_HIT), range(SHIPS)):
            yield act(verb, kind, NOWHERE)
        yield from (act(verb, MOTHER, NOWHERE) for verb in (Verb.AMBUSH, Verb.DEFEND, Verb.PASS))


def _orders(table: Table, secrets: Secrets) -> Iterator[Action]:
    rules, team, drones = table.rules, table.teams[table.seat], range(SWEEPER, SHIPS)
    starts = [place_of(team, secrets, kind) for kind in drones]
    ranges = [
        range(hindmost(*limits), furthest(*limits) + 1)
        for limits in ((rules, team, kind, starts[kind - SWEEPER], rules.pool) for kind in drones)
    ]
    # Which drone moves first matters only if one may set off a mine.
    may_be_mined = rules.hidden_mines or table.teams[1 - table.seat].mine != NOWHERE
    every_use = _affordable(table, secrets)
    for sweeper, support, scout in product(*ranges):
        costs = list(map(move_cost, drones, starts, (sweeper, support, scout)))
        if sum(costs) > rules.pool:
            continue
        moving = [kind for kind, cost in zip(drones, costs, strict=True) if cost] or [SWEEPER]
        low, high = sorted((sweeper, starts[0] if rules.mines_on_path else sweeper))
        for uses, first in product(every_use, moving if may_be_mined else moving[:1]):
            for mine in range(low, high + 1) if uses & Ability.LAY else [NOWHERE]:
                yield orders(sweeper, support, scout, uses, mine, first)


def _affordable(table: Table, secrets: Secrets) -> list[int]:
    """The sets of abilities that the team can pay for, less most that it cannot use now."""
    funds = table.rules.pool if table.rules.pay_this_round else secrets.bank
    disarm = Ability.DISARM if can_disarm(table) else 0
    repair = Ability.REPAIR if can_repair(table) else 0
    able = Ability.LAY | Ability.CLOAK | disarm | repair
    return [uses for uses in range(able + 1) if uses & able == uses and price(uses) <= funds]
