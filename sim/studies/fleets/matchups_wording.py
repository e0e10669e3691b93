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
        "dots", "counters", "pair", "win_share", "Games won by the first named", name="matchups"
    ).around(0.5, WIN_SHARE_THAT_MATTERS, f"Half, give or take {MARGIN}")
    headings = {"counter": "Its toughest rival", "win_share": "Games that the rival wins"}
    view = View("counters", ("fleet", "counter", "win_share", "verdict"), headings=headings)
    method = (
        "These are games between two sides. We took the strongest fleets, added those that do "
        "best against the very strongest, and played every pair. Each fleet then met its toughest "
        "rival again in new games, which give the figures here."
    )
    section = Section("Counters", finding, method, (chart,), (view,))
    return Chapter(section, {name: tables[name] for name in ("matchups", "counters")})


def _counter(row: Row) -> Finding:
    best, counter = f"“{row['fleet']}”", f"“{row['counter']}”"
    share = row.quoted("win_share", percent)
    detail = f"Its toughest rival, {counter}, wins {share} of their games."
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
        ("fleet", "weight"),
        styles={"weight": "percent"},
        headings={"weight": "Bring it this often"},
    )
    method = (
        "If a rival can guess your fleet, they may bring one that beats it. So we worked out how "
        "often to bring each of the strongest, picking at random, so that none of them beats you. "
        "Where fleets are nearly level, other mixes do about as well. We then searched all the "
        "other fleets for one that beats this mix."
    )
    section = Section(
        "The safest fleet against one rival", _equilibrium(mix, challenger), method, views=(view,)
    )
    return Chapter(section, {name: tables[name] for name in ("equilibrium", "challenger")})


def _equilibrium(mix: Sequence[Row], challenger: Row) -> Finding:
    used = [row for row in mix if row["weight"] >= WORTH_NAMING]
    what = f"“{used[0]['fleet']}”" if len(used) == 1 else f"a mix of {len(used)} fleets"
    shares = listed(f"“{row['fleet']}” {whole_percent(row['weight'])}" for row in used)
    detail = sentences(
        f"Pick at random: {shares}." if len(used) > 1 else "",
        f"The toughest rival that we found, “{challenger['fleet']}”, wins "
        f"{challenger.quoted('win_share', percent)} against it.",
    )
    figure = challenger.key_figure("win share of the best challenger", "win_share")
    if challenger["corrected_to"] <= 0.5 + WIN_SHARE_THAT_MATTERS:
        return Finding(f"Head to head, the safest choice is {what}", detail, Concern.NOTE, figure)
    doubt = (
        "can still be beaten"
        if challenger["verdict"] == DUEL.over
        else "may or may not be beatable"
    )
    headline = f"Head to head, the safest choice that we found, {what}, {doubt}"
    return finding_of(headline, detail, Concern.OPEN, figure)
