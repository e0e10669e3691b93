"""The serve command."""

import html
import os
import socket
import webbrowser
from contextlib import chdir, closing, suppress
from os import PathLike
from pathlib import Path
from threading import Thread

import uvicorn

from sim.api.run.consent import NUMBA_SETTINGS
from sim.api.serve.folder import OWN, claimed
from sim.api.serve.guard import LOOPBACK, Guard
from sim.api.serve.heap import share_one_heap
from sim.api.serve.project import Project
from sim.api.serve.web import application
from sim.commands.request import Request
from sim.commands.typed import whole_number
from sim.inputs.errors import InputError
from sim.kit.catalogue import file_of

USUAL_PORT = 8642
"""The same each time if it is free, so that an open tab finds a workbench that is started again."""


def answer(
    request: Request, folder: str | PathLike[str], port: int | None, no_browser: bool
) -> None:
    """Until Ctrl-C. It works from the folder, so that the commands it shows work from there."""
    home, game = Path(folder).expanduser(), request.given.game
    if not isinstance(game, str | PathLike | None):
        raise InputError("The workbench keeps its work in files. Give the game as FILE.py.")
    if (home / NUMBA_SETTINGS).exists():
        raise InputError(f"'{home / NUMBA_SETTINGS}' could run compiled code. Move it away first.")
    if game is not None:
        _ = request.game  # or a slip in its name would leave a new folder behind
    named = None if game is None else _as_seen_from(home, os.fspath(game))
    share_one_heap()
    with _listening(port) as listener:
        home.mkdir(parents=True, exist_ok=True)
        with chdir(home), claimed(), closing(Project(named)) as project:
            guard = Guard(application(project), listener.getsockname()[1])
            print(guard.address, flush=True)
            print(
                f"Open that address. Ctrl-C stops it. Your work is saved in {Path.cwd()}",
                flush=True,
            )
            if not no_browser:
                Thread(target=_open_browser, args=[guard.address], daemon=True).start()
            _serve(guard, listener, project)
            if project.news.compiling:
                print("Finishing the engine, for next time. Ctrl-C again leaves it.", flush=True)


def _as_seen_from(home: Path, game: str) -> str:
    if (address := file_of(game)) is None:
        return game
    way = Path(os.path.relpath(address[0].resolve(), home.resolve())).as_posix()
    return ":".join(filter(None, [way, address[1]]))


def _listening(port: int | None) -> socket.socket:
    if port is None:
        with suppress(OSError):
            return socket.create_server((LOOPBACK, USUAL_PORT))
    try:
        return socket.create_server((LOOPBACK, whole_number("--port", port or 0, 0, 65535)))
    except OSError as error:
        why = os.strerror(error.errno or 0)
        raise InputError(f"Cannot use port {port}: {why}. Choose another --port.") from None


def _open_browser(address: str) -> None:
    """By way of a private file, since every user of a machine can read a browser's arguments."""
    page = OWN / "open.html"
    page.unlink(missing_ok=True)
    page.touch(0o600, exist_ok=False)
    page.write_text(f'<meta http-equiv="refresh" content="0;url={html.escape(address)}">')
    webbrowser.open(page.absolute().as_uri())


def _serve(guard: Guard, listener: socket.socket, project: Project) -> None:
    """In a thread, which leaves Ctrl-C to us: it must end the pages' streams first."""
    config = uvicorn.Config(
        guard, log_level="warning", lifespan="off", ws="none", proxy_headers=False
    )
    server = uvicorn.Server(config)
    thread = Thread(target=server.run, args=[[listener]], daemon=True)
    thread.start()
    with suppress(KeyboardInterrupt):
        while thread.is_alive():
            project.look_at_the_files()
            thread.join(0.3)
    project.is_open, server.should_exit = False, True
    thread.join(2)
