"""What to say of the best fleets, one against one."""

from collections.abc import Sequence

from sim.experiment.context import WIN_SHARE_THAT_MATTERS, Tables
from sim.page.sections import Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import Row, finding_of, listed, percent, rows, sentences, whole_percent
from sim.stats.verdicts import TOO_CLOSE
from sim.studies.fleets.matchups import DUEL
from sim.studies.seats.wording import MARGIN

WORTH_NAMING = 0.05


def matchup_chapters(tables: Tables) -> list[Chapter]:
    return [_counters_chapter(tables), _equilibrium_chapter(tables)]


def _counters_chapter(tables: Tables) -> Chapter:
    counters = rows(tables["counters"])
    finding = _counter(counters[0])
    chart = chart_of(
        "heat",
        "matchups",
        "fleet",
        "win_share",
        "The percentage of games that the fleet at the left wins against the one above",
        series="rival",
        style="points",
    ).around(0.5, WIN_SHARE_THAT_MATTERS)
    caption = "The best answer to each, and its share of their games"
    view = View("counters", ("fleet", "counter", "win_share", "verdict"), caption)
    method = (
        "Games for two sides. The shortlist holds the best fleets against the field, and the best "
        "answers to the first of them from a search of all full fleets. Each counter was played "
        f"again on fresh deals. A share within {MARGIN} of a half counts as level."
    )
    section = Section("Counters", finding, method, (chart,), (view,))
    return Chapter(section, {name: tables[name] for name in ("matchups", "counters")})


def _counter(row: Row) -> Finding:
    best, counter = f"“{row['fleet']}”", f"“{row['counter']}”"
    share = row.quoted("win_share", percent)
    detail = f"The best answer that we found, {counter}, wins {share} of their games."
    figure = row.key_figure(f"win share of {row['counter']} against {row['fleet']}", "win_share")
    if row["verdict"] == DUEL.over:
        return Finding(f"Head to head, {counter} beats {best}", detail, Concern.NOTE, figure)
    if row["corrected_to"] <= 0.5 + WIN_SHARE_THAT_MATTERS:
        return Finding(
            f"Head to head, we found nothing that beats {best}", detail, Concern.NOTE, figure
        )
    headline = f"Whether anything beats {best} head to head is {TOO_CLOSE}"
    return finding_of(headline, detail, Concern.OPEN, figure)


def _equilibrium_chapter(tables: Tables) -> Chapter:
    mix = sorted(rows(tables["equilibrium"]), key=lambda row: -row["weight"])
    (challenger,) = rows(tables["challenger"])
    view = View(
        "equilibrium",
        ("fleet", "weight", "in_mix"),
        styles={"weight": "percent", "in_mix": "percent"},
    )
    method = (
        "The equilibrium is the mix of the shortlisted fleets that none of them beats. Close "
        "matchups make its weights unsteady, so “in mix” is how often a fleet stays in it when the "
        "matchups are varied within their errors. The other full fleets were then searched for a "
        "challenger, which played the mix on fresh deals."
    )
    section = Section(
        "Equilibrium for two sides", _equilibrium(mix, challenger), method, views=(view,)
    )
    return Chapter(section, {name: tables[name] for name in ("equilibrium", "challenger")})


def _equilibrium(mix: Sequence[Row], challenger: Row) -> Finding:
    used = [row for row in mix if row["weight"] >= WORTH_NAMING]
    what = f"“{used[0]['fleet']}”" if len(used) == 1 else f"a mix of {len(used)} fleets"
    shares = listed(f"“{row['fleet']}” {whole_percent(row['weight'])}" for row in used)
    detail = sentences(
        f"The weights are {shares}." if len(used) > 1 else "",
        f"The best challenger that we found, “{challenger['fleet']}”, wins "
        f"{challenger.quoted('win_share', percent)} against it.",
    )
    figure = challenger.key_figure("win share of the best challenger", "win_share")
    if challenger["corrected_to"] <= 0.5 + WIN_SHARE_THAT_MATTERS:
        return Finding(f"Head to head, the safest choice is {what}", detail, Concern.NOTE, figure)
    doubt = (
        "is beaten by a fleet from outside it"
        if challenger["verdict"] == DUEL.over
        else "is not sure to hold"
    )
    headline = f"The shortlist's safest choice, {what}, {doubt}"
    return finding_of(headline, detail, Concern.OPEN, figure)
