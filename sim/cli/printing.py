"""A result in the terminal. Everything goes through `Text`, so a ship's name is never markup."""

from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from sim.cli.layout import show_prose, show_table
from sim.cli.log import show_log
from sim.commands.terminal import is_watched, show_read
from sim.page.cells import as_typed
from sim.page.result import Result, grid_of
from sim.page.samples import SAMPLES
from sim.page.sections import Concern, Finding, Section, by_concern
from sim.page.wording import Row, counted, listed, opening, rows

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
    findings = [finding for _, finding in by_concern(result.sections)]
    if any(finding.advice for finding in findings):
        _show_verdict(console, findings)
    else:
        for section in result.sections:
            _show_section(console, section, result)
    console.print()
    if result.meta["plays"]:
        show_prose(console, _played(result), "dim")
    if result.folder:
        page = result.folder.absolute() / "index.html"
        console.print(Text.assemble("Saved: ", (str(page), "bold")), soft_wrap=True)
        for name in result.files:
            file = str(page.with_name(name))
            console.print(Text.assemble("Wrote: ", (file, "bold")), soft_wrap=True)


def _show_verdict(console: Console, findings: Sequence[Finding]) -> None:
    for advice, concern in ((f.advice, f.concern) for f in findings if f.advice):
        _show_finding(console, Finding(advice.headline, advice.size, concern))
        holds = f"Does it hold? {opening(advice.standing)}. {advice.evidence}"
        show_prose(console, holds, "dim", indent="  ")
        show_prose(console, f"We suggest: {advice.suggestion}", indent="  ")
    console.print()
    show_prose(console, "Also on the page", "bold")
    for finding in (finding for finding in findings if not finding.advice):
        show_prose(console, f"{finding.headline}.", COLOURS[finding.concern], indent="  ")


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
    console.print()
    show_prose(console, finding.headline, f"bold {COLOURS[finding.concern]}")
    show_prose(console, finding.detail, indent="  ")


def _played(result: Result) -> str:
    meta = result.meta
    sizes = listed(map(str, meta["table_sizes"]))
    players = "player" if sizes == "1" else "players"
    capped = f"{meta['capped']:,}" if meta["capped"] else "none"
    return (
        f"{counted(meta['plays'], 'game')} of {sizes} {players}, {capped} capped, seed "
        f"{meta['seed']}. Played by bots ({listed(meta['bots'])}), on our reading of the rules."
    )
