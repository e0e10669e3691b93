"""The diff command."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from sim.commands.game_studies import game_studies, names_of
from sim.commands.recording import heading_meta
from sim.commands.request import Request
from sim.commands.runs import Run
from sim.experiment.context import Tables
from sim.inputs.errors import InputError
from sim.kit.catalogue import recorded_game
from sim.kit.contract import Game
from sim.page.folder import check_writable
from sim.page.loading import load
from sim.page.long_tables import heads
from sim.page.paths import command_line, recorded_paths
from sim.page.result import Result, gather
from sim.page.sections import Chapter
from sim.page.wording import counted, listed
from sim.studies import every_study
from sim.studies.diff.figure_words import figure_words
from sim.studies.diff.inputs import input_changes
from sim.studies.diff.inputs_wording import inputs_chapter
from sim.studies.diff.tables import ONLY_NEW, ONLY_OLD, diff_tables
from sim.studies.diff.versions_wording import versions_chapters
from sim.studies.diff.wording import diff_chapters

_PLACES = ("third", "fourth", "fifth", "sixth", "seventh", "eighth")
MOST_RESULTS = 2 + len(_PLACES)
"""A page has room for no more columns."""
Folders = Sequence[str | None]
"""As recorded, for each result that has one."""


def answer(request: Request, old: object, new: object, more: Sequence[object]) -> Result:
    results = _results(old, new, more)
    if (out := request.given.out) is not None:
        _check_out(Path(out).expanduser(), *results)
    game = recorded_game(results[-1].meta)
    short = recorded_paths(str(each.folder) for each in results if each.folder)
    folders = [short.get(str(each.folder)) for each in results]
    chapters = (_side_by_side if more else _old_and_new)(game, results, folders)
    first, second, *others = (each.meta["reproduce"] for each in results)
    stand_ins = ["OLD", "NEW", *["MORE"] * len(others)]
    typed = (folder or word for folder, word in zip(folders, stand_ins, strict=True))
    meta = heading_meta("diff", f"{game.title}: what changed") | {
        "game": game.name,
        "credit": game.credit,
        "input": {"old": first, "new": second, "settings": {}} | ({"more": others} if more else {}),
        "reproduce": command_line(["blipsim", "diff", *typed]),
    }
    return request.save(gather(meta | names_of(game).for_page(chapters, (), {}), chapters))


def _results(old: object, new: object, more: Sequence[object]) -> list[Result]:
    if (count := 2 + len(more)) > MOST_RESULTS:
        raise InputError(f"{count} results were named. The most at once is {MOST_RESULTS}.")
    sides = ["new", *_PLACES[: len(more)]]
    before, *later = map(_result, (old, new, *more), ["old", *sides])
    for side, after in zip(sides, later, strict=True):
        if before.meta["game"] != after.meta["game"]:
            raise InputError(
                f"The old results are of {before.meta['game']} and the {side} of "
                f"{after.meta['game']}. Name {'' if more else 'two '}results of one game."
            )
    return [before, *later]


def _old_and_new(game: Game, results: Sequence[Result], folders: Folders) -> list[Chapter]:
    was, now = map(_described, results, folders)
    return _pair(game, results[0], results[1], f"The old is {was}, and the new is {now}.")


def _side_by_side(game: Game, results: Sequence[Result], folders: Folders) -> list[Chapter]:
    baseline, *names = (folder or f"version {n}" for n, folder in enumerate(folders, 1))
    pairs = {}
    for name, result in zip(names, results[1:], strict=True):
        if name == baseline or name in pairs:
            raise InputError(f"'{name}' is named twice. Name each version once.")
        try:
            pairs[name] = _pair(game, results[0], result, versions=len(names))
        except InputError as error:
            raise InputError(f"{name}: {error}") from None
    sides = f"Each is set against {_described(results[0], folders[0])}."
    return versions_chapters(baseline, pairs, sides)


def _pair(
    game: Game, old: Result, new: Result, sides: str = "", versions: int = 1
) -> list[Chapter]:
    before, after = _run(game, old), _run(game, new)
    tables = diff_tables(before, after, versions)
    if tables["differences"].empty:
        raise InputError(_nothing_in_common(old, new, tables))
    names = names_of(game)
    inputs = inputs_chapter(input_changes(before, after), sides, names)
    return [
        inputs,
        *diff_chapters(tables, figure_words(before, names) | figure_words(after, names)),
    ]


def _run(game: Game, result: Result) -> Run:
    own = game_studies(game)
    figures = [*own.figures, *(each for study in every_study() for each in study.part("FIGURES"))]
    metrics = {metric.name: metric for metric in own.metrics}
    stock = {unit.name for unit in game.configure({}).units}
    meta, tables = _without_bot_files(result.meta), heads(result.tables)
    return Run(meta, tables, metrics, game.words, stock, figures)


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
