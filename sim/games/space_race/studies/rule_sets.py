"""Rule sets: several boards or sets of numbers, each measured alike on deals of its own."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from sim.commands.topics import Draft
from sim.experiment.context import WIN_SHARE_THAT_MATTERS, Condition, StudyContext, those_that_fit
from sim.experiment.effects import EFFECT
from sim.experiment.experiment import Experiment
from sim.experiment.outcome_cache import OutcomeCache
from sim.experiment.results import Results
from sim.experiment.teams import EVEN
from sim.kit.contract import Setup
from sim.stats.estimates import NOTHING, Estimate, apart
from sim.studies.seats.sides import SIDE, STUDY
from sim.studies.seats.sides_wording import TOPIC as SIDES

from .metrics import OF_RULE_SETS

IN_FORCE = "in force"
USUAL = "usual figures"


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
    return _measure(context, context.condition(study, study), plays)


def _measure(
    context: StudyContext, condition: Condition, plays: int, cache: OutcomeCache | None = None
) -> Figures:
    experiment = Experiment({condition.name: condition}, [*OF_RULE_SETS.values()], cache=cache)
    return Figures(context.setup, plays, experiment.run(context, plays))


def usual_figures(draft: Draft) -> Figures:
    """Those of the rules in force, from the very games that judged the sides."""
    if USUAL not in draft.kept:
        context, plays = draft.context, draft.kept.get(SIDES) or draft.plays_for(1)
        draft.kept[USUAL] = _measure(context, context.condition(STUDY), plays, draft.cache)
    usual: Figures = draft.kept[USUAL]
    return usual


@dataclass(frozen=True)
class RuleSets:
    """The sets of rules that one topic plays."""

    study: str
    setups: Callable[[Setup], Mapping[str, Setup]]
    """By name, given the rules in force."""

    def others(self, setup: Setup) -> dict[str, Setup]:
        return {
            name: each for name, each in self.setups(setup).items() if each.rules != setup.rules
        }

    def conditions(self, context: StudyContext) -> list[Condition]:
        named = {f"{self.study}: {name}": each for name, each in self.others(context.setup).items()}
        return [context.under(each).condition(name, name) for name, each in named.items()]

    def play(self, draft: Draft, spare: int = 0) -> dict[str, Figures]:
        """The games of `spare` more sets are left over.

        The rules in force keep their one record. Any that the report recommends are left out,
        since the test of those gives their figures.
        """
        usual, fixed = usual_figures(draft), draft.fix and draft.fix.setup.rules
        setups = {n: each for n, each in self.setups(usual.setup).items() if each.rules != fixed}
        others = sum(each.rules != usual.setup.rules for each in setups.values())
        plays = draft.plays_for(max(1, others + spare))
        return {
            name: usual
            if each.rules == usual.setup.rules
            else measure(draft.context.under(each), f"{self.study}: {name}", plays)
            for name, each in setups.items()
        }

    def has_the_fix(self, draft: Draft) -> bool:
        others = self.others(draft.context.setup).values()
        return any(draft.fix and draft.fix.setup.rules == each.rules for each in others)


def beside_usual(
    setup: Setup, changes: Iterable[tuple[str, Mapping[str, object]]], usual: str = IN_FORCE
) -> dict[str, Setup]:
    """The rules in force, and then each named change that they allow and that repeats no other."""
    setups = {usual: setup}
    for name, changed in those_that_fit(setup, dict(changes)).items():
        if all(changed.rules != each.rules for each in setups.values()):
            setups[name] = changed
    return setups
