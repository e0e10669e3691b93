"""The templates of every page. They escape whatever they are given."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from sim.page.cells import as_typed
from sim.page.wording import counted, listed

TEMPLATES = Environment(
    loader=PackageLoader("sim.page"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.filters |= {"as_typed": as_typed, "counted": counted, "listed": listed}
