"""How much the designer's own abilities were used in the games behind the values.

A value is measured from play, so it leaves out an ability that the bot does not use. One that
the bot uses to its own harm would make the value too low, so that unit is not given one.
"""

from collections.abc import Mapping, Sequence

import pandas as pd

from sim.commands.game_studies import names_of
from sim.experiment.context import StudyContext, Tables
from sim.kit.contract import Setup
from sim.kit.parts import Ability
from sim.page.wording import Row, listed, rows, sentences
from sim.stats.estimates import Estimate
from sim.stats.tally import Tally
from sim.studies.bots.ability_worth import ability_duels, is_misused
from sim.studies.bots.duels import Duel
from sim.studies.values.regression import ValueRegression

TABLE = "ability_use"
SELDOM = 0.2
"""Uses in a game, for each unit that has the ability."""
DUEL_SHARE = 1 / 8
"""Games to test the use of each ability, as a share of those for the values."""
USED, SELDOM_USED, NEVER_USED = "used", "seldom used", "never used"


def uses_for_each_unit(games: ValueRegression) -> dict[str, Estimate]:
    tallies = {
        name: Tally.of(totals) for name, totals in games.uses.items() if totals["units"].any()
    }
    return {name: tally.mean("uses", "units") for name, tally in tallies.items()}


def use_duels(context: StudyContext) -> dict[Ability, Duel]:
    duels = zip(context.setup.abilities, ability_duels("values", context), strict=True)
    return {ability: duel for ability, duel in duels if ability.units and ability.is_choice}


def misusing_units(context: StudyContext, plays: int) -> dict[int, str]:
    """Those that cannot be given a value, and why."""
    duels, each = use_duels(context), max(1, round(DUEL_SHARE * plays))
    players = names_of(context.runner.game).player(context.bots[0].name)
    return {
        unit: f"{players} misused “{ability.name}” and won more without it, so its worth would "
        "come out too low. Take that ability away to measure the rest"
        for ability, duel in duels.items()
        if is_misused(context, duel, each, len(duels))
        for unit in ability.units
    }


def use_tables(uses: Mapping[str, Estimate], setup: Setup) -> Tables:
    found = [
        {"ability": ability.name, "units": listed(setup.units[u].name for u in ability.units)}
        | uses[ability.name].columns("uses")
        | {"verdict": _verdict(uses[ability.name])}
        for ability in (setup.abilities if uses else ())
        if ability.name in uses
    ]
    return {TABLE: pd.DataFrame(found)} if found else {}


def _verdict(uses: Estimate) -> str:
    return USED if uses.value >= SELDOM else SELDOM_USED if uses.value else NEVER_USED


def left_out_of_prices(tables: Tables) -> str:
    abilities: Sequence[Row] = rows(tables[TABLE]) if TABLE in tables else ()
    return sentences(*(_left_out(each) for each in abilities if each["verdict"] != USED))


def _left_out(ability: Row) -> str:
    name, whose = f"“{ability['ability']}”", f"the worth of {ability['units']}"
    if ability["verdict"] == NEVER_USED:
        return f"{name} was never used in these games, so {whose} leaves it out."
    return (
        f"{name} was seldom used, {ability.quoted('uses')} times a game, so {whose} leaves out "
        "most of what a player who used it more might get."
    )
