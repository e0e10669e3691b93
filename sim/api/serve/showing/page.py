"""The page's regions, and the tabs that apply to a game."""

from collections.abc import Iterable
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from jinja2 import PackageLoader

from sim.api.serve.figures import groups_of
from sim.api.serve.jobs import FLEETS, TARGETS, usual_goals
from sim.api.serve.project import Project
from sim.api.serve.runs import CANCELLED, EDITS, JOBS, LIVE
from sim.api.serve.shelf import DRAFT
from sim.api.serve.showing.controls import Controls
from sim.api.serve.showing.side_by_side import side_by_side
from sim.api.serve.showing.terms import in_the_pages_terms
from sim.commands.game_studies import game_studies, has_replays, names_of
from sim.experiment.needs import A_DECK, ROSTERS_TO_NAME
from sim.kit.catalogue import file_of, find_game, part_of
from sim.page.sections import Sureness
from sim.page.templating import TEMPLATES

STATIC = Path(__file__).with_name("static")
REGIONS = {
    "top": [EDITS],
    "live": [LIVE],
    "units": [EDITS],
    "values": [JOBS],
    "mix": [EDITS],
    "tune": [JOBS],
    "rules": [EDITS],
    "effects": [EDITS],
    "fleets": [JOBS],
    "fix": [JOBS],
    "print": [JOBS],
    "watch": [JOBS],
    "versions": [JOBS],
}
"""Each has a template of its name, and is written again after news of these topics."""
_TEMPLATES = TEMPLATES.overlay(loader=PackageLoader(__package__))
_stamps = count()


def whole_page(project: Project) -> str:
    return _TEMPLATES.get_template("workbench.html").render(regions(project, [EDITS, LIVE, JOBS]))


def regions(project: Project, topics: Iterable[str]) -> dict[str, Any]:
    """With a stamp, by which a page knows those that newer ones have overtaken."""
    names = [name for name, own in REGIONS.items() if set(own) & set(topics)]
    with project.lock:
        shown = _shown(project)
        html = {name: _region(name, shown) for name in names}
        return {"stamp": next(_stamps), "html": html}


def _region(name: str, shown: dict[str, Any]) -> str:
    is_due = name in ("top", "live", "versions") or shown["draft"]
    return _TEMPLATES.get_template(f"{name}.html").render(shown) if is_due else ""


def _shown(project: Project) -> dict[str, Any]:
    bench, desk, game = project.bench, project.desk, project.bench.shelf.game
    draft, live, studies = bench.draft, bench.live, game_studies(game)
    # Read before its tables, so that no panel says it is finished while it shows earlier figures.
    is_finished = bool(live and live.is_over)
    return {
        "bench": bench,
        "desk": desk,
        "notes": bench.notes,
        "game": game,
        "games": {each: _title(each) for each in project.games},
        "names": names_of(game),
        "words": game.words.fields(),
        "studies": studies,
        "draft": draft,
        "draft_folder": bench.shelf.folder(DRAFT).as_posix(),
        "controls": draft and Controls(draft, bench.pinned),
        "tabs": _tabs(project),
        "live": live,
        "is_finished": is_finished,
        "is_compiling": bool(project.news.compiling),
        "groups": lambda: groups_of(live.tables, game, draft.setup) if live and draft else [],
        "side_by_side": partial(side_by_side, bench, desk),
        "goals": usual_goals(draft.setup) if draft else [],
        "plainly": partial(in_the_pages_terms, form=studies.effects),
        "has_sheet": part_of(game, "sheet") is not None,
        "SURENESS": {each.value: each.meaning for each in Sureness},
        "FLEETS": FLEETS,
        "TARGETS": TARGETS,
        "CANCELLED": CANCELLED,
    }


def _title(address: str) -> str:
    """A designer's file is not run again for its title."""
    return found[0].name if (found := file_of(address)) else find_game(address).title


def _tabs(project: Project) -> dict[str, str]:
    if (draft := project.bench.draft) is None:
        return {"versions": "Versions"}
    game, setup = draft.game, draft.setup
    tabs = {
        "units": game.takes_table and game.words.say("{Units}"),
        "blips": A_DECK.is_met(setup) and "Blips",
        "rules": "Rules",
        "effects": game_studies(game).effects and "Effects",
        "fleets": ROSTERS_TO_NAME.is_met(setup) and "Fleets",
        "fix": "Fix it",
        "watch": has_replays(game) and "Watch",
        "print": "Print",
        "versions": "Versions",
    }
    return {name: title for name, title in tabs.items() if title}
