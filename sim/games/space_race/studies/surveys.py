"""Playing several boards or sets of numbers, each on its own deals, and taking the same figures."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext
from sim.experiment.effects import EFFECT
from sim.experiment.metrics import ended
from sim.experiment.teams import EVEN
from sim.games.space_race.studies.metrics import both_teams, is_draw, wins_of
from sim.inputs.errors import InputError
from sim.kit.contract import CAPPED, Outcomes, Setup
from sim.runner.designs import Batch
from sim.stats.estimates import NOTHING, Estimate, apart
from sim.stats.tally import Floats, Tally
from sim.studies.seats.sides import SIDE

IN_FORCE = "in force"
_ABILITIES = both_teams("mines_laid", "disarms", "aid_jumps", "self_repairs", "cloaks", "defends")
_OVER = {
    "win_share": "games",
    "rounds": "games",
    "draws": "games",
    "capped": "games",
    "abilities": "rounds",
    "first_home_wins": "with a first home",
    "drone_points": "points",
    "comebacks": "with a team behind",
    "luckier_wins": "with a luckier team",
}
"""Each figure, with the count that it is a mean over."""
_AMOUNTS = ("rounds", "abilities")


@dataclass(frozen=True)
class Survey:
    tally: Tally

    def __getitem__(self, figure: str) -> Estimate:
        of = self.tally.mean if figure in _AMOUNTS else self.tally.share
        return of(figure, _OVER[figure])

    def columns(self, *figures: str) -> dict[str, object]:
        return {name: cell for each in figures for name, cell in self[each].columns(each).items()}

    def sides(self, comparisons: int) -> dict[str, object]:
        """The first team's win share, and the verdict on it."""
        verdict = SIDE.columns(self["win_share"], EVEN, WIN_SHARE_THAT_MATTERS, comparisons)
        return self.columns("win_share") | verdict

    def against(self, usual: "Survey", figure: str, comparisons: int) -> dict[str, object]:
        """The change in a share, and the verdict on it."""
        change = NOTHING if self is usual else apart(self[figure], usual[figure])
        verdict = EFFECT.columns(change, 0, WIN_SHARE_THAT_MATTERS, comparisons)
        return change.columns("change") | verdict | ({"verdict": IN_FORCE} if self is usual else {})


def survey(context: StudyContext, study: str, plays: int) -> Survey:
    """The study's name picks its deals, so two surveys are independent."""
    return Survey(context.play(study, context.usual_rosters(study), plays, _tally))


def survey_each(
    context: StudyContext, topic: str, setups: Mapping[str, Setup], plays: int
) -> dict[str, Survey]:
    return {n: survey(context.under(each), f"{topic}: {n}", plays) for n, each in setups.items()}


def possible(setup: Setup, changes: Iterable[tuple[str, Mapping[str, object]]]) -> dict[str, Setup]:
    """Those of the named changes that these rules allow, and that repeat no other."""
    found, seen = {}, [setup.rules]
    for name, settings in changes:
        with suppress(InputError):
            if (changed := setup.changed(settings)).rules not in seen:
                found[name] = changed
                seen.append(changed.rules)
    return found


def _tally(batch: Batch, played: Sequence[Outcomes]) -> Tally:
    (outcomes,) = played
    seats = outcomes.seats
    luckier = seats["throws_won"] > seats["throws_won"][:, ::-1]
    totals: dict[Hashable, Floats] = {
        "games": np.ones(len(luckier)),
        "win_share": seats["win_share"][:, 0],
        "rounds": outcomes.games["rounds"],
        "draws": is_draw(outcomes),
        "capped": ended(CAPPED)(outcomes),
        "abilities": _ABILITIES(outcomes),
        "points": seats["score"].sum(axis=1),
        "drone_points": (seats["score"] - seats["mother_score"]).sum(axis=1),
    }
    picks = {
        "first_home_wins": seats["first_home"],
        "comebacks": seats["behind_at_halfway"],
        "luckier_wins": luckier,
    }
    for figure, picked in picks.items():
        totals[figure] = wins_of(outcomes, picked)
        totals[_OVER[figure]] = (picked > 0).sum(axis=1)
    return Tally.of({name: batch.by_deal(each) for name, each in totals.items()})
