"""The bench: one game's draft, the steps to undo, and the live answer.

The files are the truth. The bench reads them again after every edit, its own or another's.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import Any

from sim.api.run.keys import RULES, SET
from sim.api.serve.editing.rewriting import Edited, is_kept_whole
from sim.api.serve.folder import write
from sim.api.serve.notes import Step, read_notes
from sim.api.serve.runs import EDITS, JOBS, LIVE, News, Question, Run, why
from sim.api.serve.shelf import DRAFT, Shelf
from sim.api.serve.versions import Files, Version, files_in, put
from sim.inputs.errors import InputError
from sim.inputs.settings import gather_settings
from sim.kit.catalogue import DEFAULT_GAME
from sim.page.cells import as_typed
from sim.page.folder import numbered

ONE_STEP_SECONDS = 2.0
"""Edits of one field that come sooner than this are undone together."""


class Bench:
    def __init__(self, shelf: Shelf, news: News) -> None:
        self.shelf, self.news = shelf, news
        self._notes_file = shelf.own / "notes.json"
        self.notes = read_notes(self._notes_file)
        self.draft: Version | None = None
        self.pinned: Version | None = None
        self.problem = self.pin_problem = self.game_problem = ""
        """Why there is no draft, no pinned version, and no game."""
        self.notices: list[str] = []
        self.live: Run | None = None
        self._files = files_in(shelf.folder(DRAFT))
        self._seen: object = None
        self._edited_at, self._turn = 0.0, Lock()

    def good_draft(self) -> Version:
        if self.draft is None:
            raise InputError(f"Mend this first, or press Undo. {self.problem}")
        return self.draft

    def look(self) -> None:
        """Take in whatever has changed on the disk."""
        try:
            files = files_in(self.shelf.folder(DRAFT))
            saved = {name: self._stamp(name) for name in self.shelf.names()}
        except (InputError, OSError) as error:
            files, saved = self._files, {"": why(error)}
        if files != self._files:
            self._remember(Step("the edit made outside", self._files), files)
        seen = files, saved, self.notes.pinned, self.shelf.game.version, self.game_problem
        if seen != self._seen:
            self._seen = seen
            self._read()

    def _stamp(self, name: str) -> object:
        with suppress(InputError):
            return files_in(self.shelf.folder(name))
        return None

    def edit(self, make: Callable[[Version], Edited]) -> None:
        edited = make(draft := self.good_draft())
        self.shelf.tried(edited.files)
        copies = [
            self._keep(name) for name, ok in is_kept_whole(draft, edited.files).items() if not ok
        ]
        self.replace(edited.files, edited.label, edited.notes + copies)

    def replace(self, files: Files, label: str, notices: list[str] | None = None) -> None:
        self.notices = notices or []
        if files != self._files:
            last, is_soon = self.notes.undo[-1:], time.monotonic() < self._edited_at
            is_same_step = is_soon and last and last[0].label == label and last[0].files != files
            self._remember(
                self.notes.undo.pop() if is_same_step else Step(label, self._files), files
            )
            self._edited_at = time.monotonic() + ONE_STEP_SECONDS
            self._put(files)
        self.news.tell(EDITS)

    def undo(self) -> None:
        self._travel(self.notes.undo, self.notes.redo)

    def redo(self) -> None:
        self._travel(self.notes.redo, self.notes.undo)

    def pin(self, name: str) -> None:
        """An empty name pins none."""
        if name:
            self.shelf.version(name)
        self.notes.pinned = name
        self.save_notes()
        self.look()

    def save_notes(self) -> None:
        self.notes.save(self._notes_file)

    def question(self, study: str, version: Version, **own: Any) -> Question:
        game = {} if self.shelf.address == DEFAULT_GAME else {"game": self.shelf.address}
        return Question(study, own | game | dict(version.options))

    def glance(self, version: Version, pinned: Version | None) -> Question:
        """Against the pinned one, unless the two are the same game."""
        if pinned is None or pinned.plays_like(version.setup):
            return self.question("glance", version)
        files = [pinned.options[key] for key in (RULES, "ships") if key in pinned.options]
        changes = gather_settings(None, pinned.options.get(SET))
        against = [*files, *(f"{key}={as_typed(value)}" for key, value in changes.items())]
        return self.question("glance", version, against=against)

    def rest(self) -> None:
        """Until the next `look`."""
        if self.live:
            self.live.cancel()
        self.live = self._seen = None

    def _travel(self, source: list[Step], other: list[Step]) -> None:
        if source:
            step, self.notices, self._edited_at = source.pop(), [], 0.0
            other.append(Step(step.label, self._files))
            self._files = step.files
            self.save_notes()
            self._put(step.files)

    def _remember(self, step: Step, files: Files) -> None:
        self.notes.undo.append(step)
        self.notes.redo.clear()
        self._files = files
        self.save_notes()

    def _put(self, files: Files) -> None:
        put(files, self.shelf.folder(DRAFT))
        self.look()

    def _keep(self, name: str) -> str:
        path = Path(name)
        copies = numbered(
            self.shelf.folder(DRAFT) / f"{path.stem}-before{path.suffix}", path.suffix
        )
        write(copy := next(each for each in copies if not each.exists()), self._files[name])
        return (
            f"Not all of your notes in {name} could stay there, so it is kept as {copy.as_posix()}."
        )

    def _read(self) -> None:
        before = self.draft, self.pinned
        self.draft, self.problem = self._version(DRAFT)
        pinned = self.notes.pinned
        self.pinned, self.pin_problem = self._version(pinned) if pinned else (None, "")
        if not self.live or self.draft is not before[0] or self.pinned is not before[1]:
            self._ask_again()
        self.news.tell(EDITS, LIVE, JOBS)

    def _version(self, name: str) -> tuple[Version | None, str]:
        try:
            return (
                (None, self.game_problem) if self.game_problem else (self.shelf.version(name), "")
            )
        except (InputError, OSError) as error:
            return None, why(error)

    def _ask_again(self) -> None:
        if self.live:
            self.live.cancel()
        self.live = None
        if self.draft:
            self.live = Run(self.glance(self.draft, self.pinned), self.draft.game, self.news, LIVE)
            self.live.start(turn=self._turn)
