"""Notes: all that the workbench remembers of a game, besides the files of its versions."""

from dataclasses import dataclass, field
from pathlib import Path

from pydantic import ConfigDict, TypeAdapter, ValidationError, with_config

from sim.api.serve.folder import inside, write
from sim.api.serve.jobs import Card
from sim.page.folder import numbered

ORIGINAL = "original"
MOST_STEPS = 200


@dataclass
class Step:
    """The draft's files on one side of an edit."""

    label: str
    files: dict[str, bytes]


@with_config(ConfigDict(ser_json_bytes="base64", val_json_bytes="base64"))
@dataclass
class Notes:
    undo: list[Step] = field(default_factory=list)
    redo: list[Step] = field(default_factory=list)
    pinned: str = ORIGINAL
    forms: dict[str, dict[str, str]] = field(default_factory=dict)
    cards: dict[str, Card] = field(default_factory=dict)
    """By job, the last that finished."""
    unfinished: dict[str, str] = field(default_factory=dict)
    """By job, the command of one that has begun."""
    replays: int = 0

    def save(self, file: Path) -> None:
        del self.undo[:-MOST_STEPS]
        write(file, _NOTES.dump_json(self))


_NOTES = TypeAdapter(Notes)


def read_notes(file: Path) -> Notes:
    """The versions do not depend on them, so any that cannot be read are set aside."""
    if inside(file).is_file():
        try:
            return _NOTES.validate_json(file.read_bytes())
        except ValidationError:
            file.rename(next(each for each in numbered(file, ".json") if not each.exists()))
    return Notes()
