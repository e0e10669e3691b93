"""What to say of house rules that are meant to even the seats."""

from collections.abc import Mapping, Sequence

from sim.commands.game_studies import names_of
from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext, Tables
from sim.experiment.effects import BASELINE
from sim.page.names import Names
from sim.page.players import who_is_seated
from sim.page.sections import Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import Row, finding_of, listed, opening, percent, rows
from sim.studies.seats.shares import SEAT
from sim.studies.seats.wording import MARGIN, best_and_worst, label_column, seat_wins
from sim.studies.variants.phrases import if_any, if_typed


def seat_balancing_chapter(tables: Tables, context: StudyContext) -> Chapter:
    best, tried = rows(tables["evenest"]), tables["house_rules"].groupby("change", sort=False)
    by_rule = {str(rule): rows(seats) for rule, seats in tried}
    label, names = label_column(tables["evenest"]), names_of(context.runner.game)
    finding = _finding(best, by_rule, names)
    chart = chart_of(
        "heat",
        "house_rules",
        "change",
        "win_share",
        "The share of games that each seat wins",
        series=label,
        style="percent",
    ).around(1 / len(best), WIN_SHARE_THAT_MATTERS)
    view = View(
        "house_rules", ("change", label, "win_share", "verdict"), headings={"change": "Rules"}
    )
    method = (
        f"{who_is_seated(context, names)} took every seat equally often. The two most promising "
        "rules played more games, and the best is the one with the least between its best and "
        "worst seats. Its figures are from new games, played after it was picked. A seat within "
        f"{MARGIN} of a fair share counts as even."
    )
    return Chapter(Section("Evening the seats", finding, method, (chart,), (view,)), tables)


def _finding(best: Sequence[Row], by_rule: Mapping[str, Sequence[Row]], names: Names) -> Finding:
    rule = best[0]["change"]
    even = all(seat["verdict"] == SEAT.within for seat in best)
    uneven = any(seat["verdict"] in (SEAT.over, SEAT.under) for seat in best)
    fair = f"where {percent(1 / len(best))} would be a fair share"
    detail = f"{opening(if_typed(names, rule))}, {_ends(best)}, {fair}."
    if rule == BASELINE:
        headline = "No house rule that we tried makes the seats more even"
    else:
        how = "The seats are" if even else "Of the house rules tried, the seats come nearest to"
        headline = f"{how} even {names.condition(rule)}"
        detail += f" As the rules stand, {_ends(by_rule[BASELINE])}."
    if close := _as_good(rule, by_rule):
        detail += f" The seats may be just as even {if_any(names, close)}."
    top = max(best, key=lambda seat: seat["win_share"])
    figure = top.key_figure(f"win share of the best seat under {rule}", "win_share")
    if not (even or uneven):
        return finding_of(headline, detail, Concern.OPEN, figure)
    return Finding(headline, detail, Concern.NOTE, figure)


def _as_good(best: str, by_rule: Mapping[str, Sequence[Row]]) -> list[str]:
    """Those whose seats may, within their intervals, lie as close together as the best one's."""

    def gap(seats: Sequence[Row], top: str, bottom: str) -> float:
        return float(max(seat[top] for seat in seats) - min(seat[bottom] for seat in seats))

    to_beat = gap(by_rule[best], "win_share", "win_share")
    others = ((rule, seats) for rule, seats in by_rule.items() if rule != best)
    return [r for r, seats in others if gap(seats, "win_share_low", "win_share_high") <= to_beat]


def _ends(seats: Sequence[Row]) -> str:
    return listed(map(seat_wins, best_and_worst(seats)))
