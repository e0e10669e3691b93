"""The bot that weighs its choices. Its weights are in tactician.toml."""

from sim.engine.compiling import kernel
from sim.games.space_race.bots.fighting import jump, move_mother, start_fight, take_hit
from sim.games.space_race.bots.mind import Mind
from sim.games.space_race.bots.planning import write_orders
from sim.games.space_race.rules.action import Action
from sim.games.space_race.rules.state import Secrets, Step, Table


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
