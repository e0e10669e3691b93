"""What to say of games in which every side has the same fleet."""

from collections.abc import Sequence

from sim.kit.contract import Setup
from sim.kit.fleets import Fleet, team_size
from sim.page.players import left_out
from sim.page.wording import sentences


def population(fleets: Sequence[Fleet]) -> str:
    """The fleets that a figure is for, to follow the figure."""
    if len(fleets) == 1:
        return f"with “{fleets[0].name}”"
    return f"with the {len(fleets)} fleets named" if fleets else "with random fleets"


def side_of(setup: Setup) -> str:
    return "team" if team_size(setup) > 1 else "player"


def mirror_method(setup: Setup, fleets: Sequence[Fleet]) -> str:
    every_seat = "Each deal was played from every seat, and those who tie share the win."
    if not setup.budgets:
        return every_seat
    drawn = f"one for {float(max(setup.budgets)):g} points, picked at random for each deal"
    named = "each of those named equally often" if len(fleets) > 1 else "the one named"
    return sentences(
        f"Every {side_of(setup)} had the same fleet: {named if fleets else drawn}.",
        "The handicap is set aside." if len(set(setup.budgets)) > 1 else "",
        left_out(setup) * (not fleets),
        "Partners have the same bot, and the figures are the whole team's."
        if team_size(setup) > 1
        else "",
        every_seat,
    )
