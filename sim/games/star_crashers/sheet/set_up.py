"""Setting up, in brief."""

from sim.kit.fleets import prices
from sim.page.wording import counted, listed, sentences

from ..game import StarCrashersSetup
from ..options import Options, TieBreak, TurnOrder
from ..rules.layout import LARGEST_SCENERY, SMALLEST_SCENERY
from ..rules.state import STARBASE_RADIUS
from ..scenarios import SCENARIOS
from .box import deck, kind_named
from .words import Line, inches, points, title


def set_up(setup: StarCrashersSetup) -> list[Line]:
    options = setup.options
    return [
        Line("Players", _players(options), "players"),
        Line("Fleets", sentences(budgets(setup), _fleet_limit(setup)), "points"),
        Line("Table", _table(options), "table_length table_width scenery stick"),
        Line("Blips", _deal(setup), "blip_count"),
        Line("Start", _start(options)),
        Line("End", _end(options)),
    ]


def budgets(setup: StarCrashersSetup) -> str:
    """A handicap goes with a player, not a seat: the studies play every order of seating."""
    amounts = [points(budget) for budget in setup.budgets]
    even = len(set(amounts)) == 1
    if setup.shared_fleets:
        if even:
            return f"Each team buys one fleet of up to {amounts[0]}."
        return f"One team buys one fleet of up to {amounts[0]}, and the other of {amounts[1]}."
    if even:
        return f"Each player buys up to {amounts[0]} of ships."
    if setup.options.teams:
        one, other = (listed(amounts[seat] for seat in team) for team in setup.teams)
        return f"One team's partners buy up to {one} of ships, and the other's {other}."
    return f"The players buy up to {listed(amounts)} of ships. Agree who has which."


def _fleet_limit(setup: StarCrashersSetup) -> str:
    most = max((max(setup.budgets) // cost for cost in prices(setup.units) if cost), default=0)
    return f"A fleet has {setup.fleet_limit} ships at most." if most > setup.fleet_limit else ""


def _players(options: Options) -> str:
    return f"For {options.players} players{', in two teams' if options.teams else ''}."


def _table(options: Options) -> str:
    scenery = (
        f"Scatter {counted(options.scenery, 'piece')} of scenery, {2 * SMALLEST_SCENERY:g} to "
        f"{inches(2 * LARGEST_SCENERY)} across."
    )
    return sentences(
        f"{options.table_length:g} by {inches(options.table_width)}, with a starbase "
        f"{inches(2 * STARBASE_RADIUS)} across in the middle.",
        scenery if options.scenery else "Use no scenery.",
        f"A stick is {inches(options.stick)}.",
    )


def _deal(setup: StarCrashersSetup) -> str:
    counts, dealt = deck(setup), setup.options.blip_count
    size, needed = sum(counts.values()), SCENARIOS[setup.options.scenario].must_deal
    lay = "Spread them evenly, face down, off the scenery and at least a stick from the starbase."
    draw = f"Shuffle the {counted(size, 'counter')} and draw {'all' if dealt == size else dealt}."
    if not needed or size - counts.get(needed, 0) < dealt:
        return sentences(draw, lay)
    name = title(kind_named(setup, needed))
    if needed in counts:
        swap = (
            f"Have an onlooker check for at least one {name}, and if there is none, swap one in "
            "for a blip picked at random."
        )
        return sentences(draw, swap, lay)
    draw = (
        f"Set the {name} aside, shuffle the other {counted(size, 'counter')} and draw "
        f"{dealt - 1}. Add the {name} to make {dealt}, and shuffle again."
    )
    return sentences(draw, lay)


def _start(options: Options) -> str:
    where = "evenly spaced round the starbase"
    if options.scenario == "hostile-takeover":
        where = f"in {'opposite' if options.players == 2 else 'different'} corners"
    but = "" if options.turn_order == TurnOrder.FIXED else ", but see the house rule on turn order"
    return (
        f"Fleets begin {where}. Roll off for first player, and play clockwise{but}. The enemies "
        "act at the end of each round."
    )


def _end(options: Options) -> str:
    when = {
        "hostile-takeover": "every blip is dealt with and the starbase is subdued and fully "
        "repaired",
        "nebula": "every blip is face up and no pirate is left, or when no player has a ship",
        "prison-break": "every blip is dealt with, or every ship is taken",
    }.get(options.scenario, "every blip is dealt with")
    side = "team" if options.teams else "player"
    ties = ", and ties are shared" if options.tie_break == TieBreak.SHARED else ""
    sooner = (
        ", or sooner by the house rules" if options.credits_to_win or options.rounds_to_play else ""
    )
    return f"The game ends when {when}{sooner}. The {side} with the most credits wins{ties}."
