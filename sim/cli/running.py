"""Asking a study, and turning what comes of it into output and an exit status."""

import errno
import shlex
import signal
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NoReturn

import sim
from sim.commands.asking import ask
from sim.commands.record import Study
from sim.inputs.errors import InputError
from sim.runner import RESUMES

FAILED, BAD_INPUT = 1, 2
DISK_FULL = (
    "The disk is full. Earlier results are whole. Free some space or choose another --out. "
    f"{RESUMES}"
)


def run(study: Study, given: Mapping[str, object], *, json: bool) -> None:
    if (result := _answer(study, given)) is None:
        return
    try:
        _print(result, json)
    except BrokenPipeError:
        raise  # the reader has had enough, and Typer ends quietly
    except OSError as error:
        _fail(f"Cannot write to standard output: {error.strerror}.", FAILED)
    if not isinstance(result, Path) and result.meta.get("has_failed"):
        sys.exit(FAILED)


def _print(result: "sim.Result | Path", json: bool) -> None:
    if isinstance(result, Path) and result.suffix == ".py":
        file = shlex.quote(result.as_posix())
        print(f"Wrote {result}. Edit it, or try it as it is:\n\n  blipsim replay 0 --game {file}")
    elif isinstance(result, Path):
        print(f"Wrote {result}, and beside it any table that it names.")
        print(f"Edit them, or run it as it is:\n\n  blipsim run {shlex.quote(result.as_posix())}")
    elif json:
        print(result.to_json(), flush=True)
    else:
        from sim.cli.printing import show  # it needs pandas, which --help must not wait for

        show(result)


def _answer(study: Study, given: Mapping[str, object]) -> Any:
    try:
        return ask(study, given)
    except InputError as error:
        _fail(error, BAD_INPUT)
    except OSError as error:
        _fail(_trouble(error), FAILED)
    except EOFError as error:  # Typer would take it for Ctrl-D, and say only "Aborted!"
        _fail(f"A file or a connection ended too soon: {error}", FAILED)
    except KeyboardInterrupt:
        _stop()


def _trouble(error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return f"Cannot write '{error.filename}'. {DISK_FULL}" if error.filename else DISK_FULL
    return f"Cannot use '{error.filename}': {error.strerror}." if error.filename else str(error)


def _fail(error: Exception | str, status: int) -> NoReturn:
    print(f"Error: {error}", file=sys.stderr)
    sys.exit(status)


def _stop() -> NoReturn:
    """End by the signal itself: that waits for no worker, and stops a shell's loop as well."""
    print(f"Stopped. {RESUMES}", file=sys.stderr, flush=True)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if workers := sys.modules.get("sim.runner.processes"):  # importing it now would be a wait
        workers.dismiss_workers()
    signal.raise_signal(signal.SIGINT)
    sys.exit(FAILED)
