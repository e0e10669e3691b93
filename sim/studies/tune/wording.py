"""What to say of a tuned mix of blips."""

from collections.abc import Sequence

from sim.commands.game_studies import MixWords
from sim.experiment.context import Tables
from sim.experiment.metrics import SHARE
from sim.kit.contract import Setup
from sim.optimize.targets import MISSED, TOLERANCE, scale_of, target_in_words
from sim.page.cells import as_typed
from sim.page.input_files import RULES_FILE, rules_file
from sim.page.sections import Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import MORE_GAMES, Row, listed, number, percent, rows, sentences
from sim.stats.verdicts import TOO_CLOSE

NEAR_MISS = 2 * TOLERANCE
METHOD = (
    f"The nearest to the targets was then played on fresh deals. A level counts as met within "
    f"{TOLERANCE:.0%}, and a limit only on its right side. Give {RULES_FILE} to --rules to play "
    "with this mix."
)


def tuning_chapter(tables: Tables, tuned: Setup, words: MixWords) -> Chapter:
    targets, (dealt,) = rows(tables["targets"]), rows(tables["dealt"])
    finding = _finding(targets, rows(tables["mix"]), dealt, words)
    chart = chart_of(
        "moves",
        "mix",
        "blip",
        "count",
        words.axis.format(count=dealt["blip_count"]),
        panels={"current": "Now", "count": "Tuned"},
    )
    columns = ("metric", "relation", "target", "before", "achieved", "verdict")
    views = (
        View(
            "targets",
            columns,
            styles={"before": "number", "achieved": "number"},
            headings={"relation": ""},
        ),
        View("mix", ("blip", "current", "count")),
    )
    remark = f"Tuned by blipsim for {listed(map(_asked, targets))}."
    section = Section("Tuned mix", finding, f"{words.search} {METHOD}", (chart,), views)
    return Chapter(section, tables, {RULES_FILE: rules_file(tuned, remark)})


def _finding(targets: Sequence[Row], mix: Sequence[Row], dealt: Row, words: MixWords) -> Finding:
    missed = [row for row in targets if not row["met"]]
    unsure = [row for row in targets if row["verdict"] == TOO_CLOSE]
    moves = _moves(mix, dealt, words)
    what = "every target" if len(targets) > 1 else _asked(targets[0])
    if any(row["verdict"] == MISSED for row in missed):
        headline = (
            f"We found no mix that reaches {listed(map(_asked, missed))}: this is the nearest"
        )
    elif missed:
        misses = "may just miss" if all(map(_is_near, missed)) else "seems to miss"
        headline = f"The nearest mix {misses} {listed(map(_asked, missed))}"
    else:
        mixed = "This mix" if moves else f"The current {words.deck} already"
        headline = f"{mixed} {'seems to meet' if unsure else 'meets'} {what}"
    detail = sentences(
        moves,
        *map(_achieved, targets),
        f"Whether it meets {listed(map(_asked, unsure))} is {TOO_CLOSE}. {MORE_GAMES}"
        if unsure
        else "",
        "Wider bounds may help, above all on the number dealt (blip_count)." if missed else "",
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


def _asked(target: Row) -> str:
    return target_in_words(target["metric"], target["relation"], as_typed(float(target["target"])))


def _achieved(target: Row) -> str:
    style = percent if target["unit"] == SHARE else number
    was = f", from {style(target['before'])}" if target["before"] != target["achieved"] else ""
    return f"It gives {target['metric']} {target.quoted('achieved', style)}{was}."
