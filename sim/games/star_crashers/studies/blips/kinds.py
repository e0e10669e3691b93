"""What each kind of blip pays and costs, and which ships get the most from it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, cast

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from sim.experiment.blocks import Blocks, block_player
from sim.experiment.context import Condition, StudyContext, Tables
from sim.experiment.standings import team_fleets
from sim.experiment.teams import pooled
from sim.kit.contract import Setup
from sim.kit.fleets import prices
from sim.kit.plays import Outcomes
from sim.runner.designs import Batch
from sim.stats.estimates import Estimate, widest
from sim.stats.fits import Fit, NoFit
from sim.stats.linear import Regression
from sim.stats.tally import Tally
from sim.stats.verdicts import Verdicts
from sim.studies.bots.duels import SOURCE

from ...game import StarCrashersSetup

FAVOUR = Verdicts(under="gets less", within="average", over="gets more")
FAVOUR_THAT_MATTERS = 0.10
PAID_THROUGH = {"survivor": ("markers",), "derelict": ("derelicts_sold", "derelicts_kept")}
"""The sources of credit, besides its own, that are a blip's doing."""
LOOT = ("looted", "loot_recovered")
FIGURES = ("credits", "looted", "hits", "minutes")


class Games(NamedTuple):
    """What each kind of blip did: a row a game, each on its own deal."""

    dealt: NDArray[Any]
    arrived: NDArray[Any]
    """Those dealt, with each pirate that came without a blip counted as one more ambush."""
    hits: NDArray[Any]
    looted: NDArray[Any]
    """All four (games, kinds)."""
    credits: NDArray[Any]
    """(games, teams, kinds)"""
    fleets: NDArray[Any]
    minutes: NDArray[Any]


def kinds_condition(context: StudyContext) -> Condition:
    return Condition("blips", context.setup, context.usual_rosters("blips").with_own_deals())


def kind_tables(context: StudyContext, plays: int) -> Tables:
    setup, design = context.setup, kinds_condition(context).design
    favours_of, reducer = partial(_favours, setup), partial(_reduce, setup)
    methods = (_figures, favours_of)
    play = block_player(context, "blips", design, reducer, _joined, methods)
    blocks = context.in_stages(play, plays, design.cycle, _half_width)
    found, favours = blocks.estimates(_figures), _favours_table(blocks.estimates(favours_of))
    rows = []
    for kind, name in enumerate(_kinds(setup)):
        if (kind, "dealt") in found:
            row = {"blip": name, "dealt": found[kind, "dealt"].value}
            for figure in FIGURES:
                row |= found.get((kind, figure), Estimate()).columns(figure)
            rows.append(row | {"favours": _favoured(favours, name)})
    return {"blips": pd.DataFrame(rows)} | ({"favours": favours} if len(favours) else {})


def _kinds(setup: Setup) -> list[str]:
    return [kind.name for kind in cast(StarCrashersSetup, setup).deck.kinds]


def _reduce(setup: Setup, batch: Batch, played: Sequence[Outcomes]) -> list[Games]:
    (outcomes,), kinds = played, _kinds(setup)
    dealt = outcomes.details["dealt"]
    arrived = dealt + outcomes.details["strays"][:, None] * (np.array(kinds) == "ambush")
    models = np.array(
        [kind.like or kind.name for kind in cast(StarCrashersSetup, setup).deck.kinds]
    )

    def shared_out(model: str, sources: Sequence[str]) -> NDArray[Any]:
        """Among the kinds with those rules, by how many of each there were."""
        alike = arrived * (models == model)
        parts = np.where(alike.any(axis=1, keepdims=True), alike, np.array(kinds) == model)
        total = np.sum([outcomes.seats[SOURCE + source] for source in sources], axis=0)
        return np.asarray(total[..., None] * (parts / parts.sum(axis=1, keepdims=True))[:, None])

    credits = np.stack([outcomes.seats[SOURCE + kind] for kind in kinds], axis=2)
    credits = credits + sum(shared_out(*each) for each in PAID_THROUGH.items())
    return [
        Games(
            dealt.astype(np.int16),
            arrived.astype(np.int16),
            outcomes.details["hits_by"].astype(np.int32),
            -shared_out("ambush", LOOT).sum(axis=1).astype(np.float32),
            pooled(credits, setup.teams).astype(np.float32),
            team_fleets(setup, batch).astype(np.int8),
            outcomes.games["minutes"],
        )
    ]


def _joined(parts: Sequence[Games]) -> Games:
    return Games(*(np.concatenate(arrays) for arrays in zip(*parts, strict=True)))


def _half_width(blocks: Blocks[Games]) -> float:
    found = blocks.estimates(_figures)
    return widest(found[kind, figure] for kind, figure in found if figure == "credits")


def _arrivals(games: Games) -> list[int]:
    return np.flatnonzero(games.arrived.any(axis=0)).tolist()


def _figures(games: Games) -> dict[tuple[int, str], Estimate]:
    found = {(kind, "minutes"): minutes for kind, minutes in _minutes(games).items()}
    for kind in _arrivals(games):
        found[kind, "dealt"] = Estimate(float(games.dealt[:, kind].mean()))
        found[kind, "credits"] = _each(games.credits[..., kind].sum(axis=1), games, kind)
        found[kind, "looted"] = _each(games.looted[:, kind], games, kind)
        found[kind, "hits"] = _each(games.hits[:, kind], games, kind)
    return found


def _each(total: NDArray[Any], games: Games, kind: int) -> Estimate:
    """For each blip of the kind."""
    return Tally.of({"total": total, "blips": games.arrived[:, kind]}).mean("total", "blips")


def _minutes(games: Games) -> dict[int, Estimate]:
    """The deal is a random experiment on the mix. A deck that is dealt whole is none."""
    dealt = np.flatnonzero(games.dealt.any(axis=0)).tolist()
    try:
        fit = Regression(games.dealt[:, None, dealt]).fit(games.minutes[:, None])
    except NoFit:
        return {}
    return dict(zip(dealt, fit.estimates(), strict=True))


def _favours_table(found: Mapping[tuple[str, str], Estimate]) -> pd.DataFrame:
    return pd.DataFrame(
        {"blip": blip, "ship": ship, **favour.columns("favour")}
        | FAVOUR.columns(favour, 0, FAVOUR_THAT_MATTERS, len(found))
        for (blip, ship), favour in found.items()
    )


def _favours(setup: Setup, games: Games) -> dict[tuple[str, str], Estimate]:
    """What a point spent on each ship earns from a kind, over what the average point does."""
    ships, found = np.flatnonzero(games.fleets.any(axis=(0, 1))).tolist(), {}
    spent = games.fleets[..., ships] * [float(prices(setup.units)[ship] or 0) for ship in ships]
    try:
        by_ship, average = Regression(spent), Regression(spent.sum(axis=2, keepdims=True))
    except NoFit:
        return {}
    for kind in _arrivals(games):
        credits = games.credits[..., kind]
        with suppress(NoFit):
            ratios = by_ship.fit(credits).over(average.fit(credits).total([0]), 1)
            favours = Fit(ratios.coefficients - 1, ratios.pulls).estimates()
            for ship, favour in zip(ships, favours, strict=True):
                found[_kinds(setup)[kind], setup.units[ship].name] = favour
    return found


def _favoured(favours: pd.DataFrame, blip: str) -> str:
    if favours.empty:
        return ""
    clear = favours[(favours["blip"] == blip) & (favours["verdict"] == FAVOUR.over)]
    return ", ".join(clear.sort_values("favour", ascending=False, kind="stable")["ship"])
