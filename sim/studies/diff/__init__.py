"""The difference between results, or the folders that hold them. It plays no games."""

from sim.commands.options import OUT, REQUIRED, File, Option
from sim.commands.record import Study

OLD = Option("old", File, "OLD", "The results folder before your change.", REQUIRED, "one")
NEW = Option("new", File, "NEW", "The results folder after it.", REQUIRED, "one")
MORE = Option("more", File, "MORE", "Further versions, each set against OLD.", position="several")
STUDY = Study(__name__, "What did my change do, beyond noise?", (OLD, NEW, MORE, OUT))
