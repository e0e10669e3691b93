"""Writing tables as users do, and loading them as ships."""

import io
import re
import zipfile

import openpyxl

from sim.games.star_crashers.options import Options
from sim.games.star_crashers.ships import load_ships
from sim.inputs.accounts import unit_lines


def loaded(tmp_path, content, **options):
    path = tmp_path / "ships.csv"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return load_ships(path, Options(**options))


def load(tmp_path, content, **options):
    return loaded(tmp_path, content, **options).units


def told(tmp_path, content):
    return unit_lines(loaded(tmp_path, content))


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, lines in sheets.items():
        sheet = book.create_sheet(title)
        for line in lines:
            sheet.append(line)
    return book


def saved(book, values=(), by_script=False):
    """`values` gives formulas the results that a spreadsheet would save."""
    raw, mended = io.BytesIO(), io.BytesIO()
    book.calculation.fullCalcOnLoad = by_script or None
    book.save(raw)
    with zipfile.ZipFile(raw) as source, zipfile.ZipFile(mended, "w") as copy:
        for name in source.namelist():
            xml = source.read(name).decode()
            for formula, kind, value in values:
                unsaved = rf"><f>{re.escape(formula)}</f><v ?(/>|></v>)"
                xml = re.sub(unsaved, f' t="{kind}"><f>{formula}</f><v>{value}</v>', xml)
            copy.writestr(name, xml)
    return mended.getvalue()
