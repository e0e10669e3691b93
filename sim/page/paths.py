"""Files as a result names them. Results get sent on, and a whole path holds a user's name."""

import os
import re
import shlex
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path, PureWindowsPath
from typing import Any

from markupsafe import escape

from sim.inputs.user_files import split_address
from sim.page.folder import numbered

ELSEWHERE = "elsewhere"
"""Stands for the folder of a file whose bare name would mean another."""
_HOMES = ("home", "users")
_ACTIVE_IN_DOUBLE_QUOTES = re.compile(r'["$`\\!%“”„\x00-\x1f]')


def recorded_paths(typed: Iterable[str]) -> dict[str, str]:
    """Each from the working directory, or by its name alone if that would tell more."""
    files = {text: _file_and_function(text) for text in typed}
    short = {file: near for file, _ in files.values() if (near := _from_here(file))}
    for file, _ in files.values():
        if file not in short:
            names = _stand_ins(PureWindowsPath(file).name)
            short[file] = next(n for n in names if n not in short.values() and not Path(n).exists())
    return {text: short[file] + function for text, (file, function) in files.items()}


def command_line(words: Sequence[str]) -> str:
    """In double quotes where those are safe: Windows' shell takes no others, and would obey a &."""
    return " ".join(map(_quoted, words))


class PathShortener:
    """A function that takes the whole paths out of a result that was stored with them."""

    def __init__(self, meta: Mapping[str, Any]) -> None:
        asked, bots = meta["input"], meta.get("bot_details", {}).values()
        typed = [asked.get(key) for key in ("rules", "ships", "log")]
        typed += [details.get("file") for details in bots]
        if meta["command"] == "diff":
            typed += _words(meta["reproduce"])[2:]
            sides = [word for side in ("old", "new") for word in _words(asked.get(side, ""))]
            typed += [word for word in sides if PureWindowsPath(word).root or word[:2] == ".."]
        short = recorded_paths(filter(None, typed))
        self._changes = {was: now for was, now in short.items() if was != now}
        if self._changes:
            words = [self._changes.get(word, word) for word in _words(meta["reproduce"])]
            self._changes[meta["reproduce"]] = command_line(words)
        self._changes |= {str(escape(a)): str(escape(b)) for a, b in self._changes.items()}
        longest_first = sorted(self._changes, key=len, reverse=True)
        self._pattern = re.compile("|".join(map(re.escape, longest_first)))

    def __bool__(self) -> bool:
        return bool(self._changes)

    def __call__(self, value: Any) -> Any:
        """Of a text, or of plain data that holds some."""
        if isinstance(value, dict):
            return {self(key): self(each) for key, each in value.items()}
        if isinstance(value, list):
            return [self(each) for each in value]
        if isinstance(value, str) and self:
            return self._pattern.sub(lambda found: self._changes[found[0]], value)
        return value


def _file_and_function(typed: str) -> tuple[str, str]:
    file, colon, function = typed.rpartition(":")
    if split_address(typed) and file.casefold().endswith(".py"):
        return file, colon + function
    return typed, ""


def _from_here(file: str) -> str | None:
    path, here = Path(os.path.expanduser(file)), Path.cwd()  # noqa: PTH111 (Path's can raise)
    if path.is_absolute():
        if not (path := path.parent.resolve() / path.name).is_relative_to(here):
            return None
        path = path.relative_to(here)
    elif PureWindowsPath(file).anchor or file.startswith("~"):
        return None
    place = here
    for part in PureWindowsPath(path).parts[:-1]:
        place = place.parent if part == ".." else place / part
        if part != ".." and _shows_a_home(place):
            return None
    return path.as_posix()


def _shows_a_home(folder: Path) -> bool:
    """Whether it is somebody's home, or a path through it is as good as a whole one."""
    home = Path(os.path.expanduser("~")).resolve()  # noqa: PTH111
    return (
        home.is_relative_to(folder)
        or folder.name == home.name
        or folder.parent in (home.parent, Path(folder.anchor))
        or folder.parent.name.casefold() in _HOMES
    )


def _stand_ins(name: str) -> Iterator[str]:
    yield name
    yield from (f"{folder}/{name}" for folder in numbered(Path(ELSEWHERE)))


def _quoted(word: str) -> str:
    quoted = shlex.quote(word)
    return quoted if quoted == word or _ACTIVE_IN_DOUBLE_QUOTES.search(word) else f'"{word}"'


def _words(command: str) -> list[str]:
    try:
        return shlex.split(command)
    except ValueError:
        return command.split()
