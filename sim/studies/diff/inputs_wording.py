"""What to say of the input of two results."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from sim.page.cells import as_typed
from sim.page.names import Names
from sim.page.sections import Chapter, Concern, Finding, Section, View
from sim.page.wording import Row, listed, opening, sentences, some_of
from sim.studies.diff.inputs import ABSENT, BOT, CHANCE, ENGINE, GAMES, RULE, SEED, SHIP

_COLUMNS = ("kind", "name", "old", "new", "follows")
_NOUNS = {SEED: "the seed", GAMES: "the number of games", ENGINE: "the engine"}
MOST_SHOWN = 20
SAME_SEED = (
    "The runs have one seed, so they had the same shuffles and dice. We take no account of that, "
    "which normally makes the margins of error too wide. The variants command does, and can "
    "settle smaller changes."
)


def inputs_chapter(changes: Sequence[dict[str, Any]], sides: str, names: Names) -> Chapter:
    """`sides` is a sentence that says which two results these are."""
    typed = [Row(row, old=as_typed(row["old"]), new=as_typed(row["new"])) for row in changes]
    headline, warning = _judged(typed, names)
    concern = Concern.OPEN if warning else Concern.NOTE
    same_seed = bool(changes) and all(row["kind"] != SEED for row in changes)
    detail = sentences(warning, sides, SAME_SEED if same_seed else "")
    finding = Finding(headline, detail, concern, is_remark=True)
    columns = _COLUMNS if any(row["follows"] for row in typed) else _COLUMNS[:-1]
    view = View("inputs", columns, most_rows=MOST_SHOWN, headings={"follows": "Follows from those"})
    table = pd.DataFrame(typed, columns=_COLUMNS).astype({"follows": bool})
    return Chapter(Section("What differs in the input", finding, views=(view,)), {"inputs": table})


def _judged(changes: Sequence[Row], names: Names) -> tuple[str, str]:
    """A headline, and a warning if no one change can be given the credit."""
    if not changes:
        return "Nothing differs in the input", "Warning: check that you named the right folders."
    chosen = [row for row in changes if not row["follows"]]
    causes = [row for row in chosen if row["kind"] not in CHANCE]
    causes = causes or [row for row in changes if row["follows"]]
    if all(row["kind"] == ENGINE for row in causes):
        nouns = list(dict.fromkeys(_NOUNS[row["kind"]] for row in chosen))
        source = "luck, or comes from a change in blipsim itself" if causes else "luck"
        return (
            f"Only {listed(nouns)} differ{'s' if len(nouns) < 2 else ''}",
            f"Warning: you changed no {RULE}, {SHIP}, fleet or {BOT}, so any difference is "
            f"{source}.",
        )
    if len(causes) == 1:
        return _headline(causes[0], names), ""
    return (
        f"{len(causes)} things changed at once: {some_of(map(_noun, causes))}",
        "Warning: the differences are the work of them all. To tell which did what, change one "
        "at a time, or use variants.",
    )


def _headline(change: Row, names: Names) -> str:
    name = change["name"]
    if change["kind"] != RULE:
        return opening(_told(change))
    if name not in names.rules or ABSENT in (change["old"], change["new"]):
        return _told(change)
    old, new = (names.clause(f"{name}={change[side]}") for side in ("old", "new"))
    return f"In the old rules {old}, and in the new {new}"


def _noun(change: Row) -> str:
    kind, name = change["kind"], str(change["name"])
    if name.endswith(".details") and kind == BOT:
        return f"the bot {name.removesuffix('.details')}"
    if kind == SHIP:
        return f"the {SHIP} {name}" if "present" in (change["old"], change["new"]) else name
    return name if kind == RULE else f"the {name.replace('_', ' ')}"


def _told(change: Row) -> str:
    noun, old, new = _noun(change), change["old"], change["new"]
    if "present" in (old, new):
        return f"{noun} was {'added' if old == ABSENT else 'removed'}"
    if change["kind"] not in (RULE, SHIP):
        return f"{noun} changed"
    return f"{noun} went from {old} to {new}".replace(ABSENT, "none")
