"""The bot that weighs its choices. Its weights are in tactician.toml."""

from sim.engine.compiling import kernel

from ..rules.action import Action
from ..rules.state import Secrets, Step, Table
from .fighting import jump, move_mother, start_fight, take_hit
from .mind import Mind
from .planning import write_orders


@kernel
def choose(table: Table, secrets: Secrets, mind: Mind) -> Action:
    if table.step == Step.DRONES:
        return write_orders(table, secrets, mind)
    if table.step == Step.MOTHERS:
        return move_mother(table, secrets, mind)
    if table.step == Step.ATTACKS:
        return start_fight(table, secrets, mind)
    if table.step == Step.JUMPS:
        return jump(table, secrets, mind)
    return take_hit(table, mind)
