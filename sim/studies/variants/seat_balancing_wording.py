"""What to say of house rules that are meant to even the seats."""

from collections.abc import Mapping, Sequence

from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext, Tables
from sim.experiment.effects import BASELINE
from sim.page.players import who_is_seated
from sim.page.sections import Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import Row, finding_of, listed, percent, rows, some_of
from sim.studies.seats.shares import SEAT
from sim.studies.seats.wording import MARGIN, best_and_worst, label_column, seat_wins


def seat_balancing_chapter(tables: Tables, context: StudyContext) -> Chapter:
    best, tried = rows(tables["evenest"]), tables["house_rules"].groupby("change", sort=False)
    by_rule = {str(rule): rows(seats) for rule, seats in tried}
    label = label_column(tables["evenest"])
    finding = _finding(best, by_rule)
    chart = chart_of(
        "heat",
        "house_rules",
        "change",
        "win_share",
        "The share of games that each seat wins",
        series=label,
        style="percent",
    ).around(1 / len(best), WIN_SHARE_THAT_MATTERS)
    views = (
        View("house_rules", ("change", label, "win_share", "verdict")),
        View("evenest", ("change", label, "win_share", "verdict"), "The best, on fresh deals"),
    )
    method = (
        f"{who_is_seated(context)} took every seat equally often. The best rule has the "
        "least between its best and worst seats, after the two most promising played more games. "
        f"A share within {MARGIN} of an even one counts as even."
    )
    return Chapter(Section("Evening the seats", finding, method, (chart,), views), tables)


def _finding(best: Sequence[Row], by_rule: Mapping[str, Sequence[Row]]) -> Finding:
    rule = best[0]["change"]
    even = all(seat["verdict"] == SEAT.within for seat in best)
    uneven = any(seat["verdict"] in (SEAT.over, SEAT.under) for seat in best)
    detail = f"On fresh deals, {_ends(best)}, where {percent(1 / len(best))} would be even."
    if rule == BASELINE:
        headline = "No house rule tried makes the seats more even"
    else:
        headline = (
            f"{rule} evens the seats"
            if even
            else f"Of the house rules tried, {rule} comes nearest to even seats"
        )
        detail += f" Without it, {_ends(by_rule[BASELINE])}."
    if close := _as_good(rule, by_rule):
        detail += f" It cannot be told apart from {some_of(close)}."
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
