"""The project: the folder's games, of which one is on the bench."""

from pathlib import Path
from threading import RLock
from typing import Any

from sim.api.init.study import EXPERIMENT_FILE
from sim.api.run.keys import RULES
from sim.api.run.reading import read_experiment
from sim.api.serve.bench import Bench
from sim.api.serve.desk import Desk
from sim.api.serve.folder import OWN, content_of, inside, write
from sim.api.serve.runs import News, wait_for_runs
from sim.api.serve.shelf import DRAFT, Shelf
from sim.api.serve.versions import files_in, options_in
from sim.inputs.data_files import file_hash
from sim.inputs.errors import InputError, unknown
from sim.kit.catalogue import DEFAULT_GAME, file_of, find_game, game_names
from sim.kit.contract import Game
from sim.page.input_files import RULES_FILE, SHIPS_FILE
from sim.page.wording import listed

LAST_GAME = OWN / "game"


class Project:
    """Whoever reads or changes any of it holds its `lock`."""

    bench: Bench
    desk: Desk

    def __init__(self, given: str | None) -> None:
        self.lock, self.news, self.is_open = RLock(), News(), True
        self._first = given or _game_in_folder() or DEFAULT_GAME
        self.games = list(dict.fromkeys([self._first, *game_names()]))
        """No other can be chosen, so a page can have no code run."""
        self._desks: dict[str, tuple[Bench, Desk]] = {}
        self._code = _code_of(self._first)
        last = (content_of(LAST_GAME) or b"").decode(errors="replace")
        self.choose(last if given is None and last in self.games else self._first)

    def choose(self, address: str) -> None:
        if address not in self.games:
            raise unknown("game", address, self.games)
        if address not in self._desks:
            bench = self._new_bench(address)
            self._desks[address] = bench, Desk(bench, self.lock)
        for other, _ in self._desks.values():
            other.rest()
        self.bench, self.desk = self._desks[address]
        write(LAST_GAME, address.encode())
        self.bench.look()

    def look_at_the_files(self) -> None:
        with self.lock:
            if self.bench.shelf.address == self._first and _code_of(self._first) != self._code:
                self._code = _code_of(self._first)
                self._load_again()
            self.bench.look()

    def close(self) -> None:
        with self.lock:
            for bench, desk in self._desks.values():
                bench.rest()
                desk.cancel("")
        wait_for_runs()  # without the lock, which a job that is ending needs

    def _new_bench(self, address: str) -> Bench:
        shelf = Shelf(game := find_game(address), address)
        is_new = not files_in(shelf.folder(DRAFT))
        start = _start_of(game) if is_new and address == self._first else {}
        shelf.stock(start)
        bench = Bench(shelf, self.news)
        if read := [path.as_posix() for path in start.values() if isinstance(path, Path)]:
            draft = shelf.folder(DRAFT).as_posix()
            bench.notices = [f"This starts from a copy of {listed(read)}. Edits go to {draft}."]
        return bench

    def _load_again(self) -> None:
        try:
            self.bench.shelf.game, self.bench.game_problem = find_game(self._first), ""
        except InputError as error:
            self.bench.game_problem = str(error)


def _game_in_folder() -> str | None:
    if not inside(Path(EXPERIMENT_FILE)).is_file():
        return None
    named = read_experiment(Path(EXPERIMENT_FILE)).options.get("game", DEFAULT_GAME)
    if file_of(named):
        raise InputError(
            f"{EXPERIMENT_FILE} names a game in Python, which would run with your rights. If you "
            f"trust it, give it as --game {str(named)!r}."
        )
    return find_game(named).name


def _start_of(game: Game) -> dict[str, Any]:
    """The options of the folder's own experiment, if it is of this game; or else its own files."""
    if inside(experiment := Path(EXPERIMENT_FILE)).is_file():
        named = read_experiment(experiment).options.get("game", DEFAULT_GAME)
        address = file_of(named)
        is_same = (address[0].stem if address else find_game(named).name) == game.name
        options = options_in(experiment) if is_same else {}
        return {key: value for key, value in options.items() if key != "plays"}
    files = {RULES: Path(RULES_FILE), "ships": Path(SHIPS_FILE)}
    return {key: file for key, file in files.items() if inside(file).is_file()}


def _code_of(game: str) -> list[str | None]:
    """A designer's file, and those beside it that it may import."""
    address = file_of(game)
    return [*map(file_hash, sorted(address[0].parent.glob("*.py")))] if address else []
