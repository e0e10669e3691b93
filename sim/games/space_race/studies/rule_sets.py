"""Rule sets: several boards or sets of numbers, each measured alike on deals of its own."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from sim.commands.topics import Draft
from sim.experiment.context import WIN_SHARE_THAT_MATTERS, Condition, StudyContext, those_that_fit
from sim.experiment.effects import EFFECT
from sim.experiment.experiment import Experiment
from sim.experiment.results import Results
from sim.experiment.teams import EVEN
from sim.kit.contract import Setup
from sim.stats.estimates import NOTHING, Estimate, apart
from sim.studies.seats.sides import SIDE

from .metrics import OF_RULE_SETS

IN_FORCE = "in force"


@dataclass(frozen=True)
class Figures:
    """The estimates under one set of rules, by the names of `OF_RULE_SETS`."""

    setup: Setup
    plays: int
    results: Results

    def __getitem__(self, figure: str) -> Estimate:
        return self.results.mean(self.results.baseline, OF_RULE_SETS[figure])

    def columns(self, *figures: str) -> dict[str, object]:
        return {name: cell for each in figures for name, cell in self[each].columns(each).items()}

    def sides(self, comparisons: int) -> dict[str, object]:
        """The first team's win share, and the verdict on it."""
        verdict = SIDE.columns(self["win_share"], EVEN, WIN_SHARE_THAT_MATTERS, comparisons)
        return self.columns("win_share") | verdict

    def against(self, usual: "Figures", figure: str, comparisons: int) -> dict[str, object]:
        """The change in a share, and the verdict on it."""
        change = NOTHING if self is usual else apart(self[figure], usual[figure])
        verdict = EFFECT.columns(change, 0, WIN_SHARE_THAT_MATTERS, comparisons)
        return change.columns("change") | verdict | ({"verdict": IN_FORCE} if self is usual else {})


def measure(context: StudyContext, study: str, plays: int) -> Figures:
    """The study's name picks its deals, so the figures of two studies are independent."""
    experiment = Experiment({study: context.condition(study, study)}, [*OF_RULE_SETS.values()])
    return Figures(context.setup, plays, experiment.run(context, plays))


@dataclass(frozen=True)
class RuleSets:
    """The sets of rules that one topic plays."""

    study: str
    setups: Callable[[Setup], Mapping[str, Setup]]
    """By name, given the rules in force."""

    def conditions(self, context: StudyContext) -> list[Condition]:
        named = {f"{self.study}: {name}": each for name, each in self.setups(context.setup).items()}
        return [context.under(each).condition(name, name) for name, each in named.items()]

    def play(self, draft: Draft, checks: int = 0) -> dict[str, Figures]:
        """As many games as each has are left over for each of the `checks`."""
        setups = self.setups(draft.context.setup)
        plays = draft.plays_for(len(setups) + checks)
        return {
            name: measure(draft.context.under(each), f"{self.study}: {name}", plays)
            for name, each in setups.items()
        }


def beside_usual(
    setup: Setup, changes: Iterable[tuple[str, Mapping[str, object]]], usual: str = IN_FORCE
) -> dict[str, Setup]:
    """The rules in force, and then each named change that they allow and that repeats no other."""
    setups = {usual: setup}
    for name, changed in those_that_fit(setup, dict(changes)).items():
        if all(changed.rules != each.rules for each in setups.values()):
            setups[name] = changed
    return setups
