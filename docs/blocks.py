"""The blocks of Markdown that generated pages are made of."""

from collections.abc import Iterable, Iterator, Sequence

NOTICE = "*Generated from the code by `make reference`. Do not edit.*"
Blocks = Iterator[str]


def table(headings: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    cells = ([str(cell).replace("|", "\\|") for cell in line] for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in cells)


def code(*words: object) -> str:
    return ", ".join(f"`{word}`" for word in words)
