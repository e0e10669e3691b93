"""What to say of who plays, and of ships that the rules keep out of every fleet."""

from sim.experiment.context import StudyContext
from sim.experiment.needs import BOUGHT_ROSTERS, FIXED_ROSTERS, fitting
from sim.kit.contract import Setup
from sim.kit.fleets import team_size
from sim.page.names import Names
from sim.page.wording import listed


def who_plays(setup: Setup) -> str:
    if setup.opponent:
        return "The usual squads" if setup.seats > 1 else "The usual squad"
    return fitting({FIXED_ROSTERS: "The two sides", BOUGHT_ROSTERS: "Random fleets"}, setup)


def who_is_seated(context: StudyContext, names: Names) -> str:
    """The subject of a sentence, with the bots if they are not all alike."""
    who = who_plays(context.setup)
    if context.fleets:
        who = "The named fleets" if len(context.fleets) > 1 else "The named fleet"
    bots = listed(names.player(bot.name) for bot in context.bots)
    return f"{who}, in the hands of {bots}," if context.has_mixed_bots else who


def side_noun(context: StudyContext) -> str:
    """What those are whose wins can be told apart."""
    return "fleet" if context.fleets else "player" if team_size(context.setup) == 1 else "team"


def left_out(setup: Setup) -> str:
    """A sentence, or nothing if no ship is banned."""
    banned = [unit.name for unit in setup.units if unit.banned]
    return f"These rules ban {listed(banned)} from every starting fleet." if banned else ""
