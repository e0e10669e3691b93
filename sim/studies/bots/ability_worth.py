"""The worth of an ability: the win share that a side gives up when it is forbidden."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

import pandas as pd

from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext, Tables
from sim.experiment.teams import even_share
from sim.kit.bots.bot import Bot
from sim.kit.fleets import Fleet
from sim.kit.parts import Ability
from sim.stats.estimates import Estimate
from sim.stats.tally import Tally
from sim.stats.verdicts import Verdicts
from sim.studies.bots.duels import DIFFERING, Duel, Record, duel_tally

WORTH = Verdicts(under="misused", within="worth little", over="pays")
NEVER_USED, NO_RESULT_CHANGED = "never used", "changed no result"
DRAWBACK = "a drawback"
EITHER, EVERY_SQUAD = "either", "every squad"


def ability_duels(heading: str, context: StudyContext, fleets: Sequence[Fleet] = ()) -> list[Duel]:
    """One for each of the game's abilities, with the first of the context's bots."""
    bot = context.bots[0]
    return [
        Duel(f"{heading}: {lacking.name}", (lacking, bot), "abilities", fleets, both_ways=False)
        for lacking in (without(bot, ability) for ability in context.setup.abilities)
    ]


def ability_tables(context: StudyContext, duels: Sequence[Duel], plays: int) -> Tables:
    even, fleets = even_share(context.setup), duels[0].fleets

    tallies = [duel_tally(context, duel, plays, partial(_given_up, even=even)) for duel in duels]
    played = list(zip(context.setup.abilities, tallies, strict=True))
    tables = {
        "abilities": pd.DataFrame(
            {"ability": ability.name, "bot": context.bots[0].name}
            | _on_all_deals(Record(tally, 0), even, len(duels))
            | {"meaning": ability.meaning}
            for ability, tally in played
        ),
        "abilities_in_play": pd.DataFrame(
            {"ability": ability.name} | _in_play(tally, even, len(duels))
            for ability, tally in played
        ),
    }
    if len(fleets) > 1:
        tables["abilities_by_fleet"] = pd.DataFrame(
            {"fleet": fleet.name, "ability": ability.name}
            | _on_all_deals(Record(tally, 0, number), even, len(duels) * len(fleets))
            for ability, tally in played
            for number, fleet in enumerate(fleets)
        )
    return {name: _with_drawbacks(table, context.setup.abilities) for name, table in tables.items()}


def _with_drawbacks(table: pd.DataFrame, abilities: Sequence[Ability]) -> pd.DataFrame:
    """A sure loss from what nobody chooses to use is not the bot's fault."""
    forced = table["ability"].isin([ability.name for ability in abilities if not ability.is_choice])
    table.loc[forced & (table["corrected_to"] < 0), "verdict"] = DRAWBACK
    return table


def is_misused(context: StudyContext, duel: Duel, plays: int, comparisons: int) -> bool:
    """Whether the bot surely wins more without the duel's ability."""
    given_up = partial(_given_up, even=even_share(context.setup))
    tally = duel_tally(replace(context, precision=None), duel, plays, given_up)
    return given_up(Record(tally, 0)).interval(comparisons).high < 0


def without(bot: Bot, ability: Ability) -> Bot:
    name = f"{bot.name} without {ability.name}"
    return replace(bot, name=name, forbidden=(*bot.forbidden, ability.name))


def _on_all_deals(record: Record, even: float, comparisons: int) -> dict[str, object]:
    in_play = record.differing()
    row = _worth(record, even, comparisons) | in_play.columns("in_play")
    if not in_play.value and row["verdict"] == WORTH.within:
        row["verdict"] = NEVER_USED
    return row


def _in_play(tally: Tally, even: float, comparisons: int) -> dict[str, object]:
    record = Record(tally, 0, DIFFERING)
    deals = record.win_share().deals
    row = {"deals": deals} | _worth(record, even, comparisons)
    return row if deals else row | {"verdict": NEVER_USED}


def _given_up(record: Record, even: float) -> Estimate:
    """With nothing forbidden, the seats of a deal average exactly an even share and no lead."""
    share = record.win_share()
    # A deal that does not cancel can be no further from an even share than a sure win is.
    return replace(share.scaled(-1, even), unseen=share.unseen * (1 - even) ** 2)


def _worth(record: Record, even: float, comparisons: int) -> dict[str, object]:
    worth = _given_up(record, even)
    return {
        **worth.columns("worth"),
        **WORTH.columns(worth, 0, WIN_SHARE_THAT_MATTERS, comparisons),
        **record.lead().scaled(-1).columns("credits"),
    }


def worth_row(
    ability: Ability,
    side: str,
    worth: Estimate,
    comparisons: int,
    more: Mapping[str, object] | None = None,
) -> dict[str, object]:
    """From the same deals with the ability and without it."""
    verdict = WORTH.columns(worth, 0, WIN_SHARE_THAT_MATTERS, comparisons)
    if worth.variance == 0 and verdict["verdict"] == WORTH.within:
        verdict["verdict"] = NO_RESULT_CHANGED
    row = {"ability": ability.name, "side": side, **worth.columns("worth"), **verdict}
    return {**row, **(more or {}), "meaning": ability.meaning}
