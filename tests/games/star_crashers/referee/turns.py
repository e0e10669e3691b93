"""Whose turn it is, and when the game ends."""

from collections import deque
from itertools import count

from .actions import follow_action
from .books import settle
from .derelicts import owe_for_keeping
from .enemies import enemy_turn
from .log import Rule
from .repairs import mend_each, starbase_serves
from .transport import can_deploy, deliver_at_station, deploy_all
from .traps import blow_over


def follow_game(table):
    log, ending = table.log, _follow_rounds(table)
    event = log.take("end", Rule.ENDING, "the game is over", ending=ending)
    owe_for_keeping(table)
    settle(table, final=True)
    log.require(event["scores"] == table.credits, Rule.CREDITS, f"the scores are {table.credits}")
    log.require(log.last == len(log.events) - 1, Rule.ENDING, "nothing follows the end")


def _follow_rounds(table):
    """Returns how the game ends."""
    for number in count(1):
        table.log.round = number
        waiting, started = deque(table.seats), set()
        if table.options["turn_order"] == "rotating":
            waiting.rotate(1 - number)
        while waiting:
            seat = waiting.popleft()
            if seat not in started:
                started.add(seat)
                for ship in table.fleet(seat):
                    ship.start_turn()
            if _follow_play(table, seat):
                _close_turn(table, seat)
            else:
                waiting.append(seat)
            if ending := _ending(table):
                return ending
            _refuse_end(table)
        enemy_turn(table)
        deliver_at_station(table)
        if ending := _ending(table) or (number == table.options["round_cap"] and "capped"):
            return ending
        _refuse_end(table)
    return None


def _follow_play(table, seat):
    """Follow a seat until play passes on. Returns whether its turn is over for the round."""
    log = table.log
    log.take("turn", Rule.TURNS, "this seat is next", seat=seat)
    table.acting = None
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
    fleet = table.fleet(seat)
    for ship in fleet:
        ship.deployed = False
    docked = [ship for ship in fleet if not ship.carrier and starbase_serves(table, ship, "free")]
    mend_each(table, docked, 1)
    if table.scenario == "nebula" and not table.face_down():
        for ship in fleet:
            if ship.crippled:
                deploy_all(table, ship)
                its_trap = ship.trap
                table.remove(ship, Rule.DAMAGE, "in the last phase a cripple is lost")
                blow_over(table, its_trap)


def _ending(table):
    if not table.playing("fleet"):
        return "no-ships"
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
