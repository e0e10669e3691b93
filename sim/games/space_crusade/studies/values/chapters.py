"""What to say of the values of the marines' figures, and of the aliens."""

from collections.abc import Mapping, Sequence

import pandas as pd

from sim.experiment.effects import FAIR_WITHIN
from sim.page.sections import Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import MORE_GAMES, Row, counted, judged, rows, sentences, some_of, tenths
from sim.stats.verdicts import NOT_MEASURED, TOO_CLOSE
from sim.studies.values.tables import PRICE

from .aliens import BOX_POINTS, POINTS_A_SQUAD
from .marines import MOST_TROOPERS, SQUADS_A_DEAL, TOO_FEW
from .table import ALIEN, DEPENDS, NO_BOUNTY

MARINES_TOPIC, ALIENS_TOPIC = "What the marines are worth", "What the aliens are worth"
MOST_NAMED = 3
FAIR = f"A worth within {FAIR_WITHIN:.0%} of the cost is fair."
VERDICTS = {DEPENDS: "depends on the other aliens", NO_BOUNTY: "scores nothing when killed"}
MARINES_METHOD = (
    f"Each deal was played by {SQUADS_A_DEAL} squads in each seat, picked at random: a commander "
    f"and 1 to {MOST_TROOPERS} others. We measured how much one more of a figure adds to what its "
    "squad scores for kills and missions. Losses are left out, and all figures played at one cost, "
    "so that no cost sways a worth. A commander is measured against a marine in his place. Each "
    "worth is that score, scaled so that the three commanders add up to their cost in the "
    "rulebook, and so do the marine, the three heavy weapons, the tarantula and the dreadnought. A "
    "squad must have one commander, so his worth compares him only with other commanders."
)
ALIENS_METHOD = (
    "An alien's cost is also what a squad scores for killing it, so an underpriced one does more "
    "harm than the reward makes up for. Each kind had a ship to itself, with about "
    f"{POINTS_A_SQUAD} points' worth for each squad, and no mission or reinforcements. Its worth "
    "is the lives taken by each one met, scaled so that the aliens in the game's box still add up "
    f"to {BOX_POINTS} points. A squad has few lives to lose, so the deadliest are worth more than "
    "we show. As a check, we made the same count in the usual ship, where other aliens draw the "
    "fire or take the lives first. Genestealers come only through events, so they have only that."
)


def values_chapters(table: pd.DataFrame, caveat: str) -> list[Chapter]:
    """Both show the one table."""
    table = table.assign(is_marine=table["group"] != ALIEN, is_alien=table["group"] == ALIEN)
    marines = _section(
        MARINES_TOPIC,
        table,
        "is_marine",
        sentences(MARINES_METHOD, FAIR, caveat),
        {"earns": "Points that it scores"},
    )
    aliens = _section(
        ALIENS_TOPIC,
        table,
        "is_alien",
        sentences(ALIENS_METHOD, FAIR, caveat),
        {"hits": "Lives that it takes", "mixed": "Worth in the usual ship"},
    )
    return [Chapter(marines, {"values": table}), Chapter(aliens, {})]


def _section(
    topic: str, table: pd.DataFrame, where: str, method: str, more: Mapping[str, str]
) -> Section:
    figures, is_alien = rows(table[table[where]]), where == "is_alien"
    finding = _finding(figures, "alien" if is_alien else "marine figure")
    chart = chart_of(
        "costs",
        "values",
        "name",
        "value",
        "Worth, in points",
        name="alien_values" if is_alien else "values",
        margin=FAIR_WITHIN,
        key=f"Within {FAIR_WITHIN:.0%} of its cost",
        where=where,
        names={"verdict": VERDICTS},
        beside={"mixed": "In the usual ship"} if is_alien else {},
    )
    notes = ("note",) if any(figure["note"] for figure in figures) else ()
    columns = ("name", "printed", "value", "verdict", *notes)
    views = (
        View(
            "values", columns, styles={"value": "tenths"}, where=where, names={"verdict": VERDICTS}
        ),
        View("values", ("name", *more), styles={"hits": "number"}, where=where, headings=more),
    )
    is_drawn = any(figure["verdict"] != NOT_MEASURED for figure in figures)
    return Section(topic, finding, method, (chart,) if is_drawn else (), views)


def _finding(figures: Sequence[Row], noun: str) -> Finding:
    def named(start: str, verdict: str) -> str:
        names = [figure["name"] for figure in judged(figures, verdict)]
        return f"{start}: {some_of(names, 6)}." if names else ""

    measured = [figure for figure in figures if figure["verdict"] != NOT_MEASURED]
    if not measured:
        why = figures[0]["note"]
        detail = sentences(f"The reason is that {why}.", MORE_GAMES if why == TOO_FEW else "")
        return Finding(f"We could not find the worth of any {noun}", detail, Concern.OPEN)
    wrong = sorted(judged(figures, PRICE.under, PRICE.over), key=lambda figure: -_gap(figure))
    if wrong:
        headline = f"{len(wrong)} of {len(measured)} {noun}s {'are' if wrong[1:] else 'is'} "
        most = f", {wrong[0]['name']} the most" if wrong[1:] else f": {wrong[0]['name']}"
        headline, concern = f"{headline}mispriced{most}", Concern.ACT
    elif len(judged(figures, PRICE.within, NO_BOUNTY)) == len(figures):
        headline, concern = f"Every {noun} with a cost is fairly priced", Concern.FINE
    else:
        headline, concern = f"No {noun} is clearly mispriced", Concern.OPEN
    told = wrong[:MOST_NAMED] or [max(measured, key=_gap)]
    detail = sentences(
        *(f"{_told(figure)}." for figure in told),
        *(
            f"{_told(figure)}. Killing it scores nothing."
            for figure in judged(figures, NO_BOUNTY)
            if figure not in told
        ),
        named("Fair", PRICE.within),
        named("No verdict, since the worth depends on the other aliens aboard", DEPENDS),
        named("Not measured", NOT_MEASURED),
        named(TOO_CLOSE.capitalize(), TOO_CLOSE),
        MORE_GAMES if judged(figures, TOO_CLOSE) else "",
    )
    figure = told[0].key_figure(f"worth of {told[0]['name']}", "value")
    return Finding(headline, detail, concern, figure)


def _gap(figure: Row) -> float:
    return float(abs(figure["value"] - figure["printed"]))


def _told(figure: Row) -> str:
    cost = counted(figure["printed"], "point")
    return f"{figure['name']} costs {cost} and is worth {figure.quoted('value', tenths)}"
