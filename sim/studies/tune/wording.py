"""What to say of a tuned mix of blips."""

from collections.abc import Sequence

from sim.commands.game_studies import MixWords
from sim.experiment.context import Tables
from sim.experiment.metrics import SHARE
from sim.kit.contract import Setup
from sim.optimize.targets import MISSED, TOLERANCE, Target, scale_of
from sim.page.input_files import RULES_FILE, rules_file
from sim.page.sections import Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import MORE_GAMES, Row, listed, number, opening, percent, rows, sentences
from sim.stats.verdicts import TOO_CLOSE

MIXES = {"current": "Now", "count": "Tuned"}
NEAR_MISS = 2 * TOLERANCE
METHOD = (
    "The one nearest to the targets then played new games, which give the figures here. A target "
    f"of about so much is met within {TOLERANCE:.0%}, and a limit only on its right side. Give "
    f"{RULES_FILE} to --rules to play with this mix."
)


def tuning_chapter(
    tables: Tables, asked: Sequence[Target], tuned: Setup, words: MixWords
) -> Chapter:
    (dealt,), found = rows(tables["dealt"]), zip(asked, rows(tables["targets"]), strict=True)
    targets = [Row(row, noun=target.noun) for target, row in found]
    finding = _finding(targets, rows(tables["mix"]), dealt, words)
    chart = chart_of(
        "moves",
        "mix",
        "blip",
        "count",
        words.axis.format(count=dealt["blip_count"]),
        panels=MIXES,
    )
    blips = {blip: blip.replace("_", " ") for blip in tables["mix"]["blip"]}
    columns = ("goal", "before", "achieved", "verdict")
    views = (
        View(
            "targets",
            columns,
            styles={"before": "number", "achieved": "number"},
            headings={"goal": "Target", "achieved": "After"},
        ),
        View("mix", ("blip", "current", "count"), headings=MIXES, names={"blip": blips}),
    )
    remark = f"Tuned by blipsim for {listed(map(str, asked))}."
    section = Section("Tuned mix", finding, f"{words.search} {METHOD}", (chart,), views)
    return Chapter(section, tables, {RULES_FILE: rules_file(tuned.settings, remark)})


def _finding(targets: Sequence[Row], mix: Sequence[Row], dealt: Row, words: MixWords) -> Finding:
    missed = [row for row in targets if not row["met"]]
    unsure = [row for row in targets if row["verdict"] == TOO_CLOSE]
    moves = _moves(mix, dealt, words)
    what = "every target" if len(targets) > 1 else _asked(targets)
    if any(row["verdict"] == MISSED for row in missed):
        headline = (
            f"We found no mix that meets {_asked(missed)}: this is as near as our search came"
        )
    elif missed:
        misses = "may just miss" if all(map(_is_near, missed)) else "seems to miss"
        headline = f"The nearest mix {misses} {_asked(missed)}"
    else:
        mixed = "This mix" if moves else f"The current {words.deck} already"
        headline = f"{mixed} {'seems to meet' if unsure else 'meets'} {what}"
    detail = sentences(
        moves,
        *map(_achieved, targets),
        f"It is {TOO_CLOSE} whether it meets {_asked(unsure)}. {MORE_GAMES}" if unsure else "",
        "Wider limits (--bound) may help, above all on the number dealt (blip_count)."
        if missed
        else "",
    )
    first = (missed or targets)[0]
    concern = Concern.ACT if missed else Concern.OPEN if unsure else Concern.NOTE
    return Finding(headline, detail, concern, first.key_figure(first["metric"], "achieved"))


def _is_near(target: Row) -> bool:
    """A miss that is too close to call may be a wide one, from too few games to judge."""
    scale = scale_of(target["target"], is_share=target["unit"] == SHARE)
    return bool(abs(target["achieved"] - target["target"]) <= NEAR_MISS * scale)


def _moves(mix: Sequence[Row], dealt: Row, words: MixWords) -> str:
    def some(sign: int) -> list[str]:
        changes = ((sign * (row["count"] - row["current"]), row["blip"]) for row in mix)
        return [words.copies(n, blip.replace("_", " ")) for n, blip in changes if n > 0]

    count = words.recount.format(count=dealt["blip_count"], current=dealt["current"])
    return sentences(
        *(
            f"{verb} {listed(some(sign))}."
            for verb, sign in (("Add", 1), ("Take out", -1))
            if some(sign)
        ),
        count * (dealt["blip_count"] != dealt["current"]),
    )


def _asked(targets: Sequence[Row]) -> str:
    goals = listed(f"“{target['goal']}”" for target in targets)
    return f"the target{'s' * (len(targets) > 1)} {goals}"


def _achieved(target: Row) -> str:
    style = percent if target["unit"] == SHARE else number
    moved = target["before"] != target["achieved"]
    verb = f"goes from {style(target['before'])} to" if moved else "is"
    return f"{opening(target['noun'])} {verb} {target.quoted('achieved', style)}."
