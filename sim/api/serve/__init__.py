"""The workbench: a local page on which a designer edits a game and watches its balance move.

It plays no games of its own. Every figure comes from asking a study, as a command would.
"""

from os import PathLike

from sim.commands.options import GAME, Option
from sim.commands.record import Study

FOLDER = Option(
    "folder", str | PathLike[str], "FOLDER", "Where to keep versions and reports.", ".", "one"
)
PORT = Option("port", int | None, "N", "Listen on this port of 127.0.0.1. 0 is any free one.")
NO_BROWSER = Option("no_browser", bool, "", "Only print the page's address.", False)
STUDY = Study(
    __name__,
    "Let me try things and watch the answer. Opens a page.",
    (FOLDER, GAME, PORT, NO_BROWSER),
)
