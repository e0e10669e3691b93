"""Ranking: the network's score for each listed option, and the best of them."""

from sim.kit.bots.network import in_situation, score_of

from ...rules.pieces import NOBODY, Role
from ...rules.state import Scans, Table
from ..mind import Mind
from ..survey import chart_friends
from .action_cues import describe_action
from .order_cues import describe_next_ship
from .outlook import look_out
from .situation import describe_situation

RESTLESS, MOST_IDLE_ROUNDS = 0.15, 4
"""Two bots that each wait for the other to flip a blip would wait for ever, and no rollout looks
that far. So `tactician`'s choice gains this for each idle round, and after so many it stands."""


def rank(table: Table, scans: Scans, mind: Mind) -> int:
    """The place of the best. `tactician`'s choice stands if the network cannot judge it."""
    decision, network, options = mind.decision, mind.style.network, mind.decision.options
    idle = idle_rounds(table, mind)
    if decision.count == 1 or idle >= MOST_IDLE_ROUNDS:
        decision.count = 1
        return 0
    ship = table.ships[options[0].ship]
    if not decision.is_order and mind.charted_for != ship.id:
        chart_friends(table, mind, ship)
    look_out(table, mind, NOBODY + 0 if decision.is_order else ship.id)
    describe_situation(table, mind)
    situation, best = in_situation(network, decision.situation), 0
    for place in range(decision.count):
        describe_option(table, scans, mind, place)
        score = score_of(network, situation, decision.cues) + RESTLESS * idle * (place == 0)
        options[place].score = score
        best = place if (score > options[best].score) & (not options[place].is_strange) else best
    return 0 if options[0].is_strange else best


def describe_option(table: Table, scans: Scans, mind: Mind, place: int) -> None:
    decision, option = mind.decision, mind.decision.options[place]
    decision.cues.count, option.is_strange = 0, False
    if decision.is_order:
        describe_next_ship(table, mind, table.ships[option.ship], place)
    else:
        describe_action(table, scans, mind, option, place)


def idle_rounds(table: Table, mind: Mind) -> int:
    """The whole rounds since the game last came nearer to its end than it had been."""
    station = table.ships[table.station]
    to_storm = 3 * station.hull - 2 * station.damage if station.role == Role.HELD_STATION else 0
    left = 2 * table.hidden_count + table.live_count + station.damage + to_storm
    if left < mind.least_left:
        mind.least_left, mind.busy_round = left, table.now.round_number
    return max(0, table.now.round_number - mind.busy_round - 1)
