"""The report's fix: other slots, another length of track, or both, tested as a whole."""

import math
from collections.abc import Callable, Iterator, Mapping
from functools import partial

from sim.commands.fixes import FAIRNESS, Band, Edit, Fix, Shift, helps
from sim.commands.game_studies import names_of
from sim.commands.topics import Draft, Topic
from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext, rule_value
from sim.experiment.effects import CHANGE_THAT_MATTERS
from sim.experiment.teams import EVEN
from sim.kit.contract import Setup
from sim.page.cells import as_typed
from sim.page.sections import Chapter
from sim.page.wording import Row, listed, number, percent, sentences
from sim.stats.estimates import apart
from sim.stats.verdicts import TOO_CLOSE
from sim.studies.seats.side_shifts import WINS_IN_WORDS, leaning_with, side_shift
from sim.studies.seats.sides import SIDE
from sim.studies.seats.sides_wording import TOPIC as SIDES

from ..configuring import TERRAIN
from . import lengths, slots
from .rule_sets import Figures, RuleSets, measure, usual_figures
from .words import NOT_RETUNED

TEST, SECOND = 5, 2
"""The games of the test, and of the second bot, as multiples of those for each thing tried."""
UNEVEN = (SIDE.over, SIDE.under)
CEILING = Band(slots.NEARLY_ALWAYS, WIN_SHARE_THAT_MATTERS, is_ceiling=True)
METHODS = {
    "slots": "Of the sets of slots that were well within the limit, we picked the one with fewest "
    "draws; or if there was none, the one with which the first mother ship home won least. A draw "
    "counts as half a win.",
    "colony": "Of the lengths of track that we tried, we picked the most even.",
}
LIMIT = f"We call it fair if the first mother ship home wins {slots.MOST:.0%} of games or fewer."
NO_LENGTH = "Swap sides from game to game. No length of track clearly helped in our test."
Search = tuple[RuleSets, Callable[[Figures], tuple[float, ...]]]
"""What is tried, and how bad each is."""


def _write(draft: Draft) -> list[Chapter]:
    """The report itself tells of the fix. The games that pick it are shown nowhere."""
    usual, draft.cures[SIDES] = usual_figures(draft), NO_LENGTH
    searches = _searches(usual)
    tried = sum(len(sets.others(usual.setup)) for sets, _ in searches.values())
    plays, setup = draft.plays_for(tried + TEST + 2 * SECOND), usual.setup
    for sets, fault in searches.values():
        found = (
            measure(draft.context.under(each), f"fix: {sets.study}: {name}", plays)
            for name, each in sets.others(setup).items()
        )
        setup = best.setup if (best := min(found, key=fault, default=None)) else setup
    picked = {key: rule_value(setup, key) for key in searches}
    changes = {key: new for key, new in picked.items() if new != rule_value(usual.setup, key)}
    draft.fix = _tested(draft, changes, plays)
    return []


def _searches(usual: Figures) -> dict[str, Search]:
    """By option, for those that a finding calls for. The length is fitted to the new slots."""
    searches: dict[str, Search] = {}
    if slots.first_home(usual, 1)["verdict"] == slots.HOME.over:
        searches["slots"] = slots.TRIED, partial(_fault_of_slots, usual)
    if _is_uneven(usual):
        searches["colony"] = lengths.TRIED, lambda each: (abs(each["win_share"].value - EVEN),)
    return searches


def _fault_of_slots(usual: Figures, tried: Figures) -> tuple[float, ...]:
    """Slots that are alike cure the problem by making draws, so enough is better than most."""
    is_enough = tried[slots.FIGURE].interval().high <= slots.NEARLY_ALWAYS
    is_spoilt = _is_uneven(tried) and not _is_uneven(usual)
    return is_spoilt, not is_enough, tried["draws" if is_enough else slots.FIGURE].value


def _is_uneven(figures: Figures) -> bool:
    return figures.sides(1)["verdict"] in UNEVEN


def _tested(
    draft: Draft, changes: Mapping[str, object], plays: int, attempt: int = 1
) -> Fix | None:
    """A change that does not help its own problem is dropped, and the rest is tested again."""
    if not changes:
        return None
    usual, context = usual_figures(draft), draft.context.under(draft.context.setup.changed(changes))
    after = measure(context, f"fix: test {attempt}", TEST * plays)
    shifts = _shifts(usual, after)
    helpful = {key: new for key, new in changes.items() if helps([shifts[key]])}
    if helpful != changes:
        return _tested(draft, helpful, plays, attempt + 1)
    shown = [shift for shift in shifts.values() if not math.isnan(shift.after.value)]
    if not helps(shown) or any(_is_spoilt(shift) for shift in shown):
        return None
    edits = [_edit(key, usual.setup, context.setup) for key in changes]
    method = sentences(*(METHODS[key] for key in changes), NOT_RETUNED)
    remark = sentences(
        LIMIT if "slots" in changes else "",
        *_side_effects(usual, after),
        _with_second_bot(context, usual.setup, plays),
    )
    return Fix(context.setup, edits, shown, after.plays, method, remark, WINS_IN_WORDS)


def _shifts(usual: Figures, after: Figures) -> dict[str, Shift]:
    """All that the verdict judges, whatever was changed, by the option that should move it."""
    before = slots.first_home(usual, 1).with_ends(slots.FIGURE)
    noun = "the reward for landing first"
    return {
        "slots": Shift("The first mother ship home", noun, before, after[slots.FIGURE], CEILING),
        "colony": side_shift("the first team", Row(usual.sides(1)), after["win_share"]),
    }


def _is_spoilt(shift: Shift) -> bool:
    """Whether it was fair, and now surely is not."""
    return shift.verdict not in (FAIRNESS.within, TOO_CLOSE) and not shift.misses[0]


def _edit(key: str, usual: Setup, patched: Setup) -> Edit:
    old, new = (as_typed(rule_value(setup, key)) for setup in (usual, patched))
    if key == "slots":
        old_values, values = (listed(each.split(",")) for each in (old, new))
        before = "instead of" if key in usual.settings else "where we had guessed"
        rule = f"The Colony's slots are worth {values}, {before} {old_values}."
        return Edit(key, old, new, rule, f"{slots.TOPIC} nearly always wins", (slots.TOPIC,))
    rule = sentences(f"The Colony is on space {new}, not {old}.", *_moved_terrain(usual, patched))
    return Edit(key, old, new, rule, "The game favours one team", (SIDES,))


def _moved_terrain(usual: Setup, patched: Setup) -> Iterator[str]:
    for key in TERRAIN:
        if (spaces := rule_value(patched, key)) != rule_value(usual, key):
            yield f"The {key} are on space{'s' * (len(spaces) > 1)} {listed(map(str, spaces))}."


def _side_effects(usual: Figures, after: Figures) -> Iterator[str]:
    """Those that surely matter."""
    least_rounds = CHANGE_THAT_MATTERS * usual["rounds"].value
    for figure, least, style, words in (
        ("draws", WIN_SHARE_THAT_MATTERS, percent, "A side effect: {} of games are draws, not {}."),
        ("rounds", least_rounds, number, "A game then lasts {} rounds, not {}."),
    ):
        low, high = apart(after[figure], usual[figure]).interval()
        if low > least or high < -least:
            yield words.format(style(after[figure].value), style(usual[figure].value))


def _with_second_bot(context: StudyContext, usual: Setup, plays: int) -> str:
    """The search served only the first bot."""
    if (other := context.second_opinion()) is None:
        return ""
    bot = other.bots[0].name
    found = measure(other, f"fix: {bot}", SECOND * plays)
    before = measure(other.under(usual), f"fix: {bot} before", SECOND * plays)["win_share"]
    players = names_of(context.runner.game).player(bot)
    is_off = slots.first_home(found, 1)["verdict"] == slots.HOME.over
    return sentences(
        leaning_with(players, context.setup, found["win_share"], before),
        "Among them, the first mother ship home nearly always wins." if is_off else "",
    )


FIX = Topic("Finding a fix", _write, 60_000, first=True)
