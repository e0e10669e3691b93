"""What to say of how far a mix can move each metric, and of what else a tuned one does."""

from collections.abc import Sequence

from sim.experiment.context import Tables
from sim.experiment.effects import EFFECT
from sim.experiment.metrics import SHARE, Metric
from sim.optimize.targets import Target
from sim.page.sections import Chapter, Concern, Finding, Section, View
from sim.page.wording import MORE_GAMES, Row, listed, number, percent, rows, sentences
from sim.stats.verdicts import TOO_CLOSE
from sim.studies.variants.wording import CLEAR, SIZES, by_how_much, effects_view

MOST_NAMED = 4
REACH_METHOD = (
    "Each kind in turn was given as much of the deck as the limits allow, with the fewest and the "
    "most dealt, and these mixes played the same deals. A mix between them may go a little "
    f"further. A figure moves if its two ends are surely apart. {SIZES}"
)


def side_effects_chapter(tables: Tables, metrics: Sequence[Metric]) -> Chapter:
    effects, nouns = rows(tables["effects"]), {metric.name: metric.words for metric in metrics}
    moves = [
        f"{'raises' if row['verdict'] == EFFECT.over else 'lowers'} {nouns[row['metric']]}"
        for row in effects
        if row["verdict"] in CLEAR
    ]
    is_sure = all(row["verdict"] != TOO_CLOSE for row in effects)
    headline = f"The tuned mix makes no clear difference to {listed(nouns.values())}"
    if moves:
        headline = f"The tuned mix {listed(moves)}"
    elif is_sure:
        headline = f"The tuned mix leaves {listed(nouns.values())} much the same"
    sizes = (f"{nouns[row['metric']]} by {by_how_much(row)}" for row in effects)
    detail = sentences(
        f"It changes {listed(sizes)}.",
        f"To choose {'them' if effects[1:] else 'that'}, use --target with {listed(nouns)}.",
        "" if is_sure else MORE_GAMES,
    )
    figure = effects[0].key_figure(f"change in {effects[0]['metric']}", "size")
    view = effects_view("effects")
    method = f"The current mix and the tuned one played the same deals. {SIZES}"
    finding = Finding(headline, detail, Concern.NOTE, figure)
    return Chapter(Section("Beside the targets", finding, method, views=(view,)), tables)


def reach_chapter(tables: Tables, missed: Sequence[Target], metrics: Sequence[Metric]) -> Chapter:
    nouns = {metric.name: metric.words for metric in metrics}
    ranges = {row["metric"]: Row(row, noun=nouns[row["metric"]]) for row in rows(tables["reach"])}
    asked = list(dict.fromkeys(target.metric.name for target in missed))
    stuck = [nouns[name] for name in asked if not ranges[name]["moves"]]
    others = [_span(row) for name, row in ranges.items() if row["moves"] and name not in asked]
    beyond = [t for t in missed if not t.percentile and _is_beyond(t, ranges[t.metric.name])]
    headline, concern = (
        f"A mix can take {listed(_span(ranges[name]) for name in asked)}",
        Concern.NOTE,
    )
    if stuck:
        headline, concern = f"No mix that we tried clearly moves {listed(stuck)}", Concern.ACT
    elif beyond:
        headline += ", which falls short"
    detail = sentences(
        f"The mixes that we tried take {listed(_span(ranges[name]) for name in asked)}.",
        f"They do clearly move {listed(others[:MOST_NAMED])}, so a target can be set on those."
        if others
        else "They clearly move nothing else. Widen the limits (--bound), or play more games (-n).",
    )
    view = View(
        "reach",
        ("metric", "lowest", "highest", "moves"),
        styles={"lowest": "number", "highest": "number"},
        headings={"moves": "Clearly moves"},
    )
    finding = Finding(headline, detail, concern)
    return Chapter(Section("What a mix can move", finding, REACH_METHOD, views=(view,)), tables)


def _is_beyond(target: Target, reach: Row) -> bool:
    least, most = target.band()
    return bool(most < reach["lowest_low"] or least > reach["highest_high"])


def _span(reach: Row) -> str:
    style = percent if reach["unit"] == SHARE else number
    return f"{reach['noun']} from {style(reach['lowest'])} to {style(reach['highest'])}"
