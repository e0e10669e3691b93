"""The diff command."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from sim.commands.game_studies import game_studies
from sim.commands.recording import heading_meta
from sim.commands.request import Request
from sim.commands.runs import Run
from sim.experiment.context import Tables
from sim.inputs.errors import InputError
from sim.kit.catalogue import find_game
from sim.page.folder import check_writable
from sim.page.loading import load
from sim.page.long_tables import heads
from sim.page.paths import command_line, recorded_paths
from sim.page.result import Result, gather
from sim.page.wording import counted, listed
from sim.studies import every_study
from sim.studies.diff.inputs import input_changes
from sim.studies.diff.inputs_wording import inputs_chapter
from sim.studies.diff.tables import ONLY_NEW, ONLY_OLD, diff_tables
from sim.studies.diff.wording import diff_chapters


def answer(request: Request, old: object, new: object) -> Result:
    out = request.given.out
    before, after = _result(old, "old"), _result(new, "new")
    if before.meta["game"] != after.meta["game"]:
        raise InputError(
            f"The old results are of {before.meta['game']} and the new of {after.meta['game']}. "
            "Name two results of one game."
        )
    if out is not None:
        _check_out(Path(out).expanduser(), before, after)
    game = find_game(after.meta["game"])
    own = game_studies(game)
    figures = [*own.figures, *(each for study in every_study() for each in study.part("FIGURES"))]
    metrics = {metric.name: metric for metric in own.metrics}
    stock = {unit.name for unit in game.configure({}).units}
    runs = [
        Run(_without_bot_files(each.meta), heads(each.tables), metrics, game.words, stock, figures)
        for each in (before, after)
    ]
    tables = diff_tables(*runs)
    if tables["differences"].empty:
        raise InputError(_nothing_in_common(before, after, tables))
    short = recorded_paths(str(each.folder) for each in (before, after) if each.folder)
    was, now = (short.get(str(each.folder)) for each in (before, after))
    sides = f"The old is {_described(before, was)}, and the new is {_described(after, now)}."
    chapters = [
        inputs_chapter(input_changes(*runs), sides),
        *diff_chapters(tables),
    ]
    meta = heading_meta("diff", f"{game.title}: what changed") | {
        "game": game.name,
        "credit": game.credit,
        "input": {"old": before.meta["reproduce"], "new": after.meta["reproduce"], "settings": {}},
        "reproduce": command_line(["blipsim", "diff", was or "OLD", now or "NEW"]),
    }
    return request.save(gather(meta, chapters))


def _result(source: object, side: str) -> Result:
    if isinstance(source, str | PathLike):
        source = load(source)
    if not isinstance(source, Result):
        raise InputError(
            f"The {side} side must be a results folder or a Result, not {type(source).__name__}."
        )
    # The ranges of `check` say where a log of a few games may fall. They are not errors.
    if "samples" not in source.tables or source.meta["command"] == "check":
        raise InputError(
            f"The {side} results are those of {source.meta['command']}, which has no estimates to "
            "compare. Name the results of a study, such as report, values or compare."
        )
    return source.without_paths()


def _without_bot_files(meta: Mapping[str, Any]) -> dict[str, Any]:
    """A bot is the same wherever its file lay."""
    bots = meta["bot_details"].items()
    details = {name: {k: v for k, v in each.items() if k != "file"} for name, each in bots}
    return {**meta, "bot_details": details}


def _check_out(out: Path, *results: Result) -> None:
    for folder in (result.folder for result in results if result.folder):
        inner, outer = sorted((out.resolve(), folder.resolve()), key=lambda path: -len(path.parts))
        if inner.is_relative_to(outer):
            raise InputError(
                f"Writing to '{out}' would disturb '{folder}', which is being compared. Choose a "
                "folder for --out that neither holds it nor lies in it."
            )
    check_writable(out)


def _described(result: Result, folder: str | None) -> str:
    where = f" in '{folder}'" if folder else ""
    return f"the {result.meta['command']} run{where} ({counted(result.meta['plays'], 'game')})"


def _nothing_in_common(old: Result, new: Result, tables: Tables) -> str:
    reasons = sorted(set(tables["unmatched"]["why"]) - {ONLY_OLD, ONLY_NEW})
    because = f" ({listed(reasons)})" if reasons else ""
    return (
        f"The old results, of {old.meta['command']}, and the new, of {new.meta['command']}, have "
        f"no figure in common{because}. Run one command twice, with only your change between."
    )
