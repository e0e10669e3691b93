"""The tactician's orders: each drone's best move at each price, then the best split of the pool."""

from typing import NamedTuple

from sim.engine.kernels import inlined_kernel

from ..rules.action import Action, goal_of, orders
from ..rules.legal import can_cloak, can_disarm, can_repair, price
from ..rules.pieces import MOST_HP, MOTHER, NOWHERE, SCOUT, SHIPS, SUPPORT, SWEEPER, Ability
from ..rules.queries import barred, is_active, may, place_of, pool_of, sitting_targets
from ..rules.state import REPAIR_COST, Rules, Secrets, Table
from ..rules.track import furthest, halt, has, hindmost, move_cost, safe_spaces, sets_off
from .landing import drones_to_land
from .mind import ROW, Mind, jitter
from .worth import WORST, enemy_drones, heading, is_fit, progress, setback


class Survey(NamedTuple):
    """What is expected of this round."""

    own_goal: int
    """Of the team's mother ship."""
    rival: int
    """Where the other mother ship is, or the Colony."""
    rival_goal: int
    mine: int
    """The enemy's, unless it is to be disarmed."""
    targets: int
    crowded: int
    """The spaces to which enemy drones would come if they kept pace."""
    off_limits: int


def write_orders(table: Table, secrets: Secrets, mind: Mind) -> Action:
    rules, team = table.rules, table.teams[table.seat]
    points = pool_of(rules, team)
    funds = points if rules.pay_this_round else secrets.bank
    uses = _first_abilities(table, mind, funds)
    funds -= price(uses)
    points -= price(uses) * rules.pay_this_round
    survey = _survey(table, uses)
    landing = _land(table, secrets, mind, points, survey.mine)
    for kind in range(SWEEPER, SHIPS):
        if has(landing, kind):
            points -= move_cost(kind, place_of(team, secrets, kind), rules.colony)
    for kind in range(SWEEPER, SHIPS):
        start = rules.colony if has(landing, kind) else place_of(team, secrets, kind)
        mind.worths[kind * ROW], mind.choices[kind * ROW], mind.top_price[kind] = 0.0, start, 0
        if kind == SWEEPER:
            mind.mines[0] = NOWHERE
        able = is_active(team.ships[kind]) or (kind == SUPPORT and uses & Ability.REPAIR != 0)
        if able and not has(landing, kind):
            lays = kind == SWEEPER and funds > 0 and may(team, Ability.LAY)
            _price_moves(table, secrets, mind, survey, kind, points, lays)
    sweeper, support, scout = _split(mind, points)
    mine, scout_goal = mind.mines[sweeper], mind.choices[SCOUT * ROW + scout]
    if mine != NOWHERE:
        uses, funds = uses | Ability.LAY, funds - 1
    funds = points - sweeper - support - scout if rules.pay_this_round else funds
    goals = mind.choices[SWEEPER * ROW + sweeper], mind.choices[SUPPORT * ROW + support]
    # The Support goes first, to meet any mine: it can mend itself.
    plan = orders(goals[0], goals[1], scout_goal, uses, mine, SUPPORT)
    if funds > 0 and _wants_cloak(table, secrets, mind, survey, plan):
        return orders(goals[0], goals[1], scout_goal, uses | Ability.CLOAK, mine, SUPPORT)
    return plan


def _first_abilities(table: Table, mind: Mind, funds: int) -> int:
    """Those that come before moving."""
    weights, ships = mind.style.weights, table.teams[table.seat].ships
    uses, mine = 0, table.teams[1 - table.seat].mine
    if funds > 0 and mine != NOWHERE and can_disarm(table):
        worth = 0.0
        for kind in range(SCOUT):
            if ships[kind].flying and ships[kind].space < mine:
                worth += weights.disarm * (2.0 if kind == MOTHER else 1.0)
        if worth > 1 + has(table.rules.asteroids, ships[SWEEPER].space) * weights.drone_loss:
            uses |= Ability.DISARM
    if funds - price(uses) >= REPAIR_COST and can_repair(table):
        risky = has(table.rules.asteroids, ships[SUPPORT].space)
        if weights.self_repair > risky * weights.drone_loss:
            uses |= Ability.REPAIR
    return uses


def _survey(table: Table, uses: int) -> Survey:
    rules, seat, enemy = table.rules, table.seat, table.teams[1 - table.seat]
    crowded = 0
    if not rules.open_orders or seat == table.first:
        for kind in range(SWEEPER, SHIPS):
            ship = enemy.ships[kind]
            if is_active(ship) and not ship.cloaked:
                crowded |= 1 << furthest(rules, enemy, kind, ship.space, 2 if kind == SCOUT else 3)
    return Survey(
        heading(table, seat),
        enemy.ships[MOTHER].space,
        heading(table, 1 - seat),
        NOWHERE if uses & Ability.DISARM != 0 else enemy.mine,
        sitting_targets(table, seat),
        crowded,
        barred(table, seat),
    )


def _land(table: Table, secrets: Secrets, mind: Mind, points: int, mine: int) -> int:
    """The drones that are to land, as bits."""
    rules, landing = table.rules, 0
    anchor = table.teams[table.seat].ships[MOTHER].space
    if rules.leash_per_move or anchor + rules.leash >= rules.colony:
        for place in range(drones_to_land(table, secrets, mind, points, mine)):
            landing |= 1 << mind.queue[table.seat * SHIPS + 1 + place]
    return landing


def _price_moves(
    table: Table, secrets: Secrets, mind: Mind, survey: Survey, kind: int, points: int, lays: bool
) -> None:
    """Only a Minesweeper with a mine to lay thinks of going back."""
    rules, team, row = table.rules, table.teams[table.seat], kind * ROW
    start = least = place_of(team, secrets, kind)
    most = halt(rules, survey.mine, kind, start, furthest(rules, team, kind, start, points))
    most, toll, old_mine = min(most, rules.colony - 1), int(rules.pay_this_round), 0.0
    if lays:
        least = max(hindmost(rules, team, kind, start, points), min(start, survey.rival + 1))
        least = halt(rules, survey.mine, kind, start, least)
        if secrets.mine != NOWHERE:
            old_mine = max(0.0, _mine_worth(table, mind, survey, secrets.mine))
    mind.top_price[kind] = max(move_cost(kind, start, most), start - least) + (toll if lays else 0)
    for cost in range(mind.top_price[kind] + 1):
        mind.worths[row + cost] = WORST
    for goal in range(least, most + 1):
        if goal != start and has(survey.off_limits, goal):
            continue
        worth = _place_worth(table, mind, survey, kind, start, goal) + jitter(mind)
        _offer(mind, kind, move_cost(kind, start, goal), worth, goal, NOWHERE)
        if lays:
            spot = goal
            if rules.mines_on_path and min(start, goal) <= survey.rival + 1 <= max(start, goal):
                spot = survey.rival + 1
            if not has(safe_spaces(rules), spot):
                gain = _mine_worth(table, mind, survey, spot) - old_mine
                if has(rules.asteroids, spot):
                    gain = (gain - mind.style.weights.drone_loss) / 2
                _offer(mind, kind, abs(goal - start) + toll, worth + gain, goal, spot)


@inlined_kernel
def _offer(mind: Mind, kind: int, cost: int, worth: float, goal: int, mine: int) -> None:
    if worth > mind.worths[kind * ROW + cost]:
        mind.worths[kind * ROW + cost], mind.choices[kind * ROW + cost] = worth, goal
        if kind == SWEEPER:
            mind.mines[cost] = mine


@inlined_kernel
def _is_home_stretch(rules: Rules, survey: Survey) -> bool:
    return survey.own_goal + rules.leash + rules.mother_speed >= rules.colony


@inlined_kernel
def _place_worth(
    table: Table, mind: Mind, survey: Survey, kind: int, start: int, goal: int
) -> float:
    rules, weights = table.rules, mind.style.weights
    pace = weights.support_space if kind == SUPPORT else weights.scout_space
    pace = weights.sweeper_space if kind == SWEEPER else pace
    if _is_home_stretch(rules, survey):
        pace += weights.home_stretch
    worth = pace * (goal - start) - weights.lag * max(0, survey.own_goal - goal)
    if sets_off(survey.mine, kind, start, goal):
        worth -= weights.mine_fear * weights.drone_loss / 2
    if has(rules.asteroids, goal):
        return worth + (weights.asteroid if goal > start and goal == rules.stop_ahead[start] else 0)
    if has(safe_spaces(rules), goal):
        return worth + (weights.port if goal > start else 0.0)
    if not table.teams[table.seat].ships[MOTHER].flying and survey.rival == rules.colony:
        return worth
    contact = weights.pounce * has(survey.targets, goal) + weights.crowd * has(survey.crowded, goal)
    if goal == survey.rival_goal:
        contact += weights.block * setback(rules, weights, goal, 1)
    elif survey.rival < goal < survey.rival_goal:
        contact += weights.exposure
    if not may(table.teams[table.seat], Ability.PICK_FIGHTS):
        contact = min(contact, 0.0)
    return worth + contact + (weights.escort if goal == survey.own_goal else 0.0)


@inlined_kernel
def _mine_worth(table: Table, mind: Mind, survey: Survey, space: int) -> float:
    rules, weights, enemy = table.rules, mind.style.weights, table.teams[1 - table.seat]
    worth, ships = weights.mine_bias, enemy.ships
    if space > survey.rival:
        goal = furthest(rules, enemy, MOTHER, survey.rival, rules.mother_speed)
        worth += weights.mine_ahead
        if space <= goal:
            delay = progress(rules, weights, goal) - progress(rules, weights, space)
            wounded = setback(rules, weights, space, rules.retreat) / 2 * (ships[MOTHER].hp == 1)
            worth += weights.mine_now * (delay * rules.mines_stop + wounded)
    for kind in range(SWEEPER, SCOUT):
        # A drone that can move passes before the mine is armed.
        ahead = ships[kind].space + (rules.mother_speed if ships[kind].hp > 0 else 0)
        worth += weights.mine_drones * (ships[kind].flying and ahead < space)
    return worth


def _split(mind: Mind, points: int) -> tuple[int, int, int]:
    """The points for each drone. What is left over pays for abilities."""
    weights, best, split = mind.style.weights, WORST, (0, 0, 0)
    for sweeper in range(min(points, mind.top_price[SWEEPER]) + 1):
        for support in range(min(points - sweeper, mind.top_price[SUPPORT]) + 1):
            both = mind.worths[SWEEPER * ROW + sweeper] + mind.worths[SUPPORT * ROW + support]
            left = points - sweeper - support
            for scout in range(min(left, mind.top_price[SCOUT]) + 1):
                worth = both + mind.worths[SCOUT * ROW + scout]
                worth += weights.first_saved if left - scout >= 1 else 0.0
                worth += weights.second_saved if left - scout >= 2 else 0.0
                if worth > best:
                    best, split = worth, (sweeper, support, scout)
    return split


def _wants_cloak(table: Table, secrets: Secrets, mind: Mind, survey: Survey, plan: Action) -> bool:
    rules, weights, goal = table.rules, mind.style.weights, plan.scout
    if has(safe_spaces(rules) | rules.asteroids, goal) or not can_cloak(table, secrets, goal):
        return False
    exposed = survey.rival < goal <= survey.rival_goal or has(survey.targets | survey.crowded, goal)
    worth = weights.cloak + weights.cloak_exposed * exposed
    # A Scout that is disabled earlier has time to catch up, so it may as well fight.
    if _is_home_stretch(rules, survey):
        worth += weights.cloak_risk * _scouts_risk(table, secrets, survey, plan)
    return worth > 0


def _scouts_risk(table: Table, secrets: Secrets, survey: Survey, plan: Action) -> float:
    """The chance that the Scout, if it stays in sight, loses a fight where it is going."""
    rules, goal = table.rules, plan.scout
    ships, rival = table.teams[table.seat].ships, table.teams[1 - table.seat].ships[MOTHER]
    mine = secrets.mine if plan.space == NOWHERE else plan.space
    # She seldom gives up spaces for a fight, but the team's own mine may stop her short.
    nearest = halt(rules, mine, MOTHER, survey.rival, survey.rival_goal)
    meets_her = nearest <= goal <= survey.rival_goal
    if not (meets_her or has(survey.targets | survey.crowded, goal)):
        return 0.0
    theirs = max(1, rival.hp * meets_her + enemy_drones(table, goal, meets_her))
    ours = ships[MOTHER].hp if goal == survey.own_goal else 0
    for kind in range(SWEEPER, SHIPS):
        ours += goal_of(plan, kind) == goal and is_fit(table, ships[kind])
    return 1 - rules.odds[ours * (MOST_HP + 1) + theirs]
