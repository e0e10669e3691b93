"""What is each ability worth? A side plays the same deals with it and without."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import pandas as pd

from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext, Tables
from sim.experiment.paired import Paired, play_contexts
from sim.experiment.teams import are_alike
from sim.kit.contract import Ability, Setup
from sim.stats.estimates import Estimate, widest
from sim.stats.verdicts import Verdicts
from sim.studies.bots.pairings import seated
from sim.studies.seats.sides import WINS

WORTH = Verdicts(under="misused", within="worth little", over="pays")
EITHER, EVERY_SQUAD, NEVER = "either", "every squad", "changed no result"


class Ban(NamedTuple):
    ability: Ability
    side: str
    seats: Sequence[int]
    """Each does without it in turn."""


def possible_bans(setup: Setup) -> list[Ban]:
    everyone = range(setup.seats)
    if are_alike(setup):
        return [Ban(ability, EITHER, everyone) for ability in setup.abilities]
    return [
        Ban(ability, setup.sides[seat].name, [seat])
        for ability in setup.abilities
        for seat in ability.seats or everyone
    ]


def ban_conditions(setup: Setup) -> int:
    return 1 + sum(len(ban.seats) for ban in possible_bans(setup))


def ban_tables(context: StudyContext, plays: int) -> Tables:
    """The bench's first bot plays both sides."""
    bans, bot = possible_bans(context.setup), context.bots[0]
    conditions, numbers = {"abilities: none forbidden": seated(context, [bot, bot])}, {}
    for ability, _, seats in bans:
        for seat in seats:
            bots = [bot, bot]
            bots[seat] = replace(bot, forbidden=(ability.name,))
            numbers[ability, seat] = len(conditions)
            name = f"abilities: {context.setup.sides[seat].name} without {ability.name}"
            conditions[name] = seated(context, bots)

    def worth(paired: Paired, ban: Ban) -> Estimate:
        signs = {numbers[ban.ability, seat]: 1 if seat else -1 for seat in ban.seats}
        return paired.total(signs | {0: -sum(signs.values())}, WINS).scaled(1 / len(signs))

    def half_width(paired: Paired) -> float:
        return widest(worth(paired, ban) for ban in bans)

    paired = play_contexts(
        replace(context, metrics=[WINS]), conditions, plays, half_width, "abilities"
    )
    return {"abilities": pd.DataFrame(_row(ban, worth(paired, ban), len(bans)) for ban in bans)}


def _row(ban: Ban, worth: Estimate, comparisons: int) -> dict[str, object]:
    row = {"ability": ban.ability.name, "side": ban.side}
    return row | judged_worth(worth, comparisons) | {"meaning": ban.ability.meaning}


def judged_worth(worth: Estimate, comparisons: int) -> dict[str, object]:
    cells = worth.columns("worth") | WORTH.columns(worth, 0, WIN_SHARE_THAT_MATTERS, comparisons)
    if worth.variance == 0 and cells["verdict"] == WORTH.within:
        cells["verdict"] = NEVER
    return cells
