"""The tactician's go with one figure: attack and then move, or move and then attack, or watch."""

from ..rules.action import Action, Verb, act
from ..rules.chart import FAR, HEADINGS, NOWHERE, STILL, WALL, has, least_steps, member_if, step_of
from ..rules.figures import distance, is_commander, is_dock, leader, members_of, move_of
from ..rules.legal import is_home, may_attack, may_watch, next_gun
from ..rules.rulebook import NOTHING
from ..rules.sight import is_among, open_views, sees
from ..rules.state import Figure, Table
from .appraisal import list_near_aliens
from .attacking import UNBOUNDED, best_attack, bound_shots
from .goals import exits_beside, home_square, open_exit
from .mind import Mind

STEP_COST = 0.001
"""The cost of a step, so that a figure with nothing to gain stays put."""
BLIP_STEPS = 8


def manoeuvre(table: Table, mind: Mind) -> Action:
    who = table.now.figure
    figure = table.figures[who]
    own_place = who - table.squads[table.seat].commander
    is_homeward = has(mind.homeward, own_place)
    if is_homeward and is_home(table, figure, figure.square):
        # It waits in dock, in case the squad loses its lead and must fight on.
        leaves = has(mind.recalled, own_place) or _is_squad_home(table)
        return act(Verb.LEAVE if leaves else Verb.DONE)
    list_near_aliens(table, mind, who, next_gun(table))
    if exits_beside(table, figure) and distance(table, mind.goal, figure.square) <= 1:
        return open_exit(table, figure)
    bound_shots(table, mind)
    here = _score_squares(table, mind, figure, is_homeward)
    safest = here
    for place in range(table.reach.count):
        safest = place if mind.scores[place] > mind.scores[safest] else safest
    action = act(Verb.DONE) if safest == here else act(Verb.MOVE, place=table.reach.squares[safest])
    best = mind.scores[safest]
    if mind.near_count and may_attack(table):
        action, best = _or_attack(table, mind, here, action, best)
    if may_watch(table) and not is_homeward:
        return _or_watch(table, mind, figure, action, best - mind.scores[here])
    return action


def _is_squad_home(table: Table) -> bool:
    for who in members_of(table.squads[table.seat]):
        figure = table.figures[who]
        if figure.square != NOWHERE and not is_home(table, figure, figure.square):
            return False
    return True


def _or_attack(
    table: Table, mind: Mind, here: int, action: Action, best: float
) -> tuple[Action, float]:
    """An attack from where it stands leaves it free to move, unless it has begun to."""
    reach, now, figure = table.reach, table.now, table.figures[table.now.figure]
    keeps_move = now.moves > 0 and now.actions > 1
    after = best if keeps_move else mind.scores[here]
    if figure.aboard and mind.in_sight[here]:
        attack = best_attack(table, mind, reach.squares[here], mind.in_sight[here], best - after)
        if attack.action.verb != Verb.DONE:
            action, best = attack.action, after + attack.gain
    # Under By Sections, a second move would take the place of the attack.
    steps = min(reach.steps, now.steps + (now.actions - 1) * move_of(table, figure))
    for place in range(reach.count if now.gun == 0 else 0):
        square, score = reach.squares[place], mind.scores[place]
        if score + mind.bounds[place] <= best or place == here or is_dock(table, square):
            continue
        if least_steps(table.chart, reach.squares[here], square) <= steps:
            attack = best_attack(table, mind, square, mind.in_sight[place], best - score)
            if attack.action.verb != Verb.DONE:
                action, best = act(Verb.MOVE, place=square), score + attack.gain
    return action, best


def _score_squares(table: Table, mind: Mind, figure: Figure, is_homeward: bool) -> int:
    """Fills the mind's lists of squares, and returns the place of the figure's own square."""
    reach, weights, here = table.reach, mind.style.weights, 0
    pull = weights.pull_commander if is_commander(table, figure) else weights.pull
    pull = abs(pull) * (weights.pull_fighting if mind.near_count else 1.0) + 2 * STEP_COST
    goal, head = mind.goal, table.figures[leader(table, table.seat)]
    start, slack = figure.square, int(weights.slack)
    keep_close = weights.keep_close * (head.square != start and mind.near_count > 0)
    if is_homeward:
        goal, pull, keep_close = home_square(table), abs(weights.hurry) + 2 * STEP_COST, 0.0
    for place in range(reach.count):
        square = reach.squares[place]
        here = place if square == start else here
        score = -pull * distance(table, goal, square)
        score -= keep_close * max(0, least_steps(table.chart, head.square, square) - slack)
        mind.scores[place] = score - STEP_COST * least_steps(table.chart, start, square)
        mind.in_sight[place], mind.bounds[place] = 0, 0.0
    has_shelter = is_commander(table, head) and head.square != start
    for number in range(mind.near_count):
        _fear_alien(table, mind, number, head.square if has_shelter else NOWHERE)
    if table.now.has_attacked or not is_commander(table, figure):
        _fear_blips(table, mind, figure)
    return here


def _fear_alien(table: Table, mind: Mind, number: int, head: int) -> None:
    """`head` is the square of a commander to shelter behind, if there is one."""
    near, weights, reach = mind.near[number], mind.style.weights, table.reach
    alien, exposed = table.figures[near.who], 1.0 - table.squads[table.seat].blinding
    start, views, move = alien.square, open_views(table, alien.square), move_of(table, alien)
    seen, unseen = near.shoots * weights.fear_shots, near.shoots * weights.fear_unseen
    charged, peek = near.charges * weights.fear_charges, move + int(weights.peek)
    screen = FAR if head == NOWHERE else least_steps(table.chart, start, head)
    sheltered, width, most = exposed * weights.shelter, alien.width, near.most
    for place in range(reach.count):
        square = reach.squares[place]
        steps = least_steps(table.chart, start, square)
        is_seen = is_among(table, views, start, square)
        if width > 1 and not is_seen:
            is_seen = sees(table, alien, square)
        danger = max(seen if is_seen else unseen * (steps <= peek), charged * (steps <= move + 1))
        mind.scores[place] -= danger * (sheltered if steps > screen else exposed)
        mind.in_sight[place] |= member_if(is_seen, number)
        bound = is_seen * (UNBOUNDED if steps <= width else most)
        mind.bounds[place] = max(mind.bounds[place], bound)


def _fear_blips(table: Table, mind: Mind, figure: Figure) -> None:
    """A figure that cannot take a blow or answer one should not be the first through a door."""
    chart, fear = table.chart, mind.style.weights.fear_blips
    for number in range(table.card_count if table.card_areas else 0):
        card = table.cards[number]
        steps = least_steps(chart, figure.square, chart.centre[card.area])
        if card.face_down and steps <= 2 * BLIP_STEPS:
            _fear_area(table, mind, card.area, fear * card.blips)
    for number in range(table.blips.count):
        blip = table.figures[table.blips.members[number]].square
        if least_steps(chart, figure.square, blip) <= BLIP_STEPS:
            _fear_area(table, mind, chart.area_of[blip], fear)


def _fear_area(table: Table, mind: Mind, area: int, fear: float) -> None:
    for place in range(table.reach.count):
        mind.scores[place] -= fear * (table.chart.area_of[table.reach.squares[place]] == area)


def _or_watch(table: Table, mind: Mind, figure: Figure, action: Action, to_beat: float) -> Action:
    """It faces the way that the likeliest victim would come."""
    best, most = NOTHING, 0.0
    for number in range(mind.near_count):
        if mind.near[number].shot > most:
            best, most = number, mind.near[number].shot
    if best == NOTHING or mind.style.weights.overwatch * most <= to_beat:
        return action
    square, facing, least = table.figures[mind.near[best].who].square, 0, FAR * FAR
    for heading in range(HEADINGS):
        if heading != STILL and not table.chart.crossing[figure.square * HEADINGS + heading] & WALL:
            # Of two ways that are as short, the straight one.
            cost = 2 * least_steps(table.chart, square, figure.square + step_of(heading))
            if cost - heading % 2 < least:
                facing, least = heading, cost - heading % 2
    return act(Verb.OVERWATCH, place=facing)
