"""What is the strongest legal fleet? Each full fleet plays against the field."""

from itertools import count

import pandas as pd

from sim.core.contract import Setup
from sim.core.errors import InputError
from sim.core.fleets import cost, namer
from sim.stats.estimates import apart
from sim.studies.bench import WIN_SHARE_THAT_MATTERS, Bench, Tables
from sim.studies.compare import FLEET, GAP
from sim.studies.fleets.race import Entrant, Race
from sim.studies.teams import even_share

CONTENDERS = 24
FINALISTS = 8
TOP = 12
HEAT, FINAL = "heats", "final"
STAGES = ("screening", "scouting", HEAT, FINAL)
SCREENING = 1 / 36
HEATS = 1 / 4
"""Games for each fleet in these stages, as shares of a finalist's."""
MOST_SCREENING = 24
"""In finalists' games, however many fleets there are."""


def ranking_games(fleets: int) -> float:
    """About what `rank_fleets` plays, in finalists' games."""
    heats = (min(fleets, CONTENDERS) + TOP) * HEATS
    return min(SCREENING * fleets, MOST_SCREENING) + heats + min(fleets, FINALISTS)


def rank_fleets(bench: Bench, plays: int) -> Race:
    """`plays` is the games of each finalist."""
    race = Race(bench, "fleets", bench.full_fleets())
    race.screen(plays * min(SCREENING * len(race.entrants), MOST_SCREENING), everyone=True)
    if not race.lists_all:
        race.heat("scouting", race.best(2 * CONTENDERS), plays * HEATS / 4)
    race.heat(HEAT, race.best(CONTENDERS), plays * HEATS)
    race.heat(FINAL, race.best(FINALISTS), plays, main=True)
    # A figure from few games can be near the top by luck, so whoever has one plays on.
    heats, finals = count(2), count(2)
    while True:
        if lucky := [e for e in standings(race)[:TOP] if stage_of(e) not in (HEAT, FINAL)]:
            race.heat(f"{HEAT} {next(heats)}", lucky, plays * HEATS)
        elif lucky := _above_the_finalists(race):
            race.heat(f"{FINAL} {next(finals)}", lucky, plays, main=True)
        else:
            return race


def ranking_tables(race: Race) -> Tables:
    return {"ranking": ranking_table(race), "leads": leads_table(race)}


def check_no_handicap(setup: Setup) -> None:
    if len(set(setup.budgets)) > 1:
        raise InputError(
            "Fleets are ranked against others of the same budget, so there can be no handicap. "
            "Give 'points' one number."
        )


def stage_of(entrant: Entrant) -> str:
    return entrant.heat.partition(" ")[0]


def standings(race: Race) -> list[Entrant]:
    played = (entrant for entrant in race.entrants if entrant.games)
    return sorted(played, key=lambda entrant: -entrant.share.value)


def finalists(race: Race) -> list[Entrant]:
    return [entrant for entrant in standings(race) if stage_of(entrant) == FINAL]


def ranking_table(race: Race) -> pd.DataFrame:
    """Each verdict is corrected for the fleets that reached its stage, or a later one."""
    setup, ranked = race.bench.setup, standings(race)
    name, even = namer(setup.units), even_share(setup)
    stages = list(map(stage_of, ranked))
    sizes = {stage: sum(map(stages.count, STAGES[at:])) for at, stage in enumerate(STAGES)}
    return pd.DataFrame(
        {"rank": place + 1, "fleet": name(each.counts)}
        | {"points": float(cost(each.counts, setup.units)), **each.share.columns("win_share")}
        | FLEET.columns(each.share, even, WIN_SHARE_THAT_MATTERS, sizes[stage])
        | {"stage": stage, "deals": each.share.deals, "finalist": stage == FINAL}
        | {"in_field": race.pool.field.holds(each.counts)}
        for place, (each, stage) in enumerate(zip(ranked, stages, strict=True))
    )


def leads_table(race: Race) -> pd.DataFrame:
    """The best fleet's lead over each other finalist, corrected for all pairs of them."""
    name, (best, *others) = namer(race.bench.setup.units), finalists(race)
    pairs = len(others) * (len(others) + 1) // 2
    leads = ((other, apart(best.share, other.share)) for other in others)
    return pd.DataFrame(
        {"fleet": name(best.counts), "rival": name(other.counts), **lead.columns("difference")}
        | GAP.columns(lead, 0, WIN_SHARE_THAT_MATTERS, pairs)
        for other, lead in leads
    )


def _above_the_finalists(race: Race) -> list[Entrant]:
    ranked = standings(race)
    return ranked[: ranked.index(finalists(race)[0])]
