"""Runners that stand in for the real one, to pick one play out of a study. Neither compiles."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from sim.kit.contract import CAPPED, Game, Setup
from sim.runner.batches import Reducer, Runner, Sample, T, unchanged
from sim.runner.designs import Design


@dataclass(frozen=True)
class Plan:
    """What a study asks the runner to play."""

    study: str
    design: Design
    setups: Sequence[Setup]


class _Planned(Exception):
    def __init__(self, plan: Plan) -> None:
        self.plan = plan


class _Eavesdropper(Runner):
    def run(
        self,
        study: str,
        design: Design,
        plays: range,
        setups: Sequence[Setup],
        reducer: Reducer[T],
        on_arrival: Callable[[T], T] = unchanged,
    ) -> T:
        raise _Planned(Plan(study, design, setups))


def plan_of(game: Game, study: Callable[[Runner], object]) -> Plan | None:
    """Start the study and stop it before its first game. None if it plays none."""
    try:
        study(_Eavesdropper(game))
    except _Planned as planned:
        return planned.plan
    return None


@dataclass
class Spectator(Runner):
    """Plays one numbered game of whatever it is given, and keeps its events."""

    play: int = 0
    instead: Plan | None = None
    """Another study's games, to be reduced as if they were the caller's."""
    events: list[dict[str, Any]] = field(default_factory=list)

    def run(
        self,
        study: str,
        design: Design,
        plays: range,
        setups: Sequence[Setup],
        reducer: Reducer[T],
        on_arrival: Callable[[T], T] = unchanged,
    ) -> T:
        plan = self.instead or Plan(study, design, setups)
        batch = plan.design.batch(range(self.play, self.play + 1))
        (setup,) = plan.setups
        outcomes, self.events = setup.watch(batch.schedule)
        capped = outcomes.endings[outcomes.games["ending"][0]] == CAPPED
        self.samples.append(Sample(plan.study, 1, 1, int(capped)))
        return on_arrival(reducer(batch, [outcomes]))
