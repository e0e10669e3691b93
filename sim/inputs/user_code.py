"""Running a user's code, so that whatever goes wrong in it becomes one message."""

import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import TypeVar

from sim.inputs.errors import InputError

T = TypeVar("T")

MOST_SECONDS = 30.0
"""Of processor time, so that a pause in a debugger does not count."""
_OURS = Path(__file__).parents[1]


class _Overtime(BaseException):
    """A user's code ran too long. Not an `Exception`, which their loop might swallow."""


def run_user_code(call: Callable[[], T], failure: Callable[[], str]) -> T:
    """`failure` gives the opening words of the message."""
    try:
        # What it prints must not spoil the JSON on standard output.
        with redirect_stdout(sys.stderr), _time_limit():
            return call()
    except (Exception, SystemExit, _Overtime) as error:
        raise InputError(f"{failure()}: {_cause(error)}{_place(error)}") from error


@contextmanager
def _time_limit() -> Iterator[None]:
    if sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
        yield
        return
    usual = signal.signal(signal.SIGVTALRM, _give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, MOST_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, usual)


def allow_more_time() -> None:
    """Start the limit again, since the user's code has shown that it is getting on."""
    if sys.platform != "win32" and signal.getitimer(signal.ITIMER_VIRTUAL)[0]:
        signal.setitimer(signal.ITIMER_VIRTUAL, MOST_SECONDS)


def _give_up(*_: object) -> None:
    raise _Overtime


def _cause(error: BaseException) -> str:
    if isinstance(error, _Overtime):
        return f"it was still running after {MOST_SECONDS:g} seconds. Look for an endless loop"
    detail = error.msg if isinstance(error, SyntaxError) else str(error)
    return ": ".join(filter(None, [type(error).__name__, " ".join(detail.split())]))


def _place(error: BaseException) -> str:
    """The last line that ran in the user's own folder, not in a library that it called."""
    if isinstance(error, SyntaxError) and error.filename:
        return _quoted(error.filename, error.lineno, error.text)
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if _OURS not in Path(frame.filename).parents]
    if not theirs:
        return ""
    folder = Path(theirs[0].filename).parent
    last = [frame for frame in theirs if Path(frame.filename).parent == folder][-1]
    return _quoted(last.filename, last.lineno, last.line)


def _quoted(file: str, line: int | None, text: str | None) -> str:
    code = f": {text.strip()}" if text else ""
    return f" ({Path(file).name}, line {line}{code})"
