"""Files that a study writes for the user to give back to us, with --ships or --rules."""

import csv
import io
from collections.abc import Mapping, Sequence

import tomli_w

from sim.inputs.text import guarded
from sim.kit.contract import Setup
from sim.page.cells import as_typed

SHIPS_FILE, RULES_FILE = "ships.csv", "rules.toml"


def ships_file(setup: Setup, costs: Mapping[str, str] | None = None) -> str:
    """The whole ship table, so that it stands without the file that it came from."""
    units = zip(setup.units, setup.unit_table, strict=False)
    repriced = [{**row, "points": costs[unit.name]} for unit, row in units] if costs else None
    return table_file(repriced or setup.unit_table)


def table_file(rows: Sequence[Mapping[str, str]]) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows({column: guarded(cell) for column, cell in row.items()} for row in rows)
    return text.getvalue()


def encoded(name: str, text: str) -> bytes:
    """The bytes of a file that the user may edit.

    Only by the mark does Excel take a CSV for UTF-8, and so show its accents and save new ones.
    """
    return text.encode("utf-8-sig" if name.endswith(".csv") else "utf-8")


def rules_file(settings: Mapping[str, object], remark: str) -> str:
    """Give it everything that was set, so that it stands without the options that it came from."""
    tables: dict[str, dict[str, object]] = {}
    for key, value in settings.items():
        table, _, name = key.rpartition(".")
        if table in settings:  # TOML cannot hold both a whole (deck) and a table of its parts
            table, name = "", key
        tables.setdefault(table, {})[name] = (
            value if isinstance(value, int | float) else as_typed(value)
        )
    return f"# {remark}\n{tomli_w.dumps(tables.pop('', {}) | tables)}"
