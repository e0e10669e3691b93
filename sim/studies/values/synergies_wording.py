"""What to say of repeats, and of ships in each other's company."""

from collections.abc import Sequence

from sim.experiment.context import Tables
from sim.inputs.fleet_names import plural
from sim.kit.contract import Setup
from sim.kit.parts import Words
from sim.page.sections import Chapter, Concern, Finding, Section, View
from sim.page.wording import Row, counted, finding_of, rows, sentences, signed
from sim.studies.values.synergies import EXTRA, extra_that_matters

MOST_SHOWN = 8
MOST_NAMED = 3


def synergy_chapters(tables: Tables, setup: Setup) -> list[Chapter]:
    """None if the games were too few."""
    found = {name: tables[name] for name in ("repeats", "pairs") if len(tables.get(name, ()))}
    if not found:
        return []
    captions = {
        "repeats": "What each later copy is worth beyond the first, in points",
        "pairs": "What the two are worth together beyond what they are worth apart, in points",
    }
    views = tuple(
        View(name, (*labels, "extra", "verdict"), captions[name], {"extra": "signed"}, MOST_SHOWN)
        for name, labels in (("repeats", ["name"]), ("pairs", ["name", "partner"]))
        if name in found
    )
    companies = [row for table in found.values() for row in rows(table)]
    finding = _finding(sorted(companies, key=lambda row: -abs(row["extra"])), setup.words)
    method = setup.words.say(
        "We worked these out from the {scores} won in the games that gave each {unit}'s worth. "
        "Any {unit} adds less to a bigger fleet, and we allow for that. A difference of under "
        f"{counted(round(extra_that_matters(setup), 2), 'point')} counts as none."
    )
    return [Chapter(Section("Repeats and pairs", finding, method, views=views), found)]


def _finding(companies: Sequence[Row], words: Words) -> Finding:
    clear = [row for row in companies if row["verdict"] in (EXTRA.over, EXTRA.under)]
    told = clear[:MOST_NAMED] or companies[:1]
    detail = sentences(*(f"{_subject(r)}: {r.quoted('extra', signed, 'points')}." for r in told))
    figure = told[0].key_figure(f"extra worth, in points: {_subject(told[0])}", "extra")
    if clear:
        than = "they are apart" if "partner" in clear[0] else "the first"
        return Finding(
            f"{_subject(clear[0])} are {clear[0]['verdict']} than {than}",
            detail,
            Concern.NOTE,
            figure,
        )
    detail = f"This comes nearest to mattering. {detail}"
    if all(row["verdict"] == EXTRA.within for row in companies):
        return Finding(
            words.say("A fleet is worth about the sum of its {units}"), detail, Concern.FINE, figure
        )
    headline = words.say("No {unit} is clearly worth more or less beside another")
    return finding_of(headline, detail, Concern.OPEN, figure)


def _subject(company: Row) -> str:
    if "partner" not in company:
        return f"Extra {plural(company['name'])}"
    return f"{company['name']} and {company['partner']} together"
