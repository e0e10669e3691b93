"""`random`: any legal action on the menu, each as likely as the next. Having set out for a
blip, a ship keeps on until it is there."""

from sim.engine.kernels import rare_kernel, separate_kernel
from sim.engine.streams import below

from ..rules.action import END_TURN, Action, Verb
from ..rules.effect_records import Pick, Who
from ..rules.effects.allowed import can_use, offers, use_code
from ..rules.effects.targets import candidates
from ..rules.legal import is_legal
from ..rules.pieces import NOBODY, Ship, Status
from ..rules.ranges import adjacent
from ..rules.state import Scans, Table
from .errands import next_ship, work
from .listing import menu_item, menu_size, printed_items
from .mind import Mind, head_for
from .using import as_action


@separate_kernel
def choose(table: Table, scans: Scans, mind: Mind) -> Action:
    index = next_ship(table)
    if index == NOBODY:
        return END_TURN
    ship = table.ships[index]
    # A new goal for every move would be a random walk, and few games would end.
    if mind.heading[index] != NOBODY:
        blip = table.blips[mind.heading[index]]
        if blip.status <= Status.OPEN and blip.ship == NOBODY and not adjacent(ship, blip):
            onward = work(table, scans, ship, blip)
            if is_legal(table, onward):
                return onward
    while True:
        item = below(mind.rng, menu_size(table))
        if item < printed_items(table):
            action = menu_item(table, scans, ship, item)
        else:
            action = any_use(table, mind, ship, item - printed_items(table))
        if is_legal(table, action):
            sets_out = Verb.APPROACH <= action.verb <= Verb.ENTER
            head_for(mind, ship, action.target if sets_out else NOBODY)
            return action


@rare_kernel
def any_use(table: Table, mind: Mind, ship: Ship, index: int) -> Action:
    """One of the legal uses of this effect; or if there is none, an illegal one."""
    effect, found = table.rules.effects[index], 0
    is_chosen, picked = effect.pick == Pick.CHOSEN, (use_code(ship.id, index), NOBODY + 0)
    for bearer in range(table.ship_count):
        code = use_code(bearer, index)
        targets = candidates(table, effect) * is_chosen
        for target in range(
            0 if is_chosen else NOBODY,
            targets if offers(table, table.ships[bearer], index, ship) else NOBODY,
        ):
            if can_use(table, ship, code, target, is_chosen and effect.target == Who.BLIP):
                found += 1
                picked = (code, target) if below(mind.rng, found) == 0 else picked
    return as_action(table, ship, picked[0], picked[1])
