"""Whose turn it is, and when the game ends."""

from collections import Counter, deque
from itertools import count

from .actions import follow_action
from .books import settle
from .counts import forgo
from .derelicts import owe_for_keeping
from .effect_targets import end_boosts, renew_standing
from .effects import mark_time
from .enemies import enemy_turn
from .log import Rule
from .repairs import mend_each, starbase_serves
from .transport import can_deploy
from .traps import lose


def follow_game(table):
    log, ending = table.log, _follow_rounds(table)
    for seat in table.seats:
        mark_time(table, "game-end", seat)
    event = log.take("end", Rule.ENDING, "the game is over", ending=ending)
    owe_for_keeping(table)
    settle(table, final=True)
    log.require(event["scores"] == table.credits, Rule.CREDITS, f"the scores are {table.credits}")
    log.require(event["ties"] == _ties(table), Rule.ENDING, f"ties go by {_ties(table)}")
    log.require(log.last == len(log.events) - 1, Rule.ENDING, "nothing follows the end")


def _ties(table):
    by_rule = {
        "later-seat": table.seats,
        "fewest-hits": [-table.hits_taken[seat] for seat in table.seats],
        "most-flips": [table.flips[seat] for seat in table.seats],
    }
    return [*by_rule.get(table.options["tie_break"], [0] * len(table.seats))]


def _order(table, number):
    seats, order = deque(table.seats), table.options["turn_order"]
    if order == "rotating":
        seats.rotate(1 - number)
    elif order == "trailer-first" and number > 1:
        seats.rotate(-table.credits.index(min(table.credits)))
    elif order == "snake" and number % 2 == 0:
        seats.reverse()
    return seats


def _open_turn(table, seat):
    table.in_turn |= {seat}
    end_boosts(table, seat)
    renew_standing(table)
    for ship in table.fleet(seat):
        ship.later_actions -= table.log.round == 1 and seat < table.options["short_first_turns"]
        ship.start_turn()


def _follow_rounds(table):
    """Returns how the game ends."""
    table.log.round = 1
    for seat in table.seats:
        mark_time(table, "game-start", seat)
    for number in count(1):
        table.log.round = number
        waiting = _order(table, number)
        while waiting:
            seat = waiting.popleft()
            if _follow_play(table, seat):
                _close_turn(table, seat)
            else:
                waiting.append(seat)
            if ending := _ending(table):
                return ending
            _refuse_end(table)
        enemy_turn(table)
        last = {table.options["round_cap"]: "capped", table.options["rounds_to_play"]: "last-round"}
        last[table.last_round] = "last-round"
        if ending := _ending(table) or last.get(number):
            return ending
        _refuse_end(table)
    return None


def _follow_play(table, seat):
    """Follow a seat until play passes on. Returns whether its turn is over for the round."""
    log, opens = table.log, seat not in table.in_turn
    table.acting, table.whose_turn = None, seat
    if opens:
        _open_turn(table, seat)
    log.take("turn", Rule.TURNS, "this seat is next", seat=seat)
    if opens:
        mark_time(table, "turn-start", seat)
    while log.next_is("action"):
        action = log.take("action", Rule.TURNS, "it is this seat's turn", seat=seat)
        if action["verb"] == "end-turn":
            return True
        follow_action(table, seat, action)
        settle(table)
        ship_is_done = action["verb"] != "deploy" and not table.acting
        if ship_is_done and table.options["turn_order"] == "alternate-ships":
            return not _has_choices(table, seat)
    if _has_choices(table, seat):
        log.refuse_next(Rule.ACTIONS, f"nothing calls for this, and seat {seat} can still act")
    return True


def _has_choices(table, seat):
    return any(not ship.done or can_deploy(ship) for ship in table.fleet(seat))


def _close_turn(table, seat):
    table.log.take("turn-over", Rule.TURNS, "it has nothing more to do", seat=seat)
    table.in_turn -= {seat}
    for ship in table.fleet(seat):
        forgo(table, ship)
    mark_time(table, "turn-end", seat)
    end_boosts(table, "turn")
    fleet = table.fleet(seat)
    for ship in fleet:
        ship.deployed = False
    docked = [ship for ship in fleet if not ship.carrier and starbase_serves(table, ship, "free")]
    mend_each(table, docked, 1)
    if table.scenario == "nebula" and not table.face_down():
        for ship in fleet:
            if ship.crippled:
                lose(table, ship, Rule.DAMAGE, "in the last phase a cripple is lost")


def _ending(table):
    if not table.playing("fleet"):
        return "no-ships"
    totals = Counter()
    for seat in table.seats:
        totals[table.teams[seat]] += table.credits[seat]
    if 0 < table.options["credits_to_win"] <= max(totals.values()):
        return "enough-credits"
    if table.scenario == "nebula":
        return None if table.face_down() or table.playing("pirate") else "no-pirates"
    restored = table.station_is_open and not table.station.damage
    if table.scenario == "hostile-takeover" and not restored:
        return None
    return None if any(blip.pending for blip in table.blips) else "cleared"


def _refuse_end(table):
    if table.log.next_is("end"):
        pending = [blip.id for blip in table.blips if blip.pending]
        table.log.refuse_next(Rule.ENDING, f"the game is not over (blips pending: {pending})")
