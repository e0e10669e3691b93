"""The drone stage: orders are written, carried out, and paid for."""

from sim.kit.events import log

from .action import Action, goal_of
from .events import Event
from .harm import gets_to_act, uncloak
from .movement import fly
from .pieces import DRONES, NOBODY, NOWHERE, SCOUT, SHIPS, SUPPORT, SWEEPER, Ability
from .queries import is_active, place_of, pool_of
from .state import REPAIR_COST, GameState
from .track import has, move_cost, safe_spaces, sets_off


def write_orders(game: GameState, seat: int, action: Action) -> None:
    secrets = game.secrets[seat]
    for kind in range(SWEEPER, SHIPS):
        secrets.goals[kind] = goal_of(action, kind)
    secrets.leader, secrets.uses = action.ship, action.uses
    secrets.laying = action.space if action.uses & Ability.LAY != 0 else NOWHERE
    log(game, Event.ORDERS, seat)


def carry_out(game: GameState, seat: int) -> None:
    """An order that has become impossible is dropped, and its points are not spent."""
    rules, team, secrets = game.table.rules, game.table.teams[seat], game.secrets[seat]
    if secrets.leader == NOBODY:
        return
    secrets.saved = team.saved_seen = pool_of(rules, team)
    if secrets.uses & Ability.REPAIR != 0:
        _repair_support(game, seat)
    if secrets.uses & Ability.DISARM != 0:
        _disarm(game, seat)
    sweeper_start = team.ships[SWEEPER].space
    for place in range(DRONES):
        kind = SWEEPER + (secrets.leader - SWEEPER + place) % DRONES
        if is_active(team.ships[kind]):
            _move_drone(game, seat, kind)
    if secrets.laying != NOWHERE:
        _lay(game, seat, sweeper_start)
    if rules.pay_this_round:
        secrets.bank, team.bank_seen = secrets.saved, team.saved_seen
    secrets.leader = NOBODY


def _pay(game: GameState, seat: int, points: int, seen: bool) -> None:
    team, secrets = game.table.teams[seat], game.secrets[seat]
    if game.table.rules.pay_this_round:
        secrets.saved -= points
        team.saved_seen -= points * seen
    else:
        secrets.bank -= points
        team.bank_seen -= points * seen


def _repair_support(game: GameState, seat: int) -> None:
    support = game.table.teams[seat].ships[SUPPORT]
    _pay(game, seat, REPAIR_COST, True)
    if gets_to_act(game, seat, SUPPORT, support.space):
        support.hp, support.hurt_until = 1, 0
        game.result.seats[seat].self_repairs += 1
        log(game, Event.SELF_REPAIR, seat, SUPPORT)


def _disarm(game: GameState, seat: int) -> None:
    space, mine = game.table.teams[seat].ships[SWEEPER].space, game.secrets[1 - seat].mine
    _pay(game, seat, 1, True)
    if gets_to_act(game, seat, SWEEPER, space):
        found = mine != NOWHERE and abs(mine - space) <= 1
        if found:
            game.secrets[1 - seat].mine = game.table.teams[1 - seat].mine = NOWHERE
            game.result.seats[seat].disarms += 1
        log(game, Event.DISARM, seat, SWEEPER, found)


def _move_drone(game: GameState, seat: int, kind: int) -> None:
    team, secrets = game.table.teams[seat], game.secrets[seat]
    start, goal = place_of(team, secrets, kind), secrets.goals[kind]
    if kind == SCOUT:
        # A mine gives the Scout away before it can cloak.
        is_live = not game.table.teams[1 - seat].mine_sprung
        is_mined = is_live and sets_off(game.secrets[1 - seat].mine, kind, start, goal)
        if secrets.uses & Ability.CLOAK != 0 and not is_mined:
            _move_and_cloak(game, seat, start, goal)
            return
        if goal != start:
            uncloak(game, seat)
    if goal != start:
        points = fly(game, seat, kind, goal)
        secrets.saved -= points
        team.saved_seen -= points


def _move_and_cloak(game: GameState, seat: int, start: int, goal: int) -> None:
    secrets = game.secrets[seat]
    game.table.teams[seat].ships[SCOUT].cloaked, secrets.scout = True, goal
    secrets.saved -= move_cost(SCOUT, start, goal)
    _pay(game, seat, 1, False)
    if gets_to_act(game, seat, SCOUT, goal):
        game.result.seats[seat].cloaks += 1
        log(game, Event.CLOAK, seat, SCOUT, goal)


def _lay(game: GameState, seat: int, start: int) -> None:
    """A Minesweeper that was stopped short of the spot lays where it stopped."""
    rules, secrets = game.table.rules, game.secrets[seat]
    sweeper = game.table.teams[seat].ships[SWEEPER]
    space = min(max(secrets.laying, min(start, sweeper.space)), max(start, sweeper.space))
    secrets.laying = NOWHERE
    if sweeper.hp > 0 and not has(safe_spaces(rules), space):
        _pay(game, seat, 1, not rules.hidden_mines)
        if gets_to_act(game, seat, SWEEPER, space):
            secrets.laying = space


def arm_mine(game: GameState, seat: int) -> None:
    """It replaces the team's old one. If that was set off, its throw is still to come."""
    team, secrets = game.table.teams[seat], game.secrets[seat]
    if secrets.laying != NOWHERE:
        secrets.mine, secrets.laying, team.mine_sprung = secrets.laying, NOWHERE, False
        team.mine = NOWHERE if game.table.rules.hidden_mines else secrets.mine
        game.result.seats[seat].mines_laid += 1
        log(game, Event.LAY, seat, SWEEPER, secrets.mine)
