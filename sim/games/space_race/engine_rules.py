"""The options as the engine holds them, with the tables that follow from the board."""

from fractions import Fraction
from itertools import product
from math import comb

from .options import Options
from .rules.pieces import MOST_HP, START
from .rules.state import Rules


def engine_rules(options: Options) -> Rules:
    rules = options.as_record(
        Rules,
        ports=sum(1 << space for space in options.ports),
        asteroids=sum(1 << space for space in options.asteroids),
        slot_values=list(options.slots),
        second_lands_first=options.landing_order == "second-team",
        landings_alternate=options.landing_order == "alternating",
        leash_per_move=options.leash_from == "move",
        first_arrival_jumps=options.jumps == "first-arrival",
        open_orders=options.orders == "open",
        points_accumulate=options.ability_points == "accumulate",
        pay_this_round=options.ability_points == "this-round",
    )
    _tabulate_moves(rules, options.asteroids if options.asteroids_stop else ())
    for own, other in product(range(MOST_HP + 1), repeat=2):
        rules.odds[own * (MOST_HP + 1) + other] = float(chance_to_win(own, other))
    return rules


def chance_to_win(own: int, other: int) -> Fraction:
    """That `own` hit points outlast `other`, with fair throws."""
    if other == 0:
        return Fraction(1)
    ways = (Fraction(comb(other - 1 + lost, lost), 2 ** (other + lost)) for lost in range(own))
    return sum(ways, Fraction(0))


def _tabulate_moves(rules: Rules, stops: tuple[int, ...]) -> None:
    for space in range(rules.colony, START - 1, -1):
        rules.stop_ahead[space] = min((s for s in stops if s > space), default=rules.colony)
        rules.stop_behind[space] = max((s for s in stops if s < space), default=START)
        if space < rules.colony:
            goal = min(space + rules.mother_speed, rules.stop_ahead[space])
            rules.trip[space] = 1 + rules.trip[goal]
