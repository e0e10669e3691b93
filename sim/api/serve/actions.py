"""Actions: all that a page can ask for. Their parameters say what it may send."""

from collections.abc import Callable
from typing import Any

from pydantic import Base64Bytes, validate_call

from sim.api.serve.editing import rules, units, uploads
from sim.api.serve.editing.rewriting import Edited
from sim.api.serve.jobs import FLEETS
from sim.api.serve.project import Project
from sim.api.serve.runs import EDITS, JOBS
from sim.inputs.errors import InputError
from sim.kit.fleets import legal_fleets

Fields = dict[str, str]
FORMS = ("compare", "tune", "balance", "report", "effect")


class Actions:
    """Each public method is one."""

    def __init__(self, project: Project) -> None:
        self._project, self._bench, self._desk = project, project.bench, project.desk

    def _edit(self, make: Callable[..., Edited], *typed: Any) -> None:
        self._bench.edit(lambda version: make(version, *typed))

    def rule(self, key: str, value: str) -> None:
        self._edit(rules.set_rule, key, value)

    def players(self, value: str) -> None:
        self._edit(rules.choose_players, value)

    def add_effect(self, fields: Fields) -> None:
        self._edit(rules.add_effect, fields)
        self.keep("effect", {})

    def remove_effect(self, prefix: str) -> None:
        self._edit(rules.remove_effect, prefix)

    def cell(self, unit: str, column: str, value: str) -> None:
        self._edit(units.set_cell, unit, column, value)

    def paste(self, unit: str, column: str, text: str) -> None:
        self._edit(units.paste, unit, column, text)

    def add_unit(self, fields: Fields) -> None:
        self._edit(units.add_unit, fields.get("name", ""), fields.get("model", ""))

    def remove_unit(self, unit: str) -> None:
        self._edit(units.remove_unit, unit)

    def upload(self, files: dict[str, Base64Bytes]) -> None:
        self._edit(uploads.upload, files)

    def undo(self) -> None:
        self._bench.undo()

    def redo(self) -> None:
        self._bench.redo()

    def game(self, value: str) -> None:
        self._project.choose(value)

    def pin(self, value: str) -> None:
        self._bench.pin(value)

    def pin_draft(self) -> None:
        self._bench.pin(self._bench.shelf.save(self._bench.good_draft().files, ""))

    def save(self, fields: Fields) -> None:
        self._bench.shelf.save(self._bench.good_draft().files, fields.get("name", ""))
        self._bench.look()

    def open(self, name: str) -> None:
        self._bench.replace(self._bench.shelf.version(name).files, f"opening “{name}”")

    def remove(self, name: str) -> None:
        bench = self._bench
        bench.notices = [f"“{name}” was moved to {bench.shelf.remove(name).as_posix()}."]
        bench.pin("" if bench.notes.pinned == name else bench.notes.pinned)

    def keep(self, form: str, fields: Fields) -> None:
        """What is typed in a form is work too."""
        if form in FORMS:
            self._bench.notes.forms[form] = fields
            self._bench.save_notes()
            self._bench.news.tell(EDITS, JOBS)

    def take_best_fleet(self) -> None:
        """Into the first column of the form that is empty, or else the last."""
        if not (live := self._bench.live) or "best" not in live.tables:
            raise InputError("The panel has no best fleet yet.")
        fleet = live.tables["best"]["fleet"].iloc[0]
        setup, form = self._bench.good_draft().setup, self._bench.notes.forms.get("compare", {})
        used = {key[0] for key, count in form.items() if count.strip(" 0")}
        column = next((each for each in FLEETS if each not in used), FLEETS[-1])
        counts = zip(setup.units, legal_fleets([fleet], setup)[0].counts, strict=True)
        self.keep("compare", form | {f"{column}:{u.name}": str(n or "") for u, n in counts})

    def start(self, form: str, fields: Fields) -> None:
        self.keep(form, fields)
        self._desk.start(form)

    def watch(self, fleets: list[str]) -> None:
        self._desk.watch(fleets)

    def measure_versions(self) -> None:
        self._desk.measure_versions()

    def cancel(self, job: str) -> None:
        self._desk.cancel(job)

    def apply(self, job: str, command: str, patch: int) -> None:
        self._desk.apply(job, command, patch)


ACTIONS = {name: validate_call(f) for name, f in vars(Actions).items() if not name.startswith("_")}


def act(project: Project, name: str, sent: dict[str, Any]) -> None:
    """On the files as they are now, so that no edit made outside is written over."""
    with project.lock:
        project.look_at_the_files()
        ACTIONS[name](Actions(project), **sent)
