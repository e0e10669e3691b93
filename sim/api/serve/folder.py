"""The project's folder, which is the working directory. Nothing outside it is read or written."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from sim.inputs.errors import InputError
from sim.inputs.files import is_remote, read_bytes
from sim.page.folder import writing

VERSIONS, REPORTS, OWN = Path("versions"), Path("reports"), Path(".workbench")
"""The last has what only the workbench needs, such as the steps to undo."""


def inside(path: Path) -> Path:
    """Itself, unless it or a link in it leads out."""
    if is_remote(path, Path()) or not path.resolve().is_relative_to(Path.cwd()):
        raise InputError(f"'{path.as_posix()}' leads out of the project's folder, so is not used.")
    return path


def content_of(file: Path) -> bytes | None:
    return read_bytes(file) if inside(file).is_file() else None


def write(file: Path, content: bytes) -> None:
    """Whole or not at all."""
    spare = file.with_name(f".{file.name}.new")
    with writing(file):
        inside(file).parent.mkdir(parents=True, exist_ok=True)
        inside(spare).write_bytes(content)
        spare.replace(file)


@contextmanager
def claimed() -> Iterator[None]:
    """Two workbenches would each write over the other's notes."""
    inside(OWN).mkdir(0o700, exist_ok=True)
    write(OWN / ".gitignore", b"*\n")
    try:
        lock = FileLock(inside(OWN / "lock")).acquire(blocking=False)
    except Timeout:
        raise InputError(
            "A workbench is already open on this folder. Use the address that it printed, or stop "
            "it first."
        ) from None
    with lock:
        yield
