"""A file's cells as text, before anything is known of what they mean."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from operator import and_
from pathlib import Path

from sim.inputs.errors import InputError
from sim.inputs.files import read_text
from sim.inputs.numbers import read_number

MAX_LINES = 50_000
_DELIMITERS = ",;\t|"
_MARKDOWN_RULE = re.compile(r"(?=.*\|)[ |]*:?-+:? *(\| *:?-+:? *)*\|? *")
_MARKDOWN_EMPHASIS = re.compile(r"(\*\*|__|`)(?=\S)(.+?)\1|^([*_])(?=\w)(.+)\3$")
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_MARKDOWN_AS_SEEN = {
    r"\[([^\]]+)\]\([^)]*\)": r"\1",
    r"</?(del|s|strike)>": "~~",
    r"</?(b|i|em|strong)>": "",
    r"<br ?/?>": "\n",
    r"\\(\W|_)": r"\1",
}

Lines = list[list[str]]


@dataclass(frozen=True)
class Grid:
    """A workbook's sheet, or a text file split at one delimiter."""

    lines: Lines
    sheet: str = ""
    hidden: bool = False
    faults: Mapping[tuple[int, int], str] = field(default_factory=dict)
    """By row and column, from 0: why the cell's text is not to be believed, and the cure."""
    delimiter: str = ""
    """Only where a cell can hold it by being in quotes."""


def text_grids(path: Path) -> Iterator[Grid]:
    """One for each way to split the text. Its header will tell which is right."""
    text = read_text(path, cure="Save it as xlsx, or as CSV in UTF-8.")
    if len(re.findall(rf"[^\s{_DELIMITERS}].*", text)) > MAX_LINES:
        raise InputError(f"{path} has more than {MAX_LINES:,} lines. Is it the right file?")
    if any(map(_MARKDOWN_RULE.fullmatch, text.split("\n"))):
        yield Grid([*map(_markdown_cells, _COMMENT.sub(_as_words, text).split("\n"))])
    for delimiter in [each for each in _DELIMITERS if each in text] or ",":
        # The empty line that is added stays empty, unless a quote is still open.
        lines = csv.reader(io.StringIO(text + "\n\n"), delimiter=delimiter, skipinitialspace=True)
        try:
            yield Grid(list(lines), delimiter=delimiter)
        except csv.Error as error:
            raise InputError(f"{path} cannot be read as CSV: {error}.") from None


def _markdown_cells(line: str) -> list[str]:
    if _MARKDOWN_RULE.fullmatch(line):
        return []
    cells = re.split(r"(?<!\\)\|", re.sub(r"^\s*\||(?<!\\)\|\s*$", "", line))
    cells = [_MARKDOWN_EMPHASIS.sub(r"\2\4", cell.strip()) for cell in cells]
    for markup, seen in _MARKDOWN_AS_SEEN.items():
        cells = [re.sub(markup, seen, cell) for cell in cells]
    return cells


def _as_words(comment: re.Match[str]) -> str:
    """A row that is commented out has no cells, and so is named as not read."""
    return comment[0].replace("|", " ")


def check_quotes(grid: Grid, where: str, width: int) -> None:
    """A stray quote takes all that follows into one cell, up to the next quote or the end."""
    if not grid.delimiter:
        return
    for number, line in enumerate(grid.lines, start=1):
        if number == len(grid.lines) and line:
            raise InputError(
                f"{where}, row {number}: a quote opens a cell, and none closes it. "
                "Add the other, or take it out."
            )
        if swallowed := next(_swallowed_rows(line, grid.delimiter, width), ""):
            raise InputError(
                f"{where}, row {number}: a quote opens a cell that takes in '{swallowed[:80]}', "
                "which looks like a row. If it is one, take the quotes out. If it is part of a "
                "note, put the note on one line."
            )


def _swallowed_rows(line: list[str], delimiter: str, width: int) -> Iterator[str]:
    for place, cell in enumerate(line):
        if "\n" in cell:
            parts = cell.split("\n")
            yield from (p for p in parts if _is_row(p.split(delimiter), line[:place], width))


def _is_row(cells: list[str], before: list[str], width: int) -> bool:
    """Whether they are like the cells `before` the quote, or else like a row of that width."""
    theirs, ours = ([read_number(cell) is not None for cell in each] for each in (cells, before))
    if any(ours[1:]):
        return theirs[0] == ours[0] and any(map(and_, theirs[1:], ours[1:]))
    return (any(theirs[1:]) and len(cells) > width / 2) or (len(cells) == width > 2)
