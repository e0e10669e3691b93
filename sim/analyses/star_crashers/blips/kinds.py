"""What each kind of blip pays and costs, and which ships get the most from it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, cast

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from sim.core.contract import Outcomes, Setup
from sim.core.fleets import prices
from sim.games.star_crashers.game import StarCrashersSetup
from sim.runner.designs import Batch
from sim.stats.estimates import Estimate, widest
from sim.stats.fits import Fit, NoFit
from sim.stats.linear import Regression
from sim.stats.tally import Tally
from sim.stats.verdicts import Verdicts
from sim.studies.bench import Bench, Tables
from sim.studies.duels import SOURCE
from sim.studies.sides import team_fleets
from sim.studies.teams import pooled

FAVOUR = Verdicts(under="gets less", within="average", over="gets more")
FAVOUR_THAT_MATTERS = 0.10
PAID_THROUGH = {"survivor": ("markers",), "derelict": ("derelicts_sold", "derelicts_kept")}
"""The sources of credit, besides its own, that are a blip's doing."""
LOOT = ("looted", "loot_recovered")


class Games(NamedTuple):
    """A row a game, each on its own deal."""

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


def kind_tables(bench: Bench, plays: int) -> Tables:
    setup, design = bench.setup, bench.random_fleets("blips").with_own_deals()
    games = _joined(bench.play("blips", design, plays, partial(_reduce, setup), _reach))
    kinds = np.flatnonzero(games.arrived.any(axis=0)).tolist()
    names = [_kinds(setup)[kind] for kind in kinds]
    favours = _favours_table(setup, games, kinds)
    rows = (
        {"blip": name, "dealt": float(games.dealt[:, kind].mean())}
        | _each(games.credits[..., kind].sum(axis=1), games, kind).columns("credits")
        | _each(games.looted[:, kind], games, kind).columns("looted")
        | _each(games.hits[:, kind], games, kind).columns("hits")
        | minutes.columns("minutes")
        | {"favours": _favoured(favours, name)}
        for kind, name, minutes in zip(kinds, names, _minutes(games, kinds), strict=True)
    )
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


def _reach(parts: list[Games]) -> float:
    games = _joined(parts)
    kinds = np.flatnonzero(games.arrived.any(axis=0)).tolist()
    return widest(_each(games.credits[..., kind].sum(axis=1), games, kind) for kind in kinds)


def _each(total: NDArray[Any], games: Games, kind: int) -> Estimate:
    """For each blip of the kind."""
    return Tally.of({"total": total, "blips": games.arrived[:, kind]}).mean("total", "blips")


def _minutes(games: Games, kinds: Sequence[int]) -> list[Estimate]:
    """The deal is a random experiment on the mix. A deck that is dealt whole is none."""
    dealt, minutes = np.flatnonzero(games.dealt.any(axis=0)).tolist(), {}
    with suppress(NoFit):
        fit = Regression(games.dealt[:, None, dealt]).fit(games.minutes[:, None])
        minutes = dict(zip(dealt, fit.estimates(), strict=True))
    return [minutes.get(kind, Estimate()) for kind in kinds]


def _favours_table(setup: Setup, games: Games, kinds: Sequence[int]) -> pd.DataFrame:
    found = []
    with suppress(NoFit):
        found = list(_favours(setup, games, kinds))
    return pd.DataFrame(
        {"blip": blip, "ship": ship, **favour.columns("favour")}
        | FAVOUR.columns(favour, 0, FAVOUR_THAT_MATTERS, len(found))
        for blip, ship, favour in found
    )


def _favours(
    setup: Setup, games: Games, kinds: Sequence[int]
) -> Iterator[tuple[str, str, Estimate]]:
    """What a point spent on each ship earns from a kind, over what the average point does."""
    ships = np.flatnonzero(games.fleets.any(axis=(0, 1))).tolist()
    spent = games.fleets[..., ships] * [float(prices(setup.units)[ship] or 0) for ship in ships]
    by_ship, average = Regression(spent), Regression(spent.sum(axis=2, keepdims=True))
    for kind in kinds:
        credits = games.credits[..., kind]
        with suppress(NoFit):
            ratios = by_ship.fit(credits).over(average.fit(credits).total([0]), 1)
            favours = Fit(ratios.coefficients - 1, ratios.pulls).estimates()
            for ship, favour in zip(ships, favours, strict=True):
                yield _kinds(setup)[kind], setup.units[ship].name, favour


def _favoured(favours: pd.DataFrame, blip: str) -> str:
    if favours.empty:
        return ""
    clear = favours[(favours["blip"] == blip) & (favours["verdict"] == FAVOUR.over)]
    return ", ".join(clear.sort_values("favour", ascending=False)["ship"])
