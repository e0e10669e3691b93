"""The desk: one game's jobs. Each works on a copy of a version, so the designer can edit on."""

from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from threading import Lock
from typing import Any

from sim.api import commands
from sim.api.serve.bench import Bench
from sim.api.serve.editing.rewriting import with_settings
from sim.api.serve.figures import groups_of
from sim.api.serve.folder import REPORTS, inside
from sim.api.serve.jobs import Card, card_of, options_for
from sim.api.serve.runs import JOBS, Question, Run
from sim.api.serve.shelf import DRAFT
from sim.api.serve.versions import Version, read_version
from sim.commands.destination import default_folder
from sim.inputs.errors import InputError
from sim.page.result import Result

REPLAY = "replay"


class Desk:
    def __init__(self, bench: Bench, lock: AbstractContextManager[Any]) -> None:
        self._bench, self._lock, self._turn = bench, lock, Lock()
        self.runs: dict[str, Run] = {}
        """By job, the latest."""

    def start(self, job: str) -> None:
        draft = self._bench.good_draft()
        self._start(job, draft, **options_for(job, self._bench.notes.forms.get(job, {}), draft))

    def watch(self, fleets: list[str]) -> None:
        """Another game each time."""
        self._start(REPLAY, self._bench.good_draft(), play=self._bench.notes.replays, fleets=fleets)
        self._bench.notes.replays += 1

    def measure_versions(self) -> None:
        """One at a time, and only those that have changed."""
        bench, wanted = self._bench, {}
        for name in (*bench.shelf.names(), DRAFT):
            with suppress(InputError):  # its column says what is wrong with it
                version = bench.shelf.version(name)
                wanted[self.job_for(version)] = version
        for job in bench.notes.cards.keys() - wanted.keys() - commands().keys():
            del bench.notes.cards[job]
        pinned = bench.pinned and bench.shelf.frozen(bench.pinned)
        for version in (each for each in wanted.values() if not self.measured(each)):
            self._measure(bench.shelf.frozen(version), pinned)

    def job_for(self, version: Version) -> str:
        """The one that measures it against what is now pinned."""
        pinned = self._bench.pinned
        return f"version {version.digest} {pinned.digest if pinned else ''}"

    def measured(self, version: Version) -> Card | None:
        return self._bench.notes.cards.get(self.job_for(version))

    def cancel(self, job: str) -> None:
        """Every one whose name starts so."""
        for name, run in self.runs.items():
            if name.startswith(job) and not run.is_over:
                run.cancel()

    def apply(self, job: str, command: str, patch: int) -> None:
        """To the version on which it was tested."""
        bench, card = self._bench, self._bench.notes.cards.get(job)
        if not card or card.command != command or not 0 <= patch < len(card.patches):
            raise InputError("A newer result has replaced that one.")
        tested = read_version(bench.shelf.game, bench.shelf.frozen_folder(card.digest))
        files = with_settings(tested, card.patches[patch].settings)
        card.patches[patch].applied = bench.shelf.tried(files).digest
        bench.replace(files, "the tuned mix" if job == "tune" else "the fix")

    def _start(self, study: str, draft: Version, **own: Any) -> None:
        version = self._bench.shelf.frozen(draft)
        question = self._bench.question(study, version, **own)
        taken = {option.name for option in commands()[study].options or ()} - {"plays"}
        question = Question(study, {k: v for k, v in question.options.items() if k in taken})
        inside(REPORTS)
        out = default_folder(study, f"{question.command} {version.game.version}")
        saving = replace(question, options={**question.options, "out": inside(out)})
        self._run(study, saving, lambda result: card_of(result, question.command, version))

    def _measure(self, version: Version, pinned: Version | None) -> None:
        def card(result: Result) -> Card:
            groups = groups_of(result.tables, version.game, version.setup)
            return Card(question.command, version.digest, groups=groups)

        question, run = self._bench.glance(version, pinned), self.runs.get(self.job_for(version))
        if run is None or run.is_over or run.is_cancelled:
            self._run(self.job_for(version), question, card, self._turn)

    def _run(
        self, job: str, question: Question, card: Callable[[Result], Card], turn: Any = None
    ) -> None:
        def keep(result: Result) -> None:
            made = card(result)
            with self._lock:
                if self.runs[job] is run:
                    bench.notes.cards[job] = made
                    del bench.notes.unfinished[job]
                    bench.save_notes()

        bench = self._bench
        if job in self.runs:
            self.runs[job].cancel()
        run = self.runs[job] = Run(question, bench.shelf.game, bench.news, JOBS)
        bench.notes.unfinished[job] = question.command
        bench.save_notes()
        run.start(keep, turn)
        bench.news.tell(JOBS)
