"""A result in the terminal. Everything goes through `Text`, so a ship's name is never markup."""

from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from sim.cli.layout import show_prose, show_table
from sim.cli.log import show_log
from sim.commands.terminal import is_watched, show_read
from sim.page.cells import as_typed
from sim.page.outline import Outline
from sim.page.result import Result, grid_of
from sim.page.samples import SAMPLES, games_played
from sim.page.sections import Concern, Finding, Section, Statement, Sureness, by_concern
from sim.page.wording import Row, counted, rows

COLOURS = {Concern.ACT: "yellow", Concern.OPEN: "", Concern.FINE: "green", Concern.NOTE: "cyan"}
PIPED_WIDTH = 160
"""A file or a pipe has no edge, and a row that is kept on one line can be searched for."""


def show(result: Result) -> None:
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = PIPED_WIDTH
    # Someone who watched the games being played was shown this before they began.
    if not (console.is_terminal and is_watched() and "seed" in result.meta):
        show_read(console, result.meta.get("read", {}))
    console.print(Text(result.meta["heading"], "bold underline"))
    show_prose(console, result.meta.get("notice", ""), "dim")
    if "events" in result.tables:
        show_log(console, result.tables["events"])
    if (outline := Outline(result.sections)).is_report:
        _show_report(console, outline)
    else:
        for section in result.sections:
            _show_section(console, section, result)
    console.print()
    _show_sureness(console, result.sections)
    if result.meta["plays"]:
        show_prose(console, f"{games_played(result.meta)} Seed {result.meta['seed']}.", "dim")
    if result.folder:
        page = result.folder.absolute() / "index.html"
        console.print(Text.assemble("Saved: ", (str(page), "bold")), soft_wrap=True)
        for name in result.files:
            file = str(page.with_name(name))
            console.print(Text.assemble("Wrote: ", (file, "bold")), soft_wrap=True)


def _show_report(console: Console, outline: Outline) -> None:
    console.print()
    show_prose(console, outline.headline, "bold")
    for _, statement in outline.problems + outline.other_points:
        _show_statement(console, statement)
    for section in (outline.recommendation, *outline.cautions):
        if section and section.finding:
            steps = section.recommendation.steps if section.recommendation else ()
            _show_statement(console, section.finding.statements[0], steps)
    told = {topic for topic, _ in outline.problems + outline.other_points}
    if others := [s.finding for s in outline.folded if s.finding and s.topic not in told]:
        console.print()
        show_prose(console, "Also on the page", "bold")
        for finding in others:
            show_prose(
                console, _rated(finding.headline, finding.sureness), indent="  ", hanging="  "
            )


def _show_section(console: Console, section: Section, result: Result) -> None:
    if section.finding:
        _show_finding(console, section.finding)
    if SAMPLES in (view.table for view in section.views):
        return  # the closing line says what was played
    for view in section.views:
        if view.table == "rules":
            _show_rules(console, rows(result.tables["rules"]))
            continue
        cells = grid_of(result, view)
        if not cells.rows:
            continue
        console.print()
        show_prose(console, cells.caption)
        show_table(console, cells)
        if cells.rows_left_out:
            more = counted(cells.rows_left_out, "more row")
            show_prose(console, f"… and {more}. --out or --json gives the whole table.", "dim")
    if not section.finding:
        show_prose(console, section.method, "dim")


def _show_rules(console: Console, rules: Sequence[Row]) -> None:
    """As a list: a table of sentences is unreadable in a narrow terminal."""
    for group in dict.fromkeys(rule["group"] for rule in rules):
        console.print()
        console.print(Text(group.capitalize(), "bold cyan"))
        for rule in (rule for rule in rules if rule["group"] == group):
            setting = f"  {rule['key']} = {as_typed(rule['value'])}"
            default = (
                f", default {as_typed(rule['default'])}" if rule["value"] != rule["default"] else ""
            )
            console.print(
                Text.assemble((setting, "bold"), (f"  ({rule['source']}{default})", "dim"))
            )
            meaning = f"{rule['meaning'].rstrip('.')}. Allowed: {rule['allowed'].rstrip('.')}."
            show_prose(console, meaning, indent="      ")


def _show_finding(console: Console, finding: Finding) -> None:
    _show_statement(
        console, Statement(finding.headline, finding.detail, finding.concern, finding.sureness)
    )


def _show_statement(console: Console, statement: Statement, steps: Sequence[str] = ()) -> None:
    console.print()
    headline = _rated(statement.headline, statement.sureness)
    show_prose(console, headline, f"bold {COLOURS[statement.concern]}")
    for number, step in enumerate(steps, 1):
        show_prose(console, f"{number}. {step}", indent="  ", hanging="   ")
    show_prose(console, statement.exceptions, "italic", indent="  ")
    show_prose(console, statement.size, indent="  ")


def _rated(headline: str, sureness: Sureness | None) -> str:
    return f"{headline} [{sureness}]" if sureness else headline


def _show_sureness(console: Console, sections: Sequence[Section]) -> None:
    """The meaning of each of the three words that was used."""
    used = {each.sureness for _, finding in by_concern(sections) for each in finding.statements}
    for sureness in (each for each in Sureness if each in used):
        show_prose(console, f"[{sureness}] {sureness.meaning}", "dim", hanging="  ")
